#pragma once

#include "client/view/choices.hpp"
#include "shared/replay/sight.hpp"

namespace forestep::match {

/// The setting that stands for `Picture::cut_to`.
inline constexpr std::string_view cut_setting = "cut_to";

/// Reads from each of a player's pictures what a replay needs in order to make it again.
class ViewRecorder {
 public:
  /// What is new in this picture, which was drawn by these choices.
  replay::Sight note(const view::Picture& picture, const view::Choices& choices);

 private:
  void note_choices(const view::Choices& choices, Time at, replay::Sight& news);

  std::optional<Time> began_;
  std::optional<view::Choices> choices_;
  std::optional<replay::ClockOffset> offset_;
  Time next_reading_{0};
};

/// The way back. A name that this release does not know is ignored, and a value is kept in its range.
void apply(const replay::Setting& setting, view::Choices& choices);

}  // namespace forestep::match
