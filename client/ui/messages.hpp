#pragma once

// What the HUD says, apart from how it is drawn.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/view/choices.hpp"

namespace forestep::ui {

/// Why the match is not going as the player expects, the gravest first.
std::vector<std::string> warnings_about(const view::Picture& picture,
                                        std::span<const std::string> names = {});

/// An outage so long that the others have been told of it.
struct Outage {
  std::string heading;
  std::string meanwhile;
  std::string cause;
};

std::optional<Outage> outage_in(const view::Picture& picture);

/// Tells who has gone away, come back or left.
class Attendance {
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
    std::string_view link;
    bool autopilot;
  };

  std::string text_;
  Time ends_{0};
  std::optional<Announced> announced_;
};

}  // namespace forestep::ui
