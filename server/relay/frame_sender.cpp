#include "server/relay/frame_sender.hpp"

#include <algorithm>

namespace forestep::relay {
namespace {

using protocol::LossPattern;

/// To a client that is far behind, at one time, and how far they run ahead of what it has acknowledged.
constexpr int max_burst_messages = 12;
constexpr FrameNumber max_burst_frames = 8192;

/// Of frames in an Update that passes a full window. That is two of the busiest usual ones.
constexpr std::size_t news_bytes = 130;

constexpr std::size_t max_milestones = 256;

/// A client that says nothing or takes nothing for this long gets no bursts: it may be gone.
constexpr Duration quiet_time = std::chrono::seconds{1};

constexpr Duration status_interval = std::chrono::milliseconds{250};
constexpr Duration frame_interval = std::chrono::ceil<Duration>(frame_length);

}  // namespace

void FrameSender::receive(const protocol::Input& input, Time now) {
  if (!has_sent_input()) advanced_at_ = now;
  inputs_.arrived(input.serial, now);
  congestion_.acknowledge(input.echo, now);
  // Not the highest count but the newest: a client that restores an older world needs frames again.
  if (input.serial < newest_input_) return;
  newest_input_ = input.serial;
  FrameNumber expected = std::exchange(frames_received_, input.frames_received);
  if (expected != frames_received_) advanced_at_ = now;
  const auto passed = std::ranges::upper_bound(milestones_, input.echo.serial, {}, &Milestone::serial);
  if (passed != milestones_.begin()) expected = std::max(expected, std::prev(passed)->through);
  milestones_.erase(milestones_.begin(), passed);
  if (frames_received_ >= expected) return;
  sent_through_ = frames_received_;
  milestones_.clear();
}

bool FrameSender::is_quiet(Time now) const {
  return now - inputs_.heard_at() >= quiet_time;
}

void FrameSender::send(const protocol::Update& update, const FrameLog& frames, FrameNumber last, bool is_held,
                       std::int64_t beat, Time now, RelayContext& context) {
  const FrameNumber received = std::clamp(frames_received_, frames.base(), last);
  sent_through_ = std::clamp(sent_through_, received, last);
  if (is_held) advanced_at_ = now;
  const FrameNumber end = is_held ? received : std::min(last, received + max_burst_frames);
  const presentation::RepeatPlan plan = repeats_for(congestion_.loss(), frame_interval);

  const bool is_repeat_due = now >= next_repeat();
  const bool has_backlog = sent_through_ < end;
  const bool is_news = beat != beat_ || (has_backlog && !is_repeat_due);
  if (is_repeat_due) {
    --repeats_left_;
    next_repeat_ = now + plan.spacing;
  }
  if (!is_news && (!is_repeat_due || has_backlog || !congestion_.allows_repeats(now))) return;
  if (beat != beat_ ? !congestion_.allows_news(now) : !congestion_.has_room(now)) return;
  if (is_news) {
    beat_ = beat;
    repeats_after_ = sent_through_;
    repeats_left_ = plan.copies - 1;
    next_repeat_ = now + plan.spacing;
  }

  protocol::Update message = update;
  // A first repeat nearly always follows a message that arrives, and would echo the same.
  if (is_news || plan.copies > 2) message.echo = inputs_.echo(now);

  FrameNumber first = std::clamp(is_news ? sent_through_ : repeats_after_, received, end) + 1;
  if (end > received)
    first = std::min(first, frames.newest(received + 1, end, overlap_bytes(!is_news, now)).first);
  const std::size_t most_bytes = congestion_.has_room(now) ? protocol::max_payload_bytes : news_bytes;
  const int most_messages = now - advanced_at_ < quiet_time ? max_burst_messages : 1;
  for (int sent = 0; sent == 0 || (sent < most_messages && first <= end && congestion_.has_room(now));
       ++sent) {
    const FrameLog::Run run = frames.oldest(first, end, most_bytes);
    send_run(message, run, last, now, context);
    first += run.count;
  }
}

void FrameSender::send(protocol::Message message, RelayContext& context) {
  congestion_.sent(context.send_measured(peer, std::move(message)));
}

void FrameSender::offer_status(const protocol::Status& status, Time now, RelayContext& context) {
  const bool is_urgent = status.restore || status.request;
  if (!congestion_.is_time_for(status_sent_at_ + (is_urgent ? Duration{0} : status_interval), now)) return;
  status_sent_at_ = now;
  send(status, context);
}

void FrameSender::send_run(protocol::Update update, const FrameLog::Run& run, FrameNumber last, Time now,
                           RelayContext& context) {
  const FrameNumber next = run.first + run.count;
  update.serial = congestion_.next_serial();
  update.first_frame = run.first;
  update.frames.assign(run.bytes.begin(), run.bytes.end());
  update.frames_after = last + 1 - next;
  if (next - 1 > sent_through_) {
    sent_through_ = next - 1;
    if (milestones_.size() == max_milestones) milestones_.pop_back();
    milestones_.push_back({update.serial, sent_through_});
  }
  congestion_.sent_numbered(context.send_measured(peer, std::move(update)), now);
  context.counters.frames_resent += std::clamp(ever_sent_through_ + 1, run.first, next) - run.first;
  ever_sent_through_ = std::max(ever_sent_through_, next - 1);
}

/// How many bytes of the newest frames an Update holds, though the older of them are on their way already.
std::size_t FrameSender::overlap_bytes(bool is_repeat, Time now) const {
  if (congestion_.is_stalled(now)) return news_bytes;
  if (!congestion_.allows_repeats(now)) return news_bytes / 4;
  const LossPattern loss = congestion_.loss();
  if (is_repeat && loss != LossPattern::bursts) return 100;
  return loss == LossPattern::none ? news_bytes : loss == LossPattern::light ? 200 : 320;
}

}  // namespace forestep::relay
