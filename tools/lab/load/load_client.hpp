#pragma once

#include "client/session/identity.hpp"
#include "client/session/input_pacer.hpp"
#include "shared/core/random.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/protocol/parts.hpp"

namespace forestep::lab {

/// Talks to a relay as a client does, at the same rates, but runs no game: thousands fit on one core.
class LoadClient {
 public:
  /// On keys it steers every 120 to 700 ms, as the standard walk does; a restless stick, 30 times a second.
  LoadClient(std::string room, bool is_restless, std::uint64_t seed)
      : identity_{.name = "Load", .room = std::move(room)}, is_restless_(is_restless), random_{seed} {}

  void receive(ByteView datagram, Time now, const protocol::Key& handshake_hash = {});

  /// The next datagram that is due, if any.
  std::optional<Bytes> next_datagram(Time now);

  [[nodiscard]] bool is_playing() const { return is_playing_; }
  [[nodiscard]] FrameNumber frames_received() const { return frames_received_; }

  [[nodiscard]] std::size_t seats() const { return seats_; }  ///< of its room, once it is in one

  std::optional<protocol::Reason> refusal;
  std::optional<protocol::Redirect> redirect;  ///< for its owner to follow

 private:
  std::optional<Bytes> next_input(Time now);

  session::Identity identity_;
  std::optional<session::Authenticator> authenticator_;
  std::optional<protocol::PartReceiver> content_{protocol::max_content_bytes};  ///< until it is whole
  protocol::Echoer content_parts_;
  std::uint32_t content_received_ = 0;
  std::size_t seats_ = 0;
  bool is_restless_;
  Random random_;
  bool is_playing_ = false;
  session::InputPacer pacer_;
  Time next_hello_{0};
  Time next_command_{0};
  Time next_report_{0};
  FrameNumber frames_received_ = 0;
  FrameNumber hashed_through_ = 0;
  protocol::Sequence accepted_through_ = 0;
  std::vector<protocol::Request> unaccepted_;
};

}  // namespace forestep::lab
