#include "server/relay/frame_sender.hpp"

#include <algorithm>

namespace forestep::relay {
namespace {

/// Between two frames only the newest are repeated: the older ones have had several chances already.
constexpr std::size_t repeat_bytes = 100;

/// To a client that is far behind, at one time, and how far they run ahead of what it has acknowledged.
constexpr int max_burst_messages = 12;
constexpr FrameNumber max_burst_frames = 8192;

/// A client that says nothing or takes nothing for this long gets no bursts: it may be gone.
constexpr Duration quiet_time = std::chrono::seconds{1};

}  // namespace

void FrameSender::receive(const protocol::Input& input, Time now) {
  // Not the highest count but the newest: a client that restores an older world needs frames again.
  if (input.serial >= newest_input_) {
    if (!has_sent_input() || input.frames_received != frames_received_) advanced_at_ = now;
    newest_input_ = input.serial;
    frames_received_ = input.frames_received;
  }
  echo_ = {.serial = input.serial, .arrived = now, .inputs_received = echo_.inputs_received + 1};
}

bool FrameSender::is_quiet(Time now) const {
  return now - echo_.arrived >= quiet_time;
}

void FrameSender::send(protocol::Update update, const FrameLog& frames, FrameNumber last, bool is_held,
                       Time now, RelayContext& context) {
  echo_.held = now - echo_.arrived;
  update.echo = echo_;
  const FrameNumber sent_before = sent_through_;
  const auto send_run = [&](const FrameLog::Run& run) {
    const FrameNumber next = run.first + run.count;
    update.serial = ++updates_sent_;
    update.first_frame = run.first;
    update.frames.assign(run.bytes.begin(), run.bytes.end());
    update.frames_after = last + 1 - next;
    context.send(peer, update);
    context.counters.frames_resent += std::clamp(sent_before + 1, run.first, next) - run.first;
    sent_through_ = std::max(sent_through_, next - 1);
    return next;
  };

  const FrameNumber first = std::clamp(frames_received_, frames.base(), last) + 1;
  const FrameLog::Run oldest = frames.oldest(first, last, is_held ? 0 : protocol::max_payload_bytes);
  const bool is_far_behind = first + oldest.count <= last;
  if (is_held) advanced_at_ = now;
  if (!is_far_behind) {
    sent_only_newest_ = sent_before >= last && !sent_only_newest_;
    send_run(sent_only_newest_ ? frames.newest(first, last, repeat_bytes) : oldest);
    return;
  }

  const FrameNumber after_oldest = send_run(oldest);
  if (is_held || is_quiet(now) || now - advanced_at_ >= quiet_time) return;
  if (burst_at_ < after_oldest || burst_at_ > std::min(last, first + max_burst_frames))
    burst_at_ = after_oldest;
  for (int sent = 1; sent < max_burst_messages && burst_at_ <= last; ++sent)
    burst_at_ = send_run(frames.oldest(burst_at_, last, protocol::max_payload_bytes));
}

}  // namespace forestep::relay
