#pragma once

// A walk over all that the `fields` lists reach. What is checked or dumped this way cannot miss a new field.

#include <string>

#include "shared/core/angle.hpp"
#include "shared/core/bytes.hpp"

namespace forestep::sim {

/// Where a value is within the one at which a walk began. It is spelt out only when somebody asks.
struct FieldPath {
  const FieldPath* parent = nullptr;
  const char* name = "";  ///< of the field; an item has that of its list
  std::optional<std::size_t> index;

  /// Such as "mover.ready_at[2]".
  [[nodiscard]] std::string text() const {
    const std::string above = parent != nullptr ? parent->text() : "";
    if (index) return above + "[" + std::to_string(*index) + "]";
    return above.empty() ? name : above + "." + name;
  }
};

template <class T>
concept IsOptional = requires(T value) { value.has_value(); };

template <class T>
concept IsList = requires(T value) { value.begin(); };

/// Calls `visit(value, path)`, and then, if that returns true, does the same for each thing in the value.
template <class T>
void walk_fields(T& value, const FieldPath& path, auto&& visit, std::uint32_t version = newest_version) {
  using Plain = std::remove_const_t<T>;
  if (!visit(value, path)) return;
  if constexpr (IsOptional<Plain>) {
    if (value) walk_fields(*value, path, visit, version);
  } else if constexpr (IsList<Plain> && !HasFields<Plain>) {
    for (std::size_t index = 0; index < value.size(); ++index)
      walk_fields(value[index], {&path, path.name, index}, visit, version);
  } else if constexpr (HasFields<Plain>) {
    for_each_field(value, version, [&](const char* name, auto& field) {
      walk_fields(field, {&path, name}, visit, version);
    });
  }
}

}  // namespace forestep::sim
