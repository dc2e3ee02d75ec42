#pragma once

// What the HUD says, apart from how it is drawn.

#include <optional>
#include <string>
#include <vector>

#include "client/view/game.hpp"

namespace forestep::ui {

/// Why the match is not going as the player expects, the gravest first.
std::vector<std::string> warnings_about(const view::Picture& picture);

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
    view::Mode mode;
    view::Strategy strategy;
    std::string_view link;
    bool autopilot;
  };

  std::string text_;
  Time ends_{0};
  std::optional<Announced> announced_;
};

}  // namespace forestep::ui
