#pragma once

#include "tools/lab/common/report.hpp"

namespace forestep::lab {

/// From the files of desync reports: each field in which their worlds differ or, of one file, every field.
/// A replay among them is played to their frame, and counts as one more.
Report desync_report(const std::vector<std::string>& files);

}  // namespace forestep::lab
