#pragma once

#include "client/match/game.hpp"
#include "client/platform/bindings.hpp"

namespace forestep::screen {

/// Steps the prediction mode, the link or the strategy, if that is what the command is for.
void apply_shortcut(platform::Action command, view::Choices& choices);

}  // namespace forestep::screen
