// Snapshots and desync reports. An input is a report's file, or a byte that picks the map and a snapshot.

#include "shared/content/desync_report.hpp"
#include "shared/core/hash.hpp"
#include "shared/sim/dump.hpp"
#include "shared/sim/snapshot.hpp"
#include "shared/sim/snapshot_fields.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::snapshots {
namespace {

constexpr std::array maps{"skirmish", "yard", "duel", "arena"};
constexpr std::uint8_t skirmish = 0;

const sim::Rules& rules_at(std::uint8_t byte) {
  return map_named(maps[byte % maps.size()]).rules;
}

Bytes input_of(std::uint8_t map, const sim::World& world) {
  Bytes input = to_bytes(world);
  input.insert(input.begin(), map);
  return input;
}

bool is_report(ByteView input) {
  return input.empty() || input.front() == 'F';
}

void run_report(ByteView input) {
  const content::DesyncReport report = content::parse_desync_report(as_text(input), "fuzz.fsdesync");
  require(must_accept([&] {
            return content::parse_desync_report(content::format_desync_report(report), "");
          }) == report,
          "a report reads back the same");
  const std::optional<sim::World> world = content::world_of(report);
  if (!world) return;
  const sim::Rules& rules = rules_at(skirmish);
  sim::World other = *world;
  std::ranges::reverse(other.creatures);
  std::ranges::reverse(other.missiles);
  const std::array dumps{sim::dump_of(*world, rules), sim::dump_of(other, rules)};
  require(sim::differences_between(dumps).empty() == (to_bytes(*world) == to_bytes(other)),
          "dumps differ when the worlds do");
}

void run(ByteView input) {
  if (is_report(input)) return run_report(input);
  const sim::Rules& rules = rules_at(input.front());
  const ByteView snapshot = input.subspan(1);
  sim::World world = sim::read_snapshot(snapshot, rules, 1);
  require(sim::hash_of(world) == hash_bytes(snapshot), "a snapshot has the hash of its world");
  // Most faults show at once, and every bot has thought by the eighth frame.
  Random random{hash_bytes(snapshot)};
  watch(world, rules);
  play(world, rules, random.below(32) == 0 ? 150 : 8, random);
}

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  const auto record = [&](std::uint8_t map, FrameNumber start, int count, int frames_apart) {
    const sim::Rules& rules = rules_at(map);
    sim::World world = sim::new_world(rules, std::vector<sim::Pick>(2), 3, start);
    world.frame = start;
    sim::for_each_living(world, [&](sim::Unit& unit) { unit.mover.now = world.now(); });
    Random random{start};
    sim::FrameReport report;
    for (int frame = 1; frame <= count * frames_apart; ++frame) {
      sim::run_frame(world, rules, random_frame(world, random), report);
      if (frame % frames_apart == 0) inputs.push_back(input_of(map, world));
    }
  };
  record(skirmish, 0, 10, 23);
  // Bots group and hunt only after some minutes, and numbers are largest at the end of the longest match.
  record(skirmish, 5400, 5, 37);
  record(skirmish, protocol::max_match_frames - 100, 2, 50);
  record(1, 0, 3, 25);
  record(2, 0, 1, 100);
  record(3, 0, 1, 1);
  const Bytes world(inputs[2].begin() + 1, inputs[2].end());
  inputs.push_back(as_bytes(content::format_desync_report({"Ada", Seat{1}, 69, {1, 2, 3}, world})));
  return inputs;
}

template <class T>
void change(T& value, const sim::World& world, Random& random) {
  if constexpr (std::is_same_v<T, bool>) {
    value = !value;
  } else if constexpr (std::is_enum_v<T>) {
    value = static_cast<T>(random.below(random.below(2) == 0 ? 6 : std::uint64_t{world.next_id} + 2));
  } else if constexpr (std::is_integral_v<T>) {
    const std::array<std::uint64_t, 4> choices{random.below(20), value + random.below(5) - 2,
                                               (std::uint64_t{1} << random.below(32)) - random.below(2),
                                               -(random.next() >> (32 + random.below(32)))};
    value = static_cast<T>(choices[random.below(choices.size())]);
  } else if constexpr (std::is_same_v<T, Ticks>) {
    const auto ahead = static_cast<std::int64_t>(random.below(random.below(2) == 0 ? 8 : 55'000)) - 2;
    const std::array<std::int64_t, 5> choices{(world.frame + ahead) * ticks_per_frame,
                                              std::int64_t{value.count()} + ahead, 0, sim::never.count(),
                                              sim::long_ago.count()};
    value = Ticks{static_cast<std::int32_t>(choices[random.below(choices.size())])};
  } else if constexpr (std::is_same_v<T, Vec2>) {
    const auto coordinate = [&] { return millimetres(static_cast<int>(random.below(460)) * 100 - 23'000); };
    const bool joins = random.below(2) == 0 && !world.creatures.empty();
    value = joins ? world.creatures[random.below(world.creatures.size())].position()
                  : Vec2{coordinate(), coordinate()};
  } else if constexpr (sim::IsOptional<T>) {
    value = value ? T{} : T{typename T::value_type{}};
  } else if constexpr (requires { value.pop_back(); }) {
    if (!value.empty() && random.below(2) == 0) {
      value.erase(value.begin() + static_cast<std::ptrdiff_t>(random.below(value.size())));
    } else {
      value.push_back(value.empty() ? typename T::value_type{} : value[random.below(value.size())]);
      if constexpr (requires { value.back().id; }) value.back().id = sim::UnitId{world.next_id - 1};
    }
  }
}

/// Changes one field, or the length of one list.
Bytes mutate(ByteView input, Random& random) {
  std::optional<sim::World> world =
      is_report(input) ? std::nullopt : from_bytes<sim::World>(input.subspan(1));
  if (!world) return {input.begin(), input.end()};
  // Of one of the world's own fields, so that the few missiles get as many turns as the many creatures.
  std::uint32_t version = newest_version;
  std::uint64_t parts = 0;
  for_each_field(*world, version, [&](const char*, auto&) { ++parts; });
  const std::uint64_t chosen = random.below(parts);
  const auto change_within = [&](auto& whole) {
    std::uint64_t count = 0;
    sim::walk_fields(whole, {}, [&](auto&, const sim::FieldPath&) { return ++count > 0; });
    std::uint64_t left = random.below(count) + 1;
    sim::walk_fields(whole, {}, [&](auto& value, const sim::FieldPath&) {
      if (left == 1) change(value, *world, random);
      if (left > 0) --left;
      return left > 0;
    });
  };
  if (random.below(2) == 0) {
    change_within(*world);
  } else {
    for_each_field(*world, version, [&](const char*, auto& field) {
      if (--parts == chosen) change_within(field);
    });
  }
  return input_of(input.front(), *world);
}

const Registration registration{{"snapshots", run, seeds, mutate, 600}};

}  // namespace
}  // namespace forestep::fuzz::snapshots
