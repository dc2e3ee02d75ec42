#include "tools/lab/load/load_client.hpp"

#include "client/session/session.hpp"

namespace forestep::lab {

using session::Session;

void LoadClient::receive(ByteView datagram) {
  const std::optional<protocol::Message> message = protocol::decode(datagram);
  if (!message) return;
  if (const auto* update = std::get_if<protocol::Update>(&*message)) {
    for (; accepted_through_ < update->accepted_through; ++accepted_through_)
      unaccepted_.erase(unaccepted_.begin());
    if (update->frames.empty() || update->first_frame > frames_received_ + 1) return;
    const auto count = static_cast<FrameNumber>(protocol::unpack(update->frames, max_seats).value().size());
    frames_received_ = std::max(frames_received_, update->first_frame - 1 + count);
  } else if (const auto* status = std::get_if<protocol::Status>(&*message)) {
    hashed_through_ = std::max(hashed_through_, status->hashed_through);
  } else if (const auto* roster = std::get_if<protocol::Roster>(&*message)) {
    is_playing_ = is_playing_ || roster->started;
  } else if (const auto* refusal = std::get_if<protocol::Refusal>(&*message)) {
    throw std::runtime_error("the relay refused a simulated player: " + protocol::explain(*refusal));
  }
  is_greeted_ = true;
}

std::optional<Bytes> LoadClient::next_datagram(Time now) {
  if (!is_playing_) {
    if (!is_greeted_ || now < next_send_) return std::nullopt;
    next_send_ = now + Session::hello_interval;
    return protocol::encode(protocol::Hello{.room = room_, .name = "Load", .ready = true});
  }
  if (now >= next_send_ || now >= next_command_) return next_input(now);
  if (now < next_report_) return std::nullopt;
  next_report_ = now + Session::report_interval;
  protocol::Report report{.first_hashed = hashed_through_ + 1};
  for (FrameNumber frame = report.first_hashed;
       frame <= frames_received_ && report.hashes.size() < protocol::max_hashes_per_report; ++frame)
    report.hashes.push_back(static_cast<protocol::ShortHash>(Random{frame}.next()));
  return protocol::encode(std::move(report));
}

Bytes LoadClient::next_input(Time now) {
  if (now >= next_command_) {
    using namespace std::chrono_literals;
    next_command_ = now + (is_restless_ ? Duration{1s} / 30 : 120ms + Duration{random_.below(580'000)});
    const Ticks stamp = end_of_frame(frames_received_ + 1) + Ticks{random_.below(ticks_per_frame)};
    if (unaccepted_.size() < protocol::max_requests_per_input)
      unaccepted_.push_back(
          {{protocol::Verb::move, Angle::wrapped(static_cast<int>(random_.below(Angle::per_turn)))}, stamp});
  }
  next_send_ = now + (unaccepted_.empty() ? Session::heartbeat_interval : Session::repeat_interval);
  return protocol::encode(protocol::Input{++serial_, frames_received_, accepted_through_ + 1, unaccepted_});
}

}  // namespace forestep::lab
