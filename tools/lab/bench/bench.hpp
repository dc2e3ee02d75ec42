#pragma once

// The speed targets, each measured beside its baseline. docs/code/performance.md gives the method.

#include "shared/content/bundle.hpp"
#include "shared/sim/world.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/speed_table.hpp"

namespace forestep::lab {

struct BenchPlan {
  int rounds = 5;  ///< of each timing; the fastest counts, since other programs can only add to it
  Progress progress = ignore_progress;
};

Report bench_report(const BenchPlan& plan);

/// Copies of a map with teams, side by side and out of each other's sight: more units at the same density.
/// The heroes start in the middle of the first.
sim::Rules tiled(const sim::Rules& tile, int columns, int rows);

/// A world on such a map when its lanes and camps have filled. It has one person's hero or none, because no
/// match has seats for ten times the heroes.
sim::World busy_world(const sim::Rules& rules, bool has_hero);

struct MatchAllocations {
  std::uint64_t while_lists_grow = 0;
  std::uint64_t once_grown = 0;
};

/// In all the frames of a match from this world, with hashing. It is run twice in the same memory.
MatchAllocations allocations_in_match(const sim::World& start, const sim::Rules& rules, Ticks until);

/// Frames a second, and allocations, in whole matches between bots.
std::vector<Measurement> bench_whole_matches(const sim::Rules& rules, int rounds);

/// The time and memory of a frame on the larger map against the smaller.
std::vector<Measurement> bench_more_units(const sim::Rules& one, const sim::Rules& ten, int rounds);

/// What the own hero costs a picture on `mobile`: against rollback in a match on the bundle's map, and on the
/// larger of two tiled maps against the smaller.
std::vector<Measurement> bench_prediction(const content::Bundle& bundle, const sim::Rules& one,
                                          const sim::Rules& ten, int rounds);

}  // namespace forestep::lab
