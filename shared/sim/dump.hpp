#pragma once

// A world as text, to find where two differ. It comes from the lists of fields that make the world's bytes,
// so worlds with different hashes have different dumps.

#include <string>

#include "shared/sim/world.hpp"

namespace forestep::sim {

/// A unit, a missile or the like; or the world's own fields.
struct DumpPart {
  struct Field {
    std::string path;  ///< such as "mover.body.position.x"
    std::string value;
  };

  std::string key;   ///< such as "hero 3": the same thing in every world
  std::string type;  ///< such as "Knight", or empty
  std::vector<Field> fields;

  [[nodiscard]] std::string title() const { return type.empty() ? key : key + " (" + type + ")"; }
};

using Dump = std::vector<DumpPart>;

/// Any world will do, however unsound. The rules only give the types their names, and may be empty.
Dump dump_of(const World& world, const Rules& rules);

struct Difference {
  std::string unit;
  std::string field;                ///< "exists" for a unit that some world lacks
  std::vector<std::string> values;  ///< one for each dump
};

/// Each field that is not the same in all.
std::vector<Difference> differences_between(std::span<const Dump> dumps);

}  // namespace forestep::sim
