#pragma once

#include "shared/protocol/messages.hpp"

namespace forestep::session {

struct Identity {
  std::string name = "Player";
  std::string room = "main";  ///< empty for a quick match
  std::string hero;           ///< a hero's key; it overrides the pick once the heroes are known
  protocol::Pick pick;
  std::uint8_t bot_level = protocol::usual_bot_level;  ///< 0 leaves it to the others
  bool is_always_ready = true;                         ///< on a map without teams everyone is
  bool spectates = false;
  std::string password;                          ///< empty for none
  protocol::Key token = protocol::random_key();  ///< whoever comes with it again gets the seat back

  /// For a silent server. By default a little less than the relay waits for a silent player.
  Duration patience = std::chrono::seconds{75};
  std::string spell;             ///< its name, in any case; it overrides the pick as `hero` does
  bool starts_ready = false;     ///< for the first match alone
  bool wants_countdown = false;  ///< before a match with teams
  bool is_redirected = false;
};

/// Shows one relay, on each connection anew, that this client knows its token and the room's password.
class Authenticator {
 public:
  Authenticator(const Identity& identity, const protocol::Greeting& greeting) : salt_(greeting.salt) {
    // So no two rooms or relays can tell that they have met the same token or password.
    const protocol::Key of_room = protocol::derive(salt_, to_bytes(identity.room));
    seat_secret_ = protocol::derive(identity.token, of_room);
    if (!identity.password.empty()) password_secret_ = protocol::stretch(identity.password, of_room);
  }

  [[nodiscard]] bool is_from_same_relay(const protocol::Greeting& greeting) const {
    return greeting.salt == salt_;
  }

  /// True if the greeting is that of a new connection.
  bool renew(const protocol::Greeting& greeting, const protocol::Key& handshake_hash) {
    const std::pair connection{greeting.challenge, handshake_hash};
    if (std::exchange(connection_, connection) == connection) return false;
    seat_ = protocol::prove(seat_secret_, greeting.challenge, handshake_hash);
    if (password_secret_) password_ = protocol::prove(*password_secret_, greeting.challenge, handshake_hash);
    return true;
  }

  void fill(protocol::Hello& hello) const {
    hello.seat = seat_;
    hello.password = password_;
  }

 private:
  protocol::Key salt_;
  std::optional<std::pair<protocol::Key, protocol::Key>> connection_;  ///< its challenge and handshake
  protocol::Key seat_secret_{};
  std::optional<protocol::Key> password_secret_;
  std::optional<protocol::Proof> seat_;
  std::optional<protocol::Proof> password_;
};

}  // namespace forestep::session
