#pragma once

#include "shared/core/random.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::lab {

/// Talks to a relay as a client does, at the same rates, but runs no game: thousands fit on one core.
class LoadClient {
 public:
  /// On keys it steers every 120 to 700 ms, as the standard walk does; a restless stick, 30 times a second.
  LoadClient(std::string room, bool is_restless, std::uint64_t seed)
      : room_(std::move(room)), is_restless_(is_restless), random_{seed} {}

  void receive(ByteView datagram);

  /// The next datagram that is due, if any.
  std::optional<Bytes> next_datagram(Time now);

  [[nodiscard]] bool is_playing() const { return is_playing_; }
  [[nodiscard]] FrameNumber frames_received() const { return frames_received_; }

 private:
  Bytes next_input(Time now);

  std::string room_;
  bool is_restless_;
  Random random_;
  bool is_greeted_ = false;
  bool is_playing_ = false;
  Time next_send_{0};
  Time next_command_{0};
  Time next_report_{0};
  std::uint32_t serial_ = 0;
  FrameNumber frames_received_ = 0;
  FrameNumber hashed_through_ = 0;
  protocol::Sequence accepted_through_ = 0;
  std::vector<protocol::Request> unaccepted_;
};

}  // namespace forestep::lab
