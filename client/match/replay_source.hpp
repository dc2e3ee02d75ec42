#pragma once

#include "client/view/choices.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::match {

/// One unbroken run of a replay's pictures, on a clock of its own. It begins at the frame where the playback
/// stands, and steps the playback as that clock goes.
class ReplaySource {
 public:
  virtual ~ReplaySource() = default;

  /// When a picture shows this frame.
  [[nodiscard]] virtual Time time_of(FrameNumber frame) const = 0;

  /// The picture after one at `now` must not be later than this.
  [[nodiscard]] virtual Time next_picture_by(Time /*now*/) const { return Time::max(); }

  /// Runs the frames that are due, and fills in all that is seen in `next`, whose time is set.
  virtual void draw(view::Picture& next, const view::Picture& last) = 0;
};

// What these are given must outlive what they return.

/// As a spectator on a perfect link would see it.
std::unique_ptr<ReplaySource> tell_as_watched(replay::Playback& playback, const view::Choices& choices);

/// As the client that recorded it did: its commands go to prediction when they were sent, and its frames come
/// when they arrived. The replay must have a sight.
/// `choices` change where the player's did. `recorded` remembers the player's from one telling to the next,
/// so that a seek does not undo what the viewer has chosen since.
std::unique_ptr<ReplaySource> tell_as_played(replay::Playback& playback, view::Choices& choices,
                                             std::optional<view::Choices>& recorded);

}  // namespace forestep::match
