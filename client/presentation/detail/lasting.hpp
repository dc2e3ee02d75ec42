#pragma once

#include <memory>
#include <type_traits>
#include <utility>

namespace forestep::presentation::detail {

/// A reference that outlives the call: a temporary is moved into `kept`, beside what that holds already.
/// Anything else is only referred to, which allocates nothing.
template <class Wanted, class Given>
const Wanted& lasting(Given&& given, std::shared_ptr<const void>& kept) {
  using Value = std::remove_cvref_t<Given>;
  if constexpr (std::is_lvalue_reference_v<Given> || !std::is_constructible_v<Value, Given>) {
    return given;  // NOLINT(bugprone-return-const-ref-from-parameter): it is no temporary
  } else {
    const auto both =
        std::make_shared<std::pair<Value, std::shared_ptr<const void>>>(std::forward<Given>(given), kept);
    kept = both;
    return both->first;
  }
}

}  // namespace forestep::presentation::detail
