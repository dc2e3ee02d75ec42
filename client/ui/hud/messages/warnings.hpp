#pragma once

// What the HUD says for as long as something is wrong.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "client/match/game.hpp"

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

}  // namespace forestep::ui
