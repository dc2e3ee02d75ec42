#pragma once

// Relays that share one address. Nomad says which of them run, and its variables hold the rest:
//
//     relays/ALLOCATION   what that relay says of itself: its id, address, load and first rooms
//     rooms/NAME          the id of the relay that has claimed the room, by check-and-set
//
// A relay claims only for itself, and gives the claim up when the room closes. Another takes it only once
// Nomad shows that its owner has stopped.

#include <mutex>

#include "server/fleet/nomad.hpp"
#include "server/relay/directory.hpp"
#include "server/relay/log_event.hpp"

namespace forestep::fleet {

class Fleet final : public relay::Directory {
 public:
  /// After this, a client is told that its room cannot be found.
  static constexpr Duration patience = std::chrono::seconds{3};
  static constexpr Duration refresh_interval = std::chrono::milliseconds{500};
  static constexpr std::size_t max_rooms_asked_for = 8192;

  Fleet(std::unique_ptr<Nomad> nomad, std::string allocation, relay::LogSink log);

  /// Call it before the first step, once the relay listens. Its id is filled in here.
  void set_address(protocol::Redirect address);

  /// All that talks to Nomad, for a thread of its own. Returns how long that may rest.
  Duration step(Time now);

  /// Whether the last step had Nomad's answers.
  [[nodiscard]] bool reaches_nomad() const;

  Placement place(const std::string& room, bool has_space, bool is_redirected, Time now) override;
  void report(Report report, Time now) override;
  std::optional<protocol::Redirect> other_relay() override;
  void add_other_rooms(protocol::RoomList& list) override;
  bool has_lost(const std::string& relay) override;

 private:
  struct OtherRelay {
    protocol::Redirect address;
    bool has_space = false;
    std::uint64_t people = 0;
    protocol::RoomList rooms;
    std::uint64_t index = 0;  ///< of its variable

    static void fields(auto& self, auto&& visit) {
      visit("address", self.address);
      visit("has_space", self.has_space);
      visit("people", self.people);
      visit("rooms", self.rooms);
    }
  };

  struct Claim {
    enum class State { to_look_up, to_claim, unclaimed, elsewhere, ours };
    State state = State::to_look_up;
    Time since{0};  ///< it was first asked for, or answered; for one of ours, last used
    protocol::Redirect relay;
    std::uint64_t index = 0;
  };

  // These take the lock only between their calls to Nomad.
  void publish();
  void refresh();
  void read_relay(const std::string& allocation);
  std::optional<protocol::Redirect> owner_of(const Nomad::Variable& claim);
  void settle(const std::string& room, bool claims, Time now);
  void sweep();

  // Under the lock:
  OtherRelay* emptiest();
  [[nodiscard]] const OtherRelay* relay_with(const std::string& id) const;

  std::unique_ptr<Nomad> nomad_;
  std::string allocation_;
  relay::LogSink log_;
  protocol::Redirect address_;
  std::string published_;
  Time next_refresh_{0};
  std::optional<std::map<std::string, std::uint64_t>> unswept_;

  mutable std::mutex mutex_;
  Report report_;
  std::map<std::string, OtherRelay> others_;  ///< by allocation
  std::set<std::string> lost_;                ///< by id; the latest
  std::map<std::string, Claim> claims_;       ///< by room
  std::vector<std::pair<std::string, std::uint64_t>> to_release_;
  bool is_known_ = false;  ///< to Nomad as running; until then others would take its claims for dead
  bool reaches_nomad_ = true;
};

}  // namespace forestep::fleet
