#pragma once

#include <list>

#include "server/relay/content_sender.hpp"
#include "server/relay/match.hpp"

namespace forestep::relay {

/// Who a connection has proved to be.
struct Credentials {
  std::optional<protocol::Key> seat;
  std::optional<protocol::Key> password;
};

/// The spectators of one room, and which of its matches each watches. A delay may keep them a match behind.
class Spectators {
 public:
  struct Spectator {
    std::string name;
    Credentials credentials;
    std::optional<protocol::MatchNumber> watches;  ///< none in the lobby
    ContentSender content;
  };

  Spectators(std::list<Match>& matches, const RelayContext& context) : matches_(matches), context_(context) {}

  [[nodiscard]] std::size_t size() const { return all_.size(); }
  [[nodiscard]] const std::map<net::PeerId, Spectator>& all() const { return all_; }
  [[nodiscard]] bool contains(net::PeerId peer) const { return all_.contains(peer); }
  [[nodiscard]] Spectator& at(net::PeerId peer) { return all_.at(peer); }
  [[nodiscard]] const Spectator& at(net::PeerId peer) const { return all_.at(peer); }
  [[nodiscard]] std::optional<net::PeerId> connection_of(const std::optional<protocol::Key>& token) const;
  [[nodiscard]] Match* match_of(net::PeerId peer) const { return match_numbered(at(peer).watches); }

  /// Takes the place of a connection with the same token, unless it is refused.
  std::optional<protocol::Reason> admit(net::PeerId peer, const protocol::Hello& hello,
                                        const Credentials& credentials, bool is_room_playing);
  void remove(net::PeerId peer);

  /// Moves the spectator on to the first match from number `wanted` that can be watched, if there is one.
  Match* follow(net::PeerId peer, protocol::MatchNumber wanted, Time now);

  [[nodiscard]] std::optional<protocol::Reason> reason_to_dismiss(net::PeerId peer, bool room_has_players,
                                                                  Time now) const;

 private:
  [[nodiscard]] Match* match_numbered(std::optional<protocol::MatchNumber> number) const;
  [[nodiscard]] Match* first_watchable(protocol::MatchNumber from, Time now) const;

  std::list<Match>& matches_;
  const RelayContext& context_;
  std::map<net::PeerId, Spectator> all_;
};

}  // namespace forestep::relay
