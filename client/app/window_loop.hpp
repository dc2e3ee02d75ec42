#pragma once

#include "client/app/screen.hpp"

namespace forestep::app {

/// The variable-rate loop, one picture at a time: devices in, picture out.
class WindowLoop {
 public:
  WindowLoop(platform::Window& window, Screen& screen, Client& client);
  WindowLoop(platform::Window& window, Screen& screen, Screening& screening);

  void step();

  [[nodiscard]] platform::Devices& devices() { return devices_; }

  /// The replay's viewer has asked to play on from here. True once.
  bool take_wish_to_play() { return std::exchange(wishes_to_play_, false); }

 private:
  void step_client();
  void step_replay();
  [[nodiscard]] platform::Scope scope() const;
  platform::Controls read_devices();
  void play_match(platform::Controls& controls);
  void watch(const ui::MatchState& state, const ui::WatchStatus& watch_status, platform::Controls& controls);
  void work_replay(platform::Controls& controls, Time now);
  void obey(platform::Controls& controls, view::Choices& choices);

  platform::Window& window_;
  Screen& screen_;
  Client* client_ = nullptr;  ///< either this is set, or the next
  Screening* screening_ = nullptr;
  platform::Devices devices_;
  std::optional<platform::Scope> scope_;  ///< empty before the first picture
  bool is_typing_ = false;
  bool wishes_to_play_ = false;
};

}  // namespace forestep::app
