#pragma once

#include "client/app/screen.hpp"

namespace forestep::app {

/// The variable-rate loop, one picture at a time: devices in, picture out.
class WindowLoop {
 public:
  WindowLoop(platform::Window& window, Screen& screen, Client& client);

  void step();

  [[nodiscard]] platform::Devices& devices() { return devices_; }

 private:
  platform::Controls read_devices();
  void play_match(platform::Controls& controls);
  void obey(platform::Controls& controls);

  platform::Window& window_;
  Screen& screen_;
  Client& client_;
  platform::Devices devices_;
  std::optional<bool> has_teams_;  ///< empty before the first picture
  bool is_typing_ = false;
};

}  // namespace forestep::app
