#pragma once

#include <string>
#include <vector>

#include "client/view/choices.hpp"

namespace forestep::ui {

/// Tells who has gone away, come back or left.
class PresenceWatcher {
 public:
  /// What has changed since the picture before, in sentences. `names` are the people's, by seat.
  std::vector<std::string> follow(const view::Picture& picture, std::span<const std::string> names);

 private:
  std::vector<sim::Presence> presences_;
};

/// A brief message. A new one replaces the last.
class Toast {
 public:
  static constexpr Duration lifetime = std::chrono::milliseconds{2500};

  void show(std::string text, Time now);

  /// Announces what differs from the last call.
  void follow(const view::Choices& choices, bool autopilot, Time now);

  [[nodiscard]] const std::string& text() const { return text_; }
  [[nodiscard]] float opacity(Time now) const;

 private:
  struct Announced {
    tuning::Mode mode;
    tuning::Strategy strategy;
    std::string link;
    bool autopilot;
  };

  std::string text_;
  Time ends_{0};
  std::optional<Announced> announced_;
};

}  // namespace forestep::ui
