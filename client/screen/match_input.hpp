#pragma once

#include "client/screen/match_screen.hpp"

namespace forestep::screen {

/// Hands keys, mouse and pads to the HUD, the shortcuts and the source, and leaves the rest for the hero.
class MatchInput {
 public:
  /// The screen must outlive it. `own_pad` is the pad that this window keeps when there are several.
  MatchInput(MatchScreen& screen, bool has_focus, std::optional<std::size_t> own_pad)
      : devices(has_focus, own_pad), screen_(screen) {}

  /// Takes the events that are waiting. The result's intent is for the source's next step.
  platform::Controls read(source::MatchSource& source, Time now);

  platform::Devices devices;

 private:
  platform::Controls poll_devices(const platform::Situation& situation);
  void play(source::MatchSource& source, platform::Controls& controls);
  void watch(source::MatchSource& source, const ui::WatchStatus& watched, platform::Controls& controls);
  void control_replay(source::MatchSource& source, const ui::WatchStatus& watched,
                      platform::Controls& controls, Time now);
  void perform_actions(source::MatchSource& source, platform::Controls& controls);

  MatchScreen& screen_;
  std::optional<platform::Scope> scope_;      ///< empty before the first picture
  std::optional<view::Viewpoint> viewpoint_;  ///< as last given to the source
  bool is_typing_ = false;
};

}  // namespace forestep::screen
