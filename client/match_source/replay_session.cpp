#include "client/match_source/replay_session.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "shared/core/clock_text.hpp"

namespace forestep::source {

ReplaySession::ReplaySession(SourceOptions options, std::shared_ptr<replay::Playback> playback)
    : MatchSource(std::move(options)), playback_(std::move(playback)) {
  status_.roster.names = playback_->replay().setup.names;
}

void ReplaySession::step(Time now, const input::Intent& person) {
  has_quit_ = has_quit_ || (viewer_ ? is_out_of_time(now - began_at_) : person.quit);
  const Duration elapsed = now - std::exchange(stepped_at_, now);
  if (viewer_) {
    viewer_->advance(is_held_ ? Duration{0} : elapsed);
  } else if (playback_->index(frames_indexed_per_step)) {
    began_at_ = now;
    begin();
  } else {
    return;
  }
  if (std::exchange(jumps_, viewer_->jumps()) != viewer_->jumps()) history_ = {};
  for (view::Picture& picture : viewer_->take_pictures()) history_.add(std::move(picture));
  if (!trace_) return;
  view::Picture traced = viewer_->picture();
  traced.time = now;
  trace_->add(traced);
}

void ReplaySession::begin() {
  viewer_.emplace(*playback_, options_.choices);
  viewer_->speed = options_.speed;
  viewer_->show_as_played(options_.as_played);
  if (options_.from_s) viewer_->seek(std::int64_t{*options_.from_s} * frames_per_second);
}

void ReplaySession::perform(platform::Action action) {
  using platform::Action;
  constexpr std::int64_t leap_frames = std::int64_t{10} * frames_per_second;
  if (!viewer_) return;
  switch (action) {
    case Action::play_or_pause: return viewer_->play_or_pause();
    case Action::seek_back: return viewer_->skip(-leap_frames);
    case Action::seek_forward: return viewer_->skip(leap_frames);
    case Action::frame_back: return viewer_->step(-1);
    case Action::frame_forward: return viewer_->step(1);
    case Action::slower: return viewer_->step_speed(-1);
    case Action::faster: return viewer_->step_speed(1);
    case Action::players_view: return viewer_->show_as_played(!viewer_->is_as_played());
    default: break;
  }
}

void ReplaySession::seek(Time match_time) {
  const std::int64_t frame = match_time / frame_length;
  if (frame != viewer_->frame()) viewer_->seek(frame);
}

/// The player saw only one hero's side of things, so any other viewpoint ends that view.
void ReplaySession::look_from(view::Viewpoint viewpoint) {
  if (std::exchange(viewer_->choices.viewpoint, viewpoint) != viewpoint) viewer_->show_as_played(false);
}

std::vector<std::string> ReplaySession::faults() const {
  const replay::Replay& replay = playback_->replay();
  const std::string end = clock_text(end_of_frame(replay.last_frame()));
  std::vector<std::string> faults;
  if (const std::optional<FrameNumber> frame = playback_->first_mismatch()) {
    faults.push_back(
        fmt::format("Its hashes differ from frame {} ({}) on: from there, this is not what was played",
                    *frame, clock_text(end_of_frame(*frame))));
  }
  if (replay.ending == replay::Ending::cut_off) faults.push_back("The recording was cut off at " + end);
  if (replay.ending == replay::Ending::damaged) faults.push_back("The file is damaged after " + end);
  return faults;
}

std::optional<ui::WatchStatus> ReplaySession::watch_status() const {
  if (history_.empty()) return std::nullopt;
  constexpr Duration reading_time = std::chrono::seconds{8};
  const replay::Replay& replay = playback_->replay();
  const std::vector<std::string>& names = replay.setup.names;
  const auto time_of = [](FrameNumber frame) { return std::chrono::ceil<Time>(end_of_frame(frame)); };
  ui::ReplayProgress progress{
      .start = time_of(replay.opening_frame()),
      .position = time_of(viewer_->frame()),
      .end = time_of(replay.last_frame()),
      .speed = viewer_->speed,
      .is_paused = viewer_->is_paused(),
      .is_silent = is_held_ || viewer_->speed > 2,
      .jumps = jumps_,
      .has_players_view = viewer_->recorded_by().has_value(),
      .shows_players_view = viewer_->is_as_played(),
      .can_take_over = !playback_->world().winner && viewer_->frame() < protocol::max_match_frames};
  ui::WatchStatus watched{
      stepped_at_, "Replay", fmt::format("{}: {}", rules().map_name, fmt::join(names, ", ")), {}, progress};
  if (const std::size_t seat = index_of(viewer_->picture().own.seat);
      progress.shows_players_view && seat < names.size())
    watched.remark = fmt::format("As {} saw it, in {}", names[seat], tuning::name_of(viewer_->choices.mode));
  if (replay.ending != replay::Ending::whole)
    watched.title += replay.ending == replay::Ending::cut_off ? ", cut off" : ", damaged";
  const bool is_wrong_here =
      viewer_->frame() >= playback_->first_mismatch().value_or(protocol::max_match_frames + 1);
  if (stepped_at_ - began_at_ < reading_time || viewer_->at_end() || is_wrong_here)
    watched.warnings = faults();
  return watched;
}

relay::Continuation ReplaySession::take_over() {
  viewer_->step(0);
  return {viewer_->setup_from_here(), viewer_->picture().own.seat, status_.roster.names.size()};
}

std::string ReplaySession::summary() const {
  const replay::Replay& replay = playback_->replay();
  std::vector<std::string> sentences = faults();
  if (!playback_->first_mismatch())
    sentences.insert(sentences.begin(), fmt::format("{} hashes agree", playback_->hashes_checked()));
  return fmt::format("{}: watched to frame {} of {}. {}", replay.name, playback_->frame(),
                     replay.last_frame(), fmt::join(sentences, ". "));
}

std::optional<ui::Notice> ReplaySession::notice() const {
  if (!history_.empty()) return std::nullopt;
  const replay::Replay& replay = playback_->replay();
  return ui::Notice{.heading = "Reading the replay",
                    .footer = how_to_leave,
                    .progress = static_cast<float>(playback_->indexed_through() - replay.opening_frame()) /
                                static_cast<float>(std::max<std::size_t>(1, replay.frames.size()))};
}

}  // namespace forestep::source
