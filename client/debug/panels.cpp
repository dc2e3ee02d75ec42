#include "client/debug/panels.hpp"

namespace forestep::debug {

std::vector<PanelEntry> make_panels() {
  std::vector<PanelEntry> panels;
  panels.push_back({"Method", make_method_panel()});
  panels.push_back({"Link", make_link_panel()});
  return panels;
}

}  // namespace forestep::debug
