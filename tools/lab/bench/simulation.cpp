#include "tools/lab/bench/bench.hpp"

#include <fmt/format.h>

#include "tools/lab/bench/meters.hpp"
#include "tools/lab/bots/bots.hpp"

namespace forestep::lab {
namespace {

/// Wider than any unit sees, and than the navigation links corners.
constexpr Fixed gap_between_tiles = metres(30);

void add_tile(sim::Rules& rules, const sim::Rules& tile, Vec2 middle) {
  const auto add_shapes = [&](std::vector<sim::Shape>& all, const std::vector<sim::Shape>& shapes) {
    for (const sim::Shape& shape : shapes)
      all.push_back({shape.is_box, shape.a + middle, shape.b + middle, shape.radius, shape.height});
  };
  sim::Battle& battle = rules.battle;
  add_shapes(rules.terrain.walls, tile.terrain.walls);
  add_shapes(battle.brush, tile.battle.brush);
  const std::size_t first_site = battle.sites.size();
  for (sim::Site site : tile.battle.sites) {
    site.position = site.position + middle;
    if (site.lane) site.lane = static_cast<std::uint8_t>(*site.lane + battle.lanes.size());
    for (std::uint8_t& guard : site.guards) guard = static_cast<std::uint8_t>(guard + first_site);
    battle.sites.push_back(std::move(site));
  }
  for (sim::Lane lane : tile.battle.lanes) {
    for (Vec2& point : lane.route) point = point + middle;
    battle.lanes.push_back(std::move(lane));
  }
  for (sim::Camp camp : tile.battle.camps) {
    camp.position = camp.position + middle;
    battle.camps.push_back(std::move(camp));
  }
}

/// What a client keeps to run frames.
struct Simulation {
  sim::World world;
  sim::FrameReport report;
  Bytes snapshot;

  void run_and_hash(const sim::Rules& rules) {
    sim::run_frame(world, rules, {}, report);
    sim::hash_of(world, snapshot);
  }
  [[nodiscard]] bool goes_on(Ticks until) const { return !world.winner && world.now() < until; }
};

void time_frames(const sim::World& start, const sim::Rules& rules, Ticks until, PieceTimer& timer) {
  Simulation match{start};
  while (match.goes_on(until)) timer.time([&] { match.run_and_hash(rules); });
}

struct FrameSize {
  double units = 0;
  double kilobytes = 0;
};

/// All that is allocated to copy the world, run a frame and hash it, with no memory kept from before.
FrameSize mean_frame_size(sim::World world, const sim::Rules& rules, Ticks until) {
  FrameSize total;
  double samples = 0;
  for (sim::FrameReport report; !world.winner && world.now() < until;
       sim::run_frame(world, rules, {}, report)) {
    if (world.frame % frames_per_second != 0) continue;
    const Allocations taken = allocations_in([&] { Simulation{world}.run_and_hash(rules); });
    total.kilobytes += static_cast<double>(taken.bytes) / 1000;
    total.units += static_cast<double>(world.creatures.size());
    ++samples;
  }
  return {total.units / samples, total.kilobytes / samples};
}

}  // namespace

sim::Rules tiled(const sim::Rules& tile, int columns, int rows) {
  const Vec2 pitch = tile.terrain.half_size.scaled(2, 1) + Vec2{gap_between_tiles, gap_between_tiles};
  const auto middle_of = [&](int column, int row) {
    return Vec2{pitch.x.scaled(2 * column + 1 - columns, 2), pitch.y.scaled(2 * row + 1 - rows, 2)};
  };
  sim::Rules rules = tile;
  rules.terrain = {{pitch.x.scaled(columns, 2), pitch.y.scaled(rows, 2)}};
  sim::Battle& battle = rules.battle;
  battle.lanes.clear();
  battle.sites.clear();
  battle.camps.clear();
  battle.brush.clear();
  for (int row = 0; row < rows; ++row) {
    for (int column = 0; column < columns; ++column) add_tile(rules, tile, middle_of(column, row));
  }
  for (Vec2& fountain : battle.fountains) fountain = fountain + middle_of(0, 0);
  std::ranges::fill(rules.starts, middle_of(0, 0));
  rules.terrain.index_walls();
  rules.navigation = sim::Navigation(rules.terrain);
  return rules;
}

sim::World busy_world(const sim::Rules& rules, bool has_hero) {
  sim::World world = sim::new_world(rules, 1, 1);
  world.heroes.resize(has_hero ? 1 : 0);
  sim::FrameReport report;
  while (world.now() < std::chrono::minutes{2}) sim::run_frame(world, rules, {}, report);
  return world;
}

MatchAllocations allocations_in_match(const sim::World& start, const sim::Rules& rules, Ticks until) {
  Simulation match;
  const auto count = [&] {
    match.world = start;
    const auto play = [&] {
      while (match.goes_on(until)) match.run_and_hash(rules);
    };
    return allocations_in(play).count;
  };
  const std::uint64_t first = count();
  return {first, count()};
}

std::vector<Measurement> bench_whole_matches(const sim::Rules& rules, int rounds) {
  std::vector<sim::World> starts;
  for (const int level : {1, 2, 3}) starts.push_back(sim::new_world(rules, {}, level, 1));
  PieceTimer timer;
  for (int round = 0; round < rounds; ++round) {
    timer.start_round();
    for (const sim::World& start : starts) time_frames(start, rules, longest_bot_match, timer);
  }
  const MatchAllocations allocations = allocations_in_match(starts.back(), rules, longest_bot_match);
  return {
      {"whole bot matches, with hashing", "frames/s", 1e6 / timer.mean_us(), frames_per_second, "real time",
       Measurement::Bound::at_least, 1000},
      {"a whole match, once its lists have grown", "allocations", static_cast<double>(allocations.once_grown),
       static_cast<double>(allocations.while_lists_grow), "while they grow", Measurement::Bound::at_most, 0}};
}

std::vector<Measurement> bench_more_units(const sim::Rules& one, const sim::Rules& ten, int rounds) {
  const sim::World few = busy_world(one, false);
  const sim::World many = busy_world(ten, false);
  const Ticks until = few.now() + std::chrono::minutes{2};
  PieceTimer few_timer;
  PieceTimer many_timer;
  for (int round = 0; round < rounds; ++round) {
    few_timer.start_round();
    time_frames(few, one, until, few_timer);
    many_timer.start_round();
    time_frames(many, ten, until, many_timer);
  }
  const FrameSize small = mean_frame_size(few, one, until);
  const FrameSize large = mean_frame_size(many, ten, until);
  const std::string baseline = fmt::format("{:.0f} units", small.units);
  constexpr double target = 13;
  return {{fmt::format("time for a frame of {:.0f} units", large.units), "us", many_timer.mean_us(),
           few_timer.mean_us(), baseline, Measurement::Bound::at_most, target},
          {fmt::format("memory for a frame of {:.0f} units", large.units), "KB", large.kilobytes,
           small.kilobytes, baseline, Measurement::Bound::at_most, target}};
}

}  // namespace forestep::lab
