#include "tools/lab/load/load_client.hpp"

#include "client/session/session.hpp"

namespace forestep::lab {

using session::Session;

void LoadClient::receive(ByteView datagram, Time now, const protocol::Key& handshake_hash) {
  const std::optional<protocol::Message> message = protocol::decode(datagram);
  if (!message) return;
  if (const auto* update = std::get_if<protocol::Update>(&*message)) {
    pacer_.take_update(update->serial, update->echo, now);
    for (; accepted_through_ < update->accepted_through && !unaccepted_.empty(); ++accepted_through_)
      unaccepted_.erase(unaccepted_.begin());
    if (update->frames.empty() || update->first_frame > frames_received_ + 1) return;
    const auto count = static_cast<FrameNumber>(protocol::unpack(update->frames, max_seats).value().size());
    frames_received_ = std::max(frames_received_, update->first_frame - 1 + count);
  } else if (const auto* status = std::get_if<protocol::Status>(&*message)) {
    hashed_through_ = std::max(hashed_through_, status->hashed_through);
  } else if (const auto* roster = std::get_if<protocol::Roster>(&*message)) {
    is_playing_ = is_playing_ || roster->started;
    seats_ = roster->seats;
  } else if (const auto* part = std::get_if<protocol::ContentPart>(&*message); part != nullptr && content_) {
    content_->add(*part);
    content_parts_.arrived(part->serial, now);
    content_received_ = content_->received();
    if (content_->is_complete()) content_.reset();
  } else if (const auto* greeting = std::get_if<protocol::Greeting>(&*message)) {
    if (!authenticator_ || !authenticator_->is_from_same_relay(*greeting))
      authenticator_.emplace(identity_, *greeting);
    authenticator_->renew(*greeting, handshake_hash);
  } else if (const auto* refused = std::get_if<protocol::Refusal>(&*message)) {
    refusal = refused->reason;
  } else if (const auto* other = std::get_if<protocol::Redirect>(&*message)) {
    redirect = *other;
    identity_.is_redirected = true;
    authenticator_.reset();
  }
}

std::optional<Bytes> LoadClient::next_datagram(Time now) {
  if (!is_playing_) {
    if (!authenticator_ || refusal || now < next_hello_) return std::nullopt;
    next_hello_ = now + Session::hello_interval;
    protocol::Hello hello{.room = identity_.room,
                          .name = identity_.name,
                          .content_received = content_received_,
                          .ready = !content_,
                          .content_echo = content_ ? content_parts_.echo(now) : protocol::Echo{},
                          .is_redirected = identity_.is_redirected};
    authenticator_->fill(hello);
    return protocol::encode(std::move(hello));
  }
  if (now >= pacer_.next_input(!unaccepted_.empty()) || now >= next_command_) return next_input(now);
  if (now < next_report_) return std::nullopt;
  next_report_ = now + Session::report_interval;
  protocol::Report report{.first_hashed = hashed_through_ + 1};
  for (FrameNumber frame = report.first_hashed;
       frame <= frames_received_ && report.hashes.size() < protocol::max_hashes_per_report; ++frame)
    report.hashes.push_back(static_cast<protocol::ShortHash>(Random{frame}.next()));
  return protocol::encode(std::move(report));
}

std::optional<Bytes> LoadClient::next_input(Time now) {
  const bool has_new_command = now >= next_command_;
  if (has_new_command) {
    using namespace std::chrono_literals;
    next_command_ = now + (is_restless_ ? Duration{1s} / 30 : 120ms + Duration{random_.below(580'000)});
    const Ticks stamp = end_of_frame(frames_received_ + 1) + Ticks{random_.below(ticks_per_frame)};
    if (unaccepted_.size() < protocol::max_requests_per_input)
      unaccepted_.push_back(
          {{protocol::Verb::move, Angle::wrapped(static_cast<int>(random_.below(Angle::per_turn)))}, stamp});
  }
  if (!pacer_.may_send(has_new_command, now)) return std::nullopt;
  Bytes datagram = protocol::encode(protocol::Input{.serial = pacer_.congestion.next_serial(),
                                                    .frames_received = frames_received_,
                                                    .first_sequence = accepted_through_ + 1,
                                                    .requests = unaccepted_,
                                                    .echo = pacer_.take_echo(now)});
  pacer_.congestion.sent_numbered(datagram.size(), now);
  return datagram;
}

}  // namespace forestep::lab
