#include <algorithm>

#include "client/match/replay_source.hpp"
#include "client/match/view_recorder.hpp"
#include "client/session/logic_loop.hpp"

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

/// Its clock is the recording client's.
class AsPlayed final : public ReplaySource {
 public:
  AsPlayed(replay::Playback& playback, view::Choices& choices, std::optional<view::Choices>& recorded)
      : playback_(playback),
        sight_(*playback.replay().sight),
        choices_(choices),
        recorded_(recorded),
        began_at_(time_of(playback.frame())),
        maker_(std::in_place, playback.world(), playback.rules(), sight_.seat, choices, heard_at_) {
    // Prediction learns of the stick only from commands, so it is told again of the one that still holds.
    const protocol::Sequence confirmed = confirmed_through(playback, sight_.seat);
    const replay::Sending* stick = nullptr;
    for (;
         next_sent_ != sight_.sent.end() && next_sent_->at <= heard_at_ && next_sent_->sequence <= confirmed;
         ++next_sent_) {
      if (next_sent_->order.steers()) stick = &*next_sent_;
    }
    if (stick != nullptr) maker_->sent(command_of(*stick), stick->acts_at);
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

  void draw(view::Picture& next, const view::Picture& last) override {
    const Time due = next.time + replay::moment_resolution / 2;
    if (const std::optional<double> frame = follow_settings(due)) cut_to(*frame, next.time);
    describe_link(next);
    for (; next_sent_ != sight_.sent.end() && next_sent_->at <= due; ++next_sent_) {
      maker_->sent(next.sent.emplace_back(command_of(*next_sent_)), next_sent_->acts_at);
      on_their_way_.push_back(next.sent.back());
    }
    run_frames(next, due);
    // Whatever the file says, prediction goes no further than a client's could.
    const Time logic_time = std::chrono::ceil<Time>(playback_.world().now());
    constexpr Duration furthest = std::chrono::minutes{2};
    maker_->draw(next, last,
                 std::clamp(sight_.acting_time(next.time), logic_time - furthest, logic_time + furthest));
    next.commands_in_flight = on_their_way_.size();
    next.silence = next.time - heard_at_;
  }

 private:
  static session::SentCommand command_of(const replay::Sending& sending) {
    return {sending.sequence, {sending.order, sending.stamp}, sending.at};
  }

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

  /// As the client did after it had caught up, or lost track of its hero.
  void cut_to(double frame, Time now) {
    while (playback_.frame() < frame && playback_.step()) heard_at_ = now;
    const protocol::Sequence confirmed = confirmed_through(playback_, sight_.seat);
    while (!on_their_way_.empty() && on_their_way_.front().sequence <= confirmed) on_their_way_.pop_front();
    maker_.emplace(playback_.world(), playback_.rules(), sight_.seat, choices_, now);
    for (const session::SentCommand& command : on_their_way_)
      maker_->sent(command, std::max(command.request.stamp, playback_.world().now()));
  }

  void describe_link(view::Picture& next) const {
    const auto later = std::ranges::upper_bound(sight_.link, next.time, {}, &replay::LinkReading::at);
    if (later == sight_.link.begin()) return;
    const replay::LinkReading& reading = *std::prev(later);
    next.link = {reading.round_trip, static_cast<float>(reading.loss_up_pct) / 100,
                 static_cast<float>(reading.loss_down_pct) / 100};
    next.margin = reading.margin;
  }

  void run_frames(view::Picture& next, Time due) {
    for (int count = 0; count < session::LogicLoop::max_frames_per_picture; ++count) {
      const std::optional<Time> arrived = sight_.arrival_of(playback_.frame() + 1);
      if (!arrived || *arrived > due || !playback_.step()) return;
      heard_at_ = *arrived;
      maker_->frame_ran(playback_.report(), *arrived);
      // As in the client: from when a command would have had to leave to act at the frame's end.
      const Duration offset = sight_.acting_time(*arrived) - *arrived;
      const Time departure = std::chrono::ceil<Time>(playback_.world().now()) - offset + next.margin;
      next.frames_run.push_back(
          {playback_.frame(), std::min(departure + next.link.round_trip / 2, *arrived), *arrived});
      for (const sim::CommandRun& run : playback_.report().commands) {
        if (run.command.seat != sight_.seat || run.command.order.is_relays()) continue;
        for (; !on_their_way_.empty() && on_their_way_.front().sequence <= run.command.sequence;
             on_their_way_.pop_front())
          next.outcomes.push_back(view::outcome_of(on_their_way_.front(), run, next.frames_run.back()));
      }
    }
  }

  replay::Playback& playback_;
  const replay::Sight& sight_;
  view::Choices& choices_;
  std::optional<view::Choices>& recorded_;
  view::Choices players_;
  Time began_at_;
  Time heard_at_ = began_at_;
  std::optional<view::PlayerView> maker_;  ///< made anew at each cut
  std::vector<replay::Sending>::const_iterator next_sent_ = sight_.sent.begin();
  std::vector<replay::Setting>::const_iterator next_setting_ = sight_.settings.begin();
  std::deque<session::SentCommand> on_their_way_;
};

}  // namespace

std::unique_ptr<ReplaySource> tell_as_played(replay::Playback& playback, view::Choices& choices,
                                             std::optional<view::Choices>& recorded) {
  return std::make_unique<AsPlayed>(playback, choices, recorded);
}

}  // namespace forestep::match
