#pragma once

#include <map>

#include "server/relay/room.hpp"

namespace forestep::relay {

/// Sorts connections into rooms, and keeps out what does not belong. It does no I/O and reads no clock.
class Relay final : public net::Listener {
 public:
  static constexpr Duration max_silence = std::chrono::seconds{30};
  static constexpr Duration max_time_without_seat = std::chrono::seconds{5};
  static constexpr int max_messages_per_second = 300;

  Relay(Settings settings, net::Outbox& outbox);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;

  void connected(net::PeerId peer, Time now) override;
  void received(net::PeerId id, ByteView datagram, Time now) override;
  void disconnected(net::PeerId peer, Time now) override;

  /// Call it after each batch of datagrams, and by `next_tick` at the latest.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// Tells everyone that the server is stopping.
  void shut_down();

  [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }
  [[nodiscard]] bool first_match_is_over() const { return first_match_is_over_; }
  [[nodiscard]] std::uint64_t datagrams_ignored() const { return ignored_; }

 private:
  struct Peer {
    Time seatless_since{0};  ///< or since it last asked for the rooms
    Time heard_at{0};
    Time paid_through{0};  ///< each message costs a share of a second, and one second may be owed
    Room* room = nullptr;
    bool was_refused = false;
  };

  bool handle(net::PeerId id, Peer& peer, const protocol::Message& message, Time now);
  std::optional<protocol::Reason> find_seat(net::PeerId id, Peer& peer, const protocol::Hello& hello);
  void list_rooms(net::PeerId id, Peer& peer, const protocol::RoomQuery& query, Time now);
  void check_peers(Time now);
  void report_ignored();
  void dismiss(net::PeerId id, const protocol::Message& last_word, std::string_view why);
  void forget(net::PeerId id, std::string_view why);

  Settings settings_;
  net::Outbox& outbox_;
  std::map<net::PeerId, Peer> peers_;
  std::map<std::string, Room> rooms_;
  bool first_match_is_over_ = false;
  Time next_check_{0};
  Time next_report_{0};
  std::uint64_t ignored_ = 0;
  std::uint64_t ignored_reported_ = 0;
};

}  // namespace forestep::relay
