#include "client/ui/debug/panels/panels.hpp"

namespace forestep::debug {

std::vector<PanelEntry> make_panels() {
  std::vector<PanelEntry> panels;
  panels.push_back({"Method", make_method_panel()});
  panels.push_back({"Link", make_link_panel()});
  panels.push_back({"Compare", make_compare_panel()});
  panels.push_back({"Explain", make_explain_panel()});
  panels.push_back({"Scenarios", make_scenarios_panel()});
  panels.push_back({"Inspect", make_inspect_panel()});  // after Scenarios, so that it can freeze one
  panels.push_back({"Record", make_record_panel()});
  panels.push_back({"Tune", make_tune_panel()});
  panels.push_back({"Units", make_units_panel()});
  return panels;
}

}  // namespace forestep::debug
