#pragma once

#include "client/debug/panel.hpp"

namespace forestep::debug {

std::unique_ptr<Panel> make_method_panel();
std::unique_ptr<Panel> make_link_panel();

}  // namespace forestep::debug
