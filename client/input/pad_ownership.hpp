#pragma once

#include <cstddef>
#include <optional>

namespace forestep::input {

/// Whether a window obeys the gamepad at `pad_index`. Every window on a machine sees every pad and decides
/// alone, so the rule is such that windows with different `own_index` never agree to take the same one:
/// a single pad follows the focus, and of several each window keeps its own, in focus or not.
/// A window with no `own_index` obeys any pad while it has the focus.
constexpr bool owns_pad(std::size_t pad_index, std::size_t pad_count, std::optional<std::size_t> own_index,
                        bool focused) {
  return pad_count > 1 && own_index ? pad_index == *own_index : focused;
}

}  // namespace forestep::input
