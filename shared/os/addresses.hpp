#pragma once

#include <string>
#include <vector>

namespace forestep::os {

/// The IPv4 addresses by which other machines may reach this one. Empty if there are none, or none are known.
std::vector<std::string> interface_addresses();

}  // namespace forestep::os
