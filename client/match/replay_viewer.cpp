#include "client/match/replay_viewer.hpp"

#include <algorithm>

namespace forestep::match {

ReplayViewer::ReplayViewer(replay::Playback& playback, const view::Choices& first_choices)
    : choices(first_choices), playback_(playback) {
  choices.viewpoint.seat = recorded_by().value_or(Seat{});
  jump(first_frame());
}

std::optional<Seat> ReplayViewer::recorded_by() const {
  const replay::Replay& replay = playback_.replay();
  const std::optional<replay::Sight>& sight = replay.sight;
  const bool has_any = sight && index_of(sight->seat) < playback_.world().heroes.size() &&
                       !sight->arrivals.empty() && sight->arrivals.front().frame <= replay.last_frame() &&
                       sight->arrivals.back().frame > replay.opening_frame();
  return has_any ? std::optional(sight->seat) : std::nullopt;
}

/// A client that came back to a match has frames from before it saw any.
FrameNumber ReplayViewer::first_frame() const {
  const replay::Replay& replay = playback_.replay();
  return std::max(replay.opening_frame(), is_as_played_ ? replay.sight->arrivals.front().frame : 0);
}

FrameNumber ReplayViewer::last_frame() const {
  const replay::Replay& replay = playback_.replay();
  return is_as_played_ ? std::clamp(replay.sight->arrivals.back().frame, first_frame(), replay.last_frame())
                       : replay.last_frame();
}

void ReplayViewer::advance(Duration elapsed) {
  // A stall of the viewer's own is not made up for.
  constexpr Duration longest_step = std::chrono::milliseconds{250};
  if (is_paused_) elapsed = Duration{0};
  const Duration passed = std::chrono::round<Duration>(std::min(elapsed, longest_step) * speed);
  play_until(std::min(picture().time + passed, source_->time_of(last_frame())));
  if (!is_as_played_ && drawn_from_ != choices.viewpoint) draw(picture().time);
  // The client had a stall, and is still catching up.
  if (passed > Duration{0} && !at_end() && picture().time >= source_->time_of(last_frame()))
    jump(last_frame());
  is_paused_ = is_paused_ || at_end();
}

void ReplayViewer::seek(std::int64_t frame) {
  const auto target = static_cast<FrameNumber>(std::clamp<std::int64_t>(frame, first_frame(), last_frame()));
  const Time time = source_->time_of(target);
  const bool is_just_ahead = time >= picture().time && time - picture().time < end_of_frame(run_up_frames);
  is_just_ahead ? play_until(time) : jump(target);
}

void ReplayViewer::step(int frames) {
  is_paused_ = true;
  skip(frames);
}

void ReplayViewer::skip(std::int64_t frames) {
  // Frames that arrived together have one picture, which must not block the way back.
  std::int64_t target = std::int64_t{frame()} + frames;
  while (frames < 0 && target > first_frame() &&
         source_->time_of(static_cast<FrameNumber>(target)) >= source_->time_of(frame()))
    --target;
  seek(target);
}

void ReplayViewer::play_or_pause() {
  if (is_paused_ && at_end()) jump(first_frame());
  is_paused_ = !is_paused_;
}

void ReplayViewer::step_speed(int steps) {
  const std::ptrdiff_t place = std::ranges::lower_bound(speeds, speed) - speeds.begin();
  speed = speeds[std::clamp<std::ptrdiff_t>(place + steps, 0, std::ssize(speeds) - 1)];
}

void ReplayViewer::show_as_played(bool as_played) {
  if (!recorded_by() || std::exchange(is_as_played_, as_played) == as_played) return;
  players_choices_.reset();
  if (as_played)
    choices.viewpoint = {*recorded_by(), playback_.world().heroes[index_of(*recorded_by())].team};
  jump(std::clamp(frame(), first_frame(), last_frame()));
}

std::vector<view::Picture> ReplayViewer::take_pictures() {
  for (std::size_t later = 1; later < made_.size(); ++later) {
    const std::vector<view::SeenEvent> earlier = std::exchange(made_[later - 1].events, {});
    made_[later].events.insert(made_[later].events.begin(), earlier.begin(), earlier.end());
  }
  return std::exchange(made_, {});
}

protocol::MatchSetup ReplayViewer::setup_from_here() const {
  const sim::World& world = playback_.world();
  protocol::MatchSetup setup = playback_.replay().setup;
  setup.opening = {world.frame, to_bytes(world)};
  setup.picks.clear();
  for (const sim::Hero& hero : world.heroes) {
    setup.picks.push_back(
        {static_cast<std::uint8_t>(hero.team == sim::Team::neutral ? sim::Pick::any : index_of(hero.team)),
         hero.type});
    if (index_of(hero.seat) < setup.names.size()) continue;
    const std::string& name = playback_.rules().heroes[hero.type].name;
    setup.names.push_back(protocol::is_valid_name(name) ? name : "Bot");
  }
  return setup;
}

void ReplayViewer::jump(FrameNumber frame) {
  ++jumps_;
  made_.clear();
  loop_.reset();
  playback_.seek(std::max(first_frame() + run_up_frames, frame) - run_up_frames);
  source_ = is_as_played_ ? replay_as_played(playback_, choices, players_choices_)
                          : replay_as_watched(playback_, choices);
  loop_.emplace(*source_);
  // From frame to frame, since a file may claim any time between two.
  for (FrameNumber next = playback_.frame(); next <= frame; ++next) {
    const Time time = source_->time_of(next);
    if (!made_.empty() && time - picture().time < end_of_frame(run_up_frames)) {
      play_until(time);
    } else {
      draw(made_.empty() ? time : std::max(time, picture().time));
    }
  }
  for (view::Picture& unseen : made_) unseen.events.clear();
}

void ReplayViewer::play_until(Time end) {
  while (picture().time < end) draw(std::min(end, source_->next_picture_by(picture().time)));
}

void ReplayViewer::draw(Time now) {
  made_.push_back(loop_->draw(now));
  drawn_from_ = choices.viewpoint;
}

}  // namespace forestep::match
