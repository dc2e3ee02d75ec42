#pragma once

#include <map>

#include "server/relay/room.hpp"
#include "shared/net/peer_map.hpp"

namespace forestep::relay {

/// Sorts connections into rooms, and keeps out what does not belong. It does no I/O and reads no clock.
class Relay final : public net::Listener {
 public:
  static constexpr Duration max_silence = std::chrono::seconds{30};
  static constexpr Duration max_time_without_seat = std::chrono::seconds{5};
  static constexpr int max_messages_per_second = 300;

  /// Of its one core. Past the first it opens no room, and past the second it takes nobody.
  static constexpr double busy_for_rooms = 0.75;
  static constexpr double busy_for_people = 0.9;

  static constexpr Duration max_wait_for_calm = std::chrono::milliseconds{2500};

  Relay(Settings settings, net::Outbox& outbox);
  Relay(const Relay&) = delete;
  Relay& operator=(const Relay&) = delete;

  void connected(net::PeerId peer, net::Address address, Time now) override;
  void received(net::PeerId id, ByteView datagram, Time now) override;
  void will_receive(net::PeerId id) override;
  void disconnected(net::PeerId peer, Time now) override;
  void rejected(net::Rejection why) override;

  /// Call it after each batch of datagrams, and by `next_tick` at the latest.
  void tick(Time now);
  [[nodiscard]] Time next_tick() const;

  /// From here on no match starts, and whoever is not playing or watching one is sent away. After `patience`
  /// the rest are. Only the first call counts.
  void drain(Duration patience, Time now);
  [[nodiscard]] bool is_draining() const { return context_.is_draining; }
  [[nodiscard]] bool has_drained() const { return is_draining() && rooms_.empty(); }

  /// How much of the last moments its thread has been at work.
  void set_busy_share(double share) {
    busy_share_ = share;
    promised_share_ = 0;
  }

  /// Tells everyone that the server is stopping.
  void shut_down(Time now);

  [[nodiscard]] const Settings& settings() const { return context_.settings; }
  [[nodiscard]] const Counters& counters() const { return context_.counters; }
  [[nodiscard]] Occupancy occupancy() const;
  [[nodiscard]] std::size_t room_count() const { return rooms_.size(); }
  [[nodiscard]] bool first_match_is_over() const { return first_match_is_over_; }
  [[nodiscard]] std::uint64_t datagrams_ignored() const { return context_.counters.datagrams_ignored; }

 private:
  struct Peer {
    net::Address address{};
    Time seatless_since{0};  ///< or since it last asked for the rooms
    Time heard_at{0};
    Time paid_through{0};  ///< each message costs a share of a second, and one second may be owed
    Room* room = nullptr;
    std::optional<protocol::Reason> refusal;  ///< final, so that a connection gets one try at a password
    std::optional<Credentials> credentials;   ///< once they have been checked
  };

  bool handle(net::PeerId id, Peer& peer, const protocol::Hello& hello, Time now);
  bool handle(net::PeerId id, Peer& peer, const protocol::RoomQuery& query, Time now);
  bool handle(net::PeerId id, Peer& peer, const protocol::Goodbye& goodbye, Time now);
  bool handle(net::PeerId id, Peer& peer, const auto& message, Time now);
  std::optional<protocol::Reason> check(net::PeerId id, Peer& peer, const protocol::Hello& hello) const;
  [[nodiscard]] Room* room_for(const protocol::Hello& hello, const Credentials& credentials);
  Directory::Placement place(const protocol::Hello& hello, Duration waited, Time now);
  std::optional<protocol::Reason> admit(net::PeerId id, Peer& peer, const protocol::Hello& hello, Room* room,
                                        Time now);
  [[nodiscard]] bool is_busy() const { return busy_share_ + promised_share_ >= busy_for_rooms; }
  [[nodiscard]] bool has_space() const;
  [[nodiscard]] protocol::Reason reason_for_no_place() const;
  [[nodiscard]] protocol::RoomList own_rooms() const;
  void report_to_directory(Time now);
  [[nodiscard]] protocol::Greeting greeting_for(net::PeerId id) const;
  void note_refusal(protocol::Reason reason, const protocol::Hello& hello = {});
  void reschedule(Room& room);
  void check_peers(Time now);
  void check_rooms(Time now);
  void sweep_rooms();
  void report_counts();
  void send_away(net::PeerId id, protocol::Reason reason, Time now);
  void dismiss(net::PeerId id, const protocol::Message& final_message, const Departure& departure, Time now);
  void forget(net::PeerId id, const Departure& departure, Time now);

  RelayContext context_;
  protocol::Key salt_;
  net::PeerMap<Peer> peers_;
  std::map<net::Address, std::size_t> connections_from_;
  std::map<std::string, Room> rooms_;
  /// When each room's next tick is due, side by side, so that the others need not be touched.
  std::vector<std::pair<Time, Room*>> schedule_;
  std::size_t people_ = 0;  ///< connections that are in a room
  double busy_share_ = 0;
  double promised_share_ = 0;  ///< what the rooms that were opened since that measure will add to it
  std::uint64_t public_rooms_ever_ = 0;
  bool first_match_is_over_ = false;
  Time drain_deadline_ = Time::max();
  Time next_check_{0};
  Time next_silence_check_{0};
  Time next_report_{0};
  std::size_t refusals_since_report_ = 0;
  std::uint64_t ignored_reported_ = 0;
  std::uint64_t forged_reported_ = 0;
  std::uint64_t repeated_reported_ = 0;
};

}  // namespace forestep::relay
