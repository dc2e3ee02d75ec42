#pragma once

#include "client/match/game.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::ui {

/// A match's HUD is laid out to fit this, and shrinks in a smaller view.
inline constexpr glm::vec2 least_hud_size{620, 600};

/// What every HUD is told, on any map.
struct HudState {
  Time now{0};
  const view::Picture& picture;
  const view::Choices& choices;
  const net::LinkSettings& link;  ///< of the picture
  const sim::UnitRules& hero;
  std::span<const std::string> names;  ///< by seat
  std::span<const scene::Label> labels;
  std::string_view caption;  ///< says so when the picture is not the live match
  bool autopilot = false;
  KeyLabels key_labels;
};

}  // namespace forestep::ui
