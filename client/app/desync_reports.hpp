#pragma once

#include "shared/content/desync_report.hpp"

namespace forestep::app {

/// Into the user's data folder, which keeps the latest 100. One line on stderr says where, or why not.
void save_desync_report(const content::DesyncReport& report);

}  // namespace forestep::app
