#pragma once

#include <optional>

#include "shared/content/desync_report.hpp"
#include "shared/os/spooler.hpp"

namespace forestep::storage {

/// Saves reports in the user's data folder, which keeps the latest 100.
class DesyncReports {
 public:
  /// It does not wait for the disk. A line on stderr names the file, and another any fault.
  void save(const content::DesyncReport& report);

 private:
  std::optional<os::Spooler> spooler_;
};

}  // namespace forestep::storage
