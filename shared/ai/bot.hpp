#pragma once

#include <optional>
#include <span>

#include "shared/ai/tactics.hpp"

namespace forestep::ai {

/// One thing that a bot may do, in the rules versions from `since` to just before `until`. It returns nothing
/// where it does not apply.
template <class Result, class Context>
struct Behaviour {
  std::optional<Result> (*attempt)(Context& context) = nullptr;
  Change since = Change::first_release;
  std::optional<Change> until;
};

/// The result of the first that this version's bot has, and that applies.
template <class Result, class Context, std::size_t Count>
std::optional<Result> first_that_applies(const std::array<Behaviour<Result, Context>, Count>& behaviours,
                                         std::uint32_t version, Context& context) {
  for (const auto& [attempt, since, until] : behaviours) {
    if (!has_change(version, since) || (until && has_change(version, *until))) continue;
    if (std::optional<Result> result = attempt(context)) return result;
  }
  return std::nullopt;
}

}  // namespace forestep::ai
