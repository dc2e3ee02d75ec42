#pragma once

#include "client/match/frame_source.hpp"
#include "client/view/player_view.hpp"
#include "client/view/spectator_view.hpp"

namespace forestep::match {

/// The order of work in each picture, for a player, a spectator and a replay alike.
class PictureLoop {
 public:
  /// After a stall it catches up by this many frames a picture, so that the window keeps responding.
  static constexpr int max_frames_per_picture = 120;

  /// The source must outlive it.
  explicit PictureLoop(FrameSource& source) : source_(source) {}

  /// Sends the player's commands, runs the frames that have arrived, and shows the result as of `now`.
  const view::Picture& draw(Time now);

  [[nodiscard]] bool has_drawn() const { return player_ || spectator_; }
  [[nodiscard]] const view::Picture& picture() const { return picture_; }

  void reset_meters() {
    if (player_) player_->reset_meters();
  }

 private:
  void start_view(const Cut& cut);
  void run_frames(view::Picture& next);

  FrameSource& source_;
  std::optional<view::PlayerView> player_;
  std::optional<view::SpectatorView> spectator_;
  view::Picture picture_;
};

}  // namespace forestep::match
