#pragma once

#include "client/match/frame_source.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::match {

/// One unbroken run of a replay's frames, on a clock of its own. It begins at the frame where the playback
/// stands, and steps the playback as that clock goes.
class ReplaySource : public FrameSource {
 public:
  explicit ReplaySource(replay::Playback& replay) : playback(replay) {}

  /// When a picture shows this frame.
  [[nodiscard]] virtual Time time_of(FrameNumber frame) const = 0;

  /// The picture after one at `now` must not be later than this.
  [[nodiscard]] virtual Time next_picture_by(Time /*now*/) const { return Time::max(); }

  [[nodiscard]] const sim::World& world() const final { return playback.world(); }
  [[nodiscard]] const sim::Rules& rules() const final { return playback.rules(); }
  void end_picture(view::Picture& next, const view::Picture& last) override;

  replay::Playback& playback;
};

// What these are given must outlive what they return.

/// As a spectator on a perfect link would see it.
std::unique_ptr<ReplaySource> replay_as_watched(replay::Playback& playback, const view::Choices& choices);

/// As the client that recorded it did: its commands go to prediction when they were sent, and its frames come
/// when they arrived. The replay must have a sight.
/// `choices` change where the player's did. `recorded` remembers the player's from one source to the next, so
/// that a seek does not undo what the viewer has chosen since.
std::unique_ptr<ReplaySource> replay_as_played(replay::Playback& playback, view::Choices& choices,
                                               std::optional<view::Choices>& recorded);

}  // namespace forestep::match
