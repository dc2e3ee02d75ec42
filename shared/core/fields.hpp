#pragma once

#include <cstdint>
#include <limits>
#include <span>
#include <type_traits>

// A type names its fields once, and that list serves packets, snapshots, hashes and dumps:
//
//   static void fields(auto& self, auto&& visit) {
//     visit("x", self.x);
//     visit("y", self.y, Change::height);  // only from the version that brought this change
//   }
//
// The outermost type of something that is stored sets `visit.version` before its first such field.

namespace forestep {

/// What is not stored is always of the newest version.
inline constexpr std::uint32_t newest_version = std::numeric_limits<std::uint32_t>::max();

/// A change is an enumerator whose value is the version that brought it.
constexpr bool has_change(std::uint32_t version, auto change) {
  return version >= static_cast<std::uint32_t>(change);
}

template <class T>
concept HasFields = requires(T value) { T::fields(value, [](const char*, auto&) {}); };

template <class Visit>
struct FieldVisitor {
  std::uint32_t& version;
  Visit& visit;

  void operator()(const char* name, auto&& field) { visit(name, field); }

  void operator()(const char* name, auto&& field, auto since) {
    if (has_change(version, since)) visit(name, field);
  }
};

/// Calls `visit(name, field)` for each field that the value has in that version.
template <class T, class Visit>
void for_each_field(T& value, std::uint32_t& version, Visit&& visit) {
  std::remove_const_t<T>::fields(value, FieldVisitor<std::remove_reference_t<Visit>>{version, visit});
}

/// The part of an array that a version has. Its bytes are those of an array of that size.
constexpr auto first_of(auto& items, std::size_t count) {
  return std::span(items.data(), count);
}

}  // namespace forestep
