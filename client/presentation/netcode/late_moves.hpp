#pragma once

// For the logic, and for a Rule's `backdate`: a command that a stall has made late still moves its hero from
// the moment at which it was given. With whole numbers for Time, nothing here differs between machines.
//
// A hero's anchor is its movement state of a moment ago, from which time alone leads to the present one.

#include <algorithm>

namespace forestep::presentation {

/// How much of the short grace near enemies a hero had used up when it last drew on it.
template <class Time>
struct GraceUsed {
  /// A link stalls now and then, but a cheat is late all the time, and a hero that is back-dated at every
  /// turn cannot be aimed at. So the grace takes this many times as long to come back.
  static constexpr int recovery = 20;

  Time amount{0};
  Time at{0};

  /// The commands of one burst share what the first has drawn, since none reaches further back.
  [[nodiscard]] Time left_of(Time grace, Time now) const {
    return grace - (at == now ? Time{0} : still_used(now));
  }

  void draw(Time back, Time now) {
    if (at == now) return;
    amount = still_used(now) + back;
    at = now;
  }

  [[nodiscard]] Time still_used(Time now) const { return std::max(Time{0}, amount - (now - at) / recovery); }
};

enum class Backdating {
  done,
  refused,  ///< the hero could not have obeyed then
  unsafe,   ///< the old or the new path is one that this grace does not cover
};

/// Runs one hero again from its anchor, with the command at `moment`. When that is done, the hero is the
/// result and the anchor stands just after the command; otherwise both are as they were.
///
/// `advance(state, until)` lets time pass, and `obey(state)` tells whether the hero obeyed.
/// `advance_safely(state, until)` is like `advance`, and tells whether the grace covers all of that way.
template <class State, class Time>
Backdating backdate(State& hero, State& anchor, Time moment, Time now, auto&& advance, auto&& obey,
                    auto&& advance_safely) {
  State then = anchor;
  advance(then, moment);
  if (State old_path = then; !advance_safely(old_path, now)) return Backdating::unsafe;
  if (!obey(then)) return Backdating::refused;
  State new_path = then;
  if (!advance_safely(new_path, now)) return Backdating::unsafe;
  hero = new_path;
  anchor = then;
  return Backdating::done;
}

}  // namespace forestep::presentation
