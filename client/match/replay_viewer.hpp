#pragma once

#include "client/match/picture_loop.hpp"
#include "client/match/replay_source.hpp"

namespace forestep::match {

/// Plays a replay at any speed and from any frame. Time and controls go in, and pictures come out.
class ReplayViewer {
 public:
  static constexpr std::array<float, 7> speeds{0.25F, 0.5F, 1, 2, 4, 8, 16};

  /// After a jump, this much is played unseen, so that missiles, effects and trails are in place.
  static constexpr FrameNumber run_up_frames = 2 * frames_per_second;

  /// The playback must outlive it. Seeks are quick only once that is indexed.
  ReplayViewer(replay::Playback& playback, const view::Choices& first_choices);
  ReplayViewer(const ReplayViewer&) = delete;
  ReplayViewer& operator=(const ReplayViewer&) = delete;

  /// Lets this much of the viewer's own time pass. At the end of the replay it pauses.
  void advance(Duration elapsed);

  /// To that frame, or the nearest that there is.
  void seek(std::int64_t frame);

  /// Moves by this many frames either way, or further if no picture showed that frame.
  void skip(std::int64_t frames);

  /// Pauses, and skips.
  void step(int frames);

  /// At the end it plays again from the start.
  void play_or_pause();

  void step_speed(int steps);

  /// It does nothing unless `recorded_by` somebody.
  void show_as_played(bool as_played);

  /// Those made since the last call, oldest first; none while nothing changes. The last holds the events
  /// of all but a run-up's.
  std::vector<view::Picture> take_pictures();

  /// The match as it stands, for a relay to go on from. Every hero has a name and a pick.
  [[nodiscard]] protocol::MatchSetup setup_from_here() const;

  [[nodiscard]] const view::Picture& picture() const { return loop_->picture(); }
  [[nodiscard]] FrameNumber frame() const { return playback_.frame(); }
  [[nodiscard]] bool at_end() const {
    return frame() >= last_frame() && picture().time >= source_->time_of(frame());
  }
  [[nodiscard]] bool is_paused() const { return is_paused_; }
  [[nodiscard]] bool is_as_played() const { return is_as_played_; }
  [[nodiscard]] std::optional<Seat> recorded_by() const;
  [[nodiscard]] std::size_t jumps() const { return jumps_; }

  view::Choices choices;
  float speed = 1;

 private:
  [[nodiscard]] FrameNumber first_frame() const;
  [[nodiscard]] FrameNumber last_frame() const;
  void jump(FrameNumber frame);
  void play_until(Time end);
  void draw(Time now);

  replay::Playback& playback_;
  std::optional<view::Choices> players_choices_;
  std::unique_ptr<ReplaySource> source_;
  std::optional<PictureLoop> loop_;
  std::vector<view::Picture> made_;
  view::Viewpoint drawn_from_;
  std::size_t jumps_ = 0;
  bool is_paused_ = false;
  bool is_as_played_ = false;
};

}  // namespace forestep::match
