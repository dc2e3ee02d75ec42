#pragma once

// A fuzz target is one file, NAME_target.cpp, with a Registration in it, and one line in CMakeLists.txt.
// libFuzzer runs it for as long as one likes, and the tests for a moment with fixed seeds.

#include <string>
#include <string_view>
#include <vector>

#include "shared/core/bad_input.hpp"
#include "shared/core/bytes.hpp"
#include "shared/core/random.hpp"

namespace forestep::fuzz {

struct Target {
  std::string name;

  /// Parses the input and uses what comes of it. It refuses by BadInput; any other exception is a finding.
  void (*run)(ByteView input) = nullptr;

  /// Inputs that `run` accepts.
  std::vector<Bytes> (*seeds)() = nullptr;

  /// Optional: a change that respects the format, and so gets further. It must take any input.
  Bytes (*mutate)(ByteView input, Random& random) = nullptr;

  int rounds_in_tests = 1000;
};

struct Registration {
  explicit Registration(Target target);
};

/// Those that are linked into this program.
const std::vector<Target>& targets();

/// Whether the target accepts the input. A refusal that is not one printable line is a finding.
bool accepts(const Target& target, ByteView input);

/// Throws a finding unless the promise holds.
void require(bool holds, std::string_view promise);

/// For reading back what we wrote ourselves: here a refusal is a finding.
auto must_accept(const auto& read) {
  try {
    return read();
  } catch (const BadInput& fault) {
    throw std::logic_error(std::string("our own output was refused: ") + fault.what());
  }
}

inline Bytes as_bytes(std::string_view text) {
  return {text.begin(), text.end()};
}

inline std::string as_text(ByteView bytes) {
  return {bytes.begin(), bytes.end()};
}

/// For formats that are text: changes a number to one near a limit, or drops, doubles or moves lines.
Bytes mutate_text(ByteView input, Random& random);

}  // namespace forestep::fuzz
