#pragma once

#include <string>

#include "shared/core/bad_input.hpp"

namespace forestep::test {

/// The message of the fault that the action throws.
template <class Fault = BadInput>
std::string fault_of(const auto& action) {
  try {
    action();
  } catch (const Fault& fault) {
    return fault.what();
  }
  return "no fault";
}

}  // namespace forestep::test
