#pragma once

#include <string>

#include "server/hosting/health.hpp"
#include "shared/os/daemon.hpp"

namespace forestep::server {

/// In Prometheus's text format. No label holds a user's text.
std::string metrics_page(const hosting::Reading& reading, const os::Usage& usage);

}  // namespace forestep::server
