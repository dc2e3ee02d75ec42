#include <algorithm>
#include <deque>

#include "client/match/replay_source.hpp"
#include "client/match/view_recorder.hpp"

namespace forestep::match {
namespace {

/// The number of the seat's last command that has run.
protocol::Sequence confirmed_through(const replay::Playback& playback, Seat seat) {
  const replay::Replay& replay = playback.replay();
  protocol::Sequence last = 0;
  for (FrameNumber frame = playback.frame(); frame > replay.opening_frame() && last == 0; --frame) {
    for (const protocol::Command& command : replay.frame(frame).commands) {
      if (command.seat == seat && !command.order.is_relays()) last = std::max(last, command.sequence);
    }
  }
  return last;
}

OwnCommand command_of(const replay::Sending& sending) {
  return {{sending.sequence, {sending.order, sending.stamp}, sending.at}, sending.acts_at};
}

/// The file has rounded its times.
Time due_by(Time now) {
  return now + replay::moment_resolution / 2;
}

/// Its clock is the recording client's.
class AsPlayed final : public ReplaySource {
 public:
  AsPlayed(replay::Playback& replay, view::Choices& shown, std::optional<view::Choices>& recorded)
      : ReplaySource(replay), sight_(*replay.replay().sight), choices_(shown), recorded_(recorded) {
    // Prediction learns of the stick only from commands, so it is told again of the one that still holds.
    const protocol::Sequence confirmed = confirmed_through(playback, sight_.seat);
    for (;
         next_sent_ != sight_.sent.end() && next_sent_->at <= began_at_ && next_sent_->sequence <= confirmed;
         ++next_sent_) {
      if (next_sent_->order.steers()) cut_->commands = {command_of(*next_sent_)};
    }
  }

  [[nodiscard]] Time time_of(FrameNumber frame) const override {
    if (sight_.arrivals.empty() || frame < sight_.arrivals.front().frame) return Time{0};
    return sight_.arrival_of(frame).value_or(sight_.arrivals.back().at);
  }

  /// A command takes effect from its picture on, so there must be one whenever the client sent any.
  [[nodiscard]] Time next_picture_by(Time now) const override {
    constexpr Duration longest_picture = std::chrono::milliseconds{50};
    const bool is_sooner =
        next_sent_ != sight_.sent.end() && next_sent_->at > now && next_sent_->at < now + longest_picture;
    return is_sooner ? next_sent_->at : now + longest_picture;
  }

  [[nodiscard]] const view::Choices& choices() const override { return choices_; }
  [[nodiscard]] std::optional<Seat> own_seat() const override { return sight_.seat; }

  std::optional<Cut> begin_picture(Time now) override {
    if (const std::optional<double> frame = follow_settings(due_by(now))) {
      while (playback.frame() < *frame && playback.step()) heard_at_ = now;
      std::vector<session::SentCommand> unseen;
      settle(confirmed_through(playback, sight_.seat), unseen);
      cut_ = Cut{now};
      for (const session::SentCommand& command : in_flight_)
        cut_->commands.push_back(after_cut(command, world()));
    }
    return std::exchange(cut_, std::nullopt);
  }

  std::vector<OwnCommand> send_commands(Time now, const view::Picture& /*last*/) override {
    std::vector<OwnCommand> sent;
    for (; next_sent_ != sight_.sent.end() && next_sent_->at <= due_by(now); ++next_sent_)
      in_flight_.push_back(sent.emplace_back(command_of(*next_sent_)).sent);
    return sent;
  }

  std::optional<RanFrame> run_next_frame(Time now) override {
    const std::optional<Time> arrived = sight_.arrival_of(playback.frame() + 1);
    if (!arrived || *arrived > due_by(now) || !playback.step()) return std::nullopt;
    heard_at_ = *arrived;
    // As in the client: from when a command would have had to leave to act at the frame's end.
    const replay::LinkReading link = link_at(now);
    const Duration offset = sight_.acting_time(*arrived) - *arrived;
    const Time departure = std::chrono::ceil<Time>(world().now()) - offset + link.margin;
    const Time sealed = std::min(departure + Duration{link.round_trip} / 2, *arrived);
    RanFrame frame{playback.report(), {playback.frame(), sealed, *arrived}};
    for (const sim::CommandRun& run : frame.report.commands) {
      if (run.command.seat == sight_.seat && !run.command.order.is_relays())
        settle(run.command.sequence, frame.settled);
    }
    return frame;
  }

  /// Whatever the file says, prediction goes no further than a client's could.
  [[nodiscard]] Time acting_time(Time now) const override {
    constexpr Duration furthest = std::chrono::minutes{2};
    const Time logic_time = std::chrono::ceil<Time>(world().now());
    return std::clamp(sight_.acting_time(now), logic_time - furthest, logic_time + furthest);
  }

  void end_picture(view::Picture& next, const view::Picture& last) override {
    ReplaySource::end_picture(next, last);
    const replay::LinkReading link = link_at(next.time);
    next.link = {link.round_trip, static_cast<float>(link.loss_up_pct) / 100,
                 static_cast<float>(link.loss_down_pct) / 100};
    next.margin = link.margin;
    next.silence = next.time - heard_at_;
  }

 private:
  /// Returns the frame of a cut that has come since the last picture.
  std::optional<double> follow_settings(Time now) {
    std::optional<double> cut;
    for (; next_setting_ != sight_.settings.end() && next_setting_->at <= std::max(now, Time{0});
         ++next_setting_) {
      if (next_setting_->name == cut_setting && next_setting_->at > began_at_) cut = next_setting_->value;
      apply(*next_setting_, players_);
    }
    if (!recorded_ || recorded_->mode != players_.mode) choices_.mode = players_.mode;
    if (!recorded_ || recorded_->strategy != players_.strategy) choices_.strategy = players_.strategy;
    if (!recorded_ || recorded_->tuning != players_.tuning) choices_.tuning = players_.tuning;
    recorded_ = players_;
    return cut;
  }

  void settle(protocol::Sequence through, std::vector<session::SentCommand>& settled) {
    for (; !in_flight_.empty() && in_flight_.front().sequence <= through; in_flight_.pop_front())
      settled.push_back(in_flight_.front());
  }

  [[nodiscard]] replay::LinkReading link_at(Time now) const {
    const auto later = std::ranges::upper_bound(sight_.link, now, {}, &replay::LinkReading::at);
    return later == sight_.link.begin() ? replay::LinkReading{} : *std::prev(later);
  }

  const replay::Sight& sight_;
  view::Choices& choices_;
  std::optional<view::Choices>& recorded_;
  view::Choices players_;
  Time began_at_ = time_of(playback.frame());
  Time heard_at_ = began_at_;
  std::optional<Cut> cut_ = Cut{began_at_};
  std::vector<replay::Sending>::const_iterator next_sent_ = sight_.sent.begin();
  std::vector<replay::Setting>::const_iterator next_setting_ = sight_.settings.begin();
  std::deque<session::SentCommand> in_flight_;
};

}  // namespace

std::unique_ptr<ReplaySource> replay_as_played(replay::Playback& playback, view::Choices& choices,
                                               std::optional<view::Choices>& recorded) {
  return std::make_unique<AsPlayed>(playback, choices, recorded);
}

}  // namespace forestep::match
