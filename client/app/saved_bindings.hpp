#pragma once

// Between the settings, which know keys and buttons by name, and the devices.

#include <SDL.h>

#include "client/menu/state.hpp"
#include "client/platform/bindings.hpp"

namespace forestep::app {

/// A settings::CheckBinding.
std::optional<std::string> fault_in_binding(const settings::Binding& binding);

platform::Bindings bindings_of(const settings::Settings& values);

/// For the controls page.
std::vector<menu::Control> controls_of(const settings::Settings& values);

/// Gives the control the key or button that the event presses. False if it presses none.
bool bind_to_event(settings::Settings& values, const menu::Rebinding& rebinding, const SDL_Event& event);

}  // namespace forestep::app
