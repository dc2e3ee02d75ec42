#pragma once

#include "client/ui/debug/panel.hpp"

namespace forestep::debug {

std::unique_ptr<Panel> make_method_panel();
std::unique_ptr<Panel> make_link_panel();
std::unique_ptr<Panel> make_compare_panel();
std::unique_ptr<Panel> make_explain_panel();
std::unique_ptr<Panel> make_scenarios_panel();
std::unique_ptr<Panel> make_inspect_panel();
std::unique_ptr<Panel> make_record_panel();
std::unique_ptr<Panel> make_tune_panel();
std::unique_ptr<Panel> make_units_panel();

}  // namespace forestep::debug
