#include "shared/content/map_file.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/ai/ai.hpp"
#include "shared/content/shapes.hpp"
#include "shared/content/unit_files.hpp"

namespace forestep::content {
namespace {

constexpr std::size_t max_lanes = 4;
constexpr std::size_t max_lane_points = 16;
constexpr std::size_t max_towers_in_a_lane = 4;
constexpr std::size_t max_camps = 16;
constexpr std::size_t max_in_a_group = 8;
constexpr Fixed max_lane_length = metres(1000);
constexpr Fixed max_battle_size = metres(160);
constexpr double longest_wait_ms = 3'600'000;

class BattleParser {
 public:
  BattleParser(const Table& map, sim::Rules& rules)
      : map_(map),
        table_(map.table("battle")),
        mirror_(mirror_of(map)),
        rules_(rules),
        battle_(rules.battle) {}

  void parse() {
    table_.allow_only({"fountain", "fountain_radius", "core", "core_unit", "tower_unit", "wave", "siege",
                       "siege_every", "first_wave_ms", "wave_interval_ms", "breach_pct", "start_gold",
                       "start_level", "gold_per_second", "experience_per_second", "respawn_ms",
                       "respawn_per_level_ms", "recall_ms", "surrender_from_ms"});
    const Vec2 half = rules_.terrain.half_size;
    if (std::max(half.x, half.y) > max_battle_size.scaled(1, 2))
      map_.fail("size", "a map with teams is at most [160, 160]");
    rules_.team_size = rules_.starts.size();
    for (std::size_t seat = 0; seat < rules_.team_size; ++seat)
      rules_.starts.push_back(mirrored(rules_.starts[seat], mirror_));
    battle_.fountains = {table_.point("fountain"), mirrored(table_.point("fountain"), mirror_)};
    if (const Vec2 at = battle_.fountains[0];
        std::max(at.x, -at.x) > half.x || std::max(at.y, -at.y) > half.y)
      table_.fail("fountain", fmt::format("the fountain {} is outside the map", describe(at)));
    battle_.fountain_radius = table_.fixed("fountain_radius", 1, 20);
    battle_.brush = parse_shapes(map_, "brush");
    battle_.river = parse_shapes(map_, "river");
    parse_pace();
    parse_lanes();
    raise_sites();
    for (const Table& camp : map_.tables("camp", max_camps)) parse_camp(camp);
    rules_.navigation = sim::Navigation(rules_.terrain);
    rules_.run_ai = ai::run_ai;
  }

 private:
  [[nodiscard]] std::uint8_t checked(const Table& table, std::string_view key, std::uint8_t type,
                                     sim::Kind kind) const {
    const sim::UnitRules& unit = rules_.creatures[type];
    if (unit.kind != kind)
      table.fail(key, fmt::format("'{}' is the wrong kind of unit for '{}'", unit.key, key));
    return type;
  }

  [[nodiscard]] std::uint8_t unit(std::string_view key, sim::Kind kind) const {
    return checked(table_, key, table_.choice(key, keys_of(rules_.creatures)), kind);
  }

  [[nodiscard]] std::vector<std::uint8_t> group(const Table& table, std::string_view key,
                                                sim::Kind kind) const {
    std::vector<std::uint8_t> types = table.choices(key, keys_of(rules_.creatures), 1, max_in_a_group);
    for (std::uint8_t& type : types) type = checked(table, key, type, kind);
    return types;
  }

  void parse_pace() {
    battle_.wave = group(table_, "wave", sim::Kind::minion);
    battle_.siege = unit("siege", sim::Kind::minion);
    battle_.siege_every = table_.whole("siege_every", 1, 100);
    battle_.first_wave = table_.milliseconds("first_wave_ms", 100, longest_wait_ms);
    battle_.wave_interval = table_.milliseconds("wave_interval_ms", 10'000, longest_wait_ms);
    battle_.breach_pct = table_.whole("breach_pct", 0, 300);
    battle_.start_gold = table_.whole("start_gold", 0, 100'000);
    battle_.start_level = table_.whole("start_level", 1, 15);
    battle_.gold_per_second = table_.whole("gold_per_second", 0, 1000);
    battle_.experience_per_second = table_.whole("experience_per_second", 0, 1000);
    battle_.respawn = table_.milliseconds("respawn_ms", 2000, 120'000);
    battle_.respawn_per_level = table_.milliseconds("respawn_per_level_ms", 0, 10'000);
    battle_.recall = table_.milliseconds("recall_ms", 100, 20'000);
    battle_.surrender_from = table_.milliseconds("surrender_from_ms", 0, longest_wait_ms);
  }

  /// Blue's site and then orange's, each guarded by its own team's. Returns the index of blue's.
  std::uint8_t add_sites(sim::Site site) {
    const auto index = static_cast<std::uint8_t>(battle_.sites.size());
    battle_.sites.push_back(site);
    site.team = sim::Team::orange;
    site.position = mirrored(site.position, mirror_);
    for (std::uint8_t& guard : site.guards) ++guard;
    battle_.sites.push_back(site);
    return index;
  }

  void parse_lanes() {
    const Vec2 core = table_.point("core");
    require_room(table_, "core", "core", core, rules_.terrain);
    std::vector<std::uint8_t> last_towers;
    for (const Table& table : map_.tables("lane", max_lanes)) {
      table.allow_only({"name", "route", "towers"});
      std::vector<Vec2> route = table.points("route", 1, max_lane_points);
      route.insert(route.begin(), core);
      for (std::size_t point = route.size(); point-- > 0;) {
        const Vec2 image = mirrored(route[point], mirror_);
        if (image != route.back()) route.push_back(image);
      }
      require_clear(table, route);

      const auto lane = static_cast<std::uint8_t>(battle_.lanes.size());
      battle_.lanes.push_back({table.text("name"), route});
      std::vector<std::uint8_t> guards;
      for (const Vec2 position : table.points("towers", 1, max_towers_in_a_lane)) {
        require_room(table, "towers", "tower", position, rules_.terrain);
        guards = {add_sites({unit("tower_unit", sim::Kind::tower), sim::Team::blue, position, lane, guards})};
      }
      last_towers.push_back(guards.front());
    }
    if (battle_.lanes.empty()) map_.fail("battle", "a map with teams needs a [[lane]]");
    add_sites({unit("core_unit", sim::Kind::core), sim::Team::blue, core, std::nullopt, last_towers});
  }

  void require_clear(const Table& lane, const std::vector<Vec2>& route) const {
    Fixed total;
    for (std::size_t leg = 1; leg < route.size(); ++leg) {
      const Vec2 from = route[leg - 1];
      total = total + std::min(length(route[leg] - from), max_lane_length);
      if (total >= max_lane_length)
        lane.fail("route", "a lane must be shorter than 1000 m from core to core");
      if (from != route[leg] && sim::is_dry_and_clear(rules_.terrain, from, route[leg])) continue;
      lane.fail("route", fmt::format("the way from {} to {} is blocked, wet or no way at all", describe(from),
                                     describe(route[leg])));
    }
  }

  void raise_sites() {
    for (const sim::Site& site : battle_.sites) {
      rules_.terrain.walls.push_back(
          {false, site.position, site.position, rules_.creatures[site.type].radius, metres(4)});
    }
    rules_.terrain.index_walls();
  }

  void parse_camp(const Table& table) {
    table.allow_only({"at", "units", "first_ms", "respawn_ms"});
    sim::Camp camp{table.point("at"), group(table, "units", sim::Kind::monster),
                   table.milliseconds("first_ms", 0, longest_wait_ms),
                   table.milliseconds("respawn_ms", 5000, longest_wait_ms)};
    require_room(table, "at", "camp", camp.position, rules_.terrain);
    battle_.camps.push_back(camp);
    camp.position = mirrored(camp.position, mirror_);
    if (camp.position != battle_.camps.back().position) battle_.camps.push_back(camp);
  }

  const Table& map_;
  Table table_;
  Mirror mirror_;
  sim::Rules& rules_;
  sim::Battle& battle_;
};

}  // namespace

void parse_battle(const Table& map, sim::Rules& rules) {
  BattleParser(map, rules).parse();
}

}  // namespace forestep::content
