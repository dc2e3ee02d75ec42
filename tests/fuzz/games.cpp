#include "tests/fuzz/games.hpp"

#include <map>

#include "client/view/figures.hpp"
#include "client/view/spectator_view.hpp"
#include "shared/os/files.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz {
namespace {

constexpr const char* skirmish_map = R"(version = 1
name = "skirmish"
size = [44, 24]
mirror = "middle"
heroes = ["knight", "ranger", "mage", "rogue", "cleric"]
units = "standard"
items = "shop"
starts = [[-3, 1], [-4, -1], [-2, 3]]
wall = [{ box = [[-1, -4], [1, -3]], height = 1 }, { line = [[-8, 9], [-5, 10]], radius = 0.5, height = 2 }]
ledge = [{ box = [[-4, 9], [-2, 11]], height = 1.5 }]
water = [{ disc = [-5, -10], radius = 1.5, depth = 0.8 }]
brush = [{ disc = [-2, 3], radius = 1.5 }]
river = [{ line = [[0, -12], [0, 12]], radius = 2 }]
lane = [{ name = "low", route = [[0, 0]], towers = [[-10, -2]] }, { name = "high", route = [[-8, 6], [0, 6]], towers = [[-13, 7]] }]
camp = [{ at = [-9, -8], units = ["wolf", "golem"], first_ms = 0, respawn_ms = 5000 }, { at = [0, -8], units = ["dragon"], first_ms = 0, respawn_ms = 5000 }]
[battle]
fountain = [-20, -8]
fountain_radius = 2
core = [-17, 0]
core_unit = "light_core"
tower_unit = "light_tower"
wave = ["footman", "archer"]
siege = "catapult"
siege_every = 2
first_wave_ms = 100
wave_interval_ms = 15000
breach_pct = 60
start_gold = 3000
start_level = 12
gold_per_second = 50
experience_per_second = 100
respawn_ms = 2000
respawn_per_level_ms = 0
recall_ms = 500
surrender_from_ms = 20000
)";

protocol::Order random_order(const sim::World& world, Random& random) {
  using protocol::Verb;
  constexpr std::array usual{Verb::move, Verb::cast, Verb::cast, Verb::learn};
  const auto any_verb = static_cast<Verb>(random.below(static_cast<int>(Verb::back) + 1));
  protocol::Order order{random.below(8) == 0 ? any_verb : usual[random.below(usual.size())],
                        Angle::wrapped(static_cast<int>(random.below(Angle::per_turn))),
                        static_cast<std::uint8_t>(random.below(protocol::cast_slots)),
                        static_cast<std::uint8_t>(random.next())};
  if (order.verb == Verb::learn) order.slot = static_cast<std::uint8_t>(order.slot % protocol::skill_slots);
  if (random.below(2) == 0) order.target = static_cast<std::uint32_t>(random.below(world.next_id + 1));
  order.view_delay = Ticks(random.below(protocol::max_view_delay.count() + 1));
  order.x_dm = static_cast<std::int16_t>(random.next());
  return order;
}

}  // namespace

const content::LoadedMap& map_named(const std::string& name) {
  static std::map<std::string, content::LoadedMap> maps;
  const auto read = [](const std::filesystem::path& path, std::size_t max_bytes) {
    return path.stem() == "skirmish" ? skirmish_map : os::read_file(path, max_bytes);
  };
  if (!maps.contains(name))
    maps.emplace(name,
                 content::load_map(name == "skirmish" ? "skirmish.toml" : name, os::asset_directory(), read));
  return maps.at(name);
}

protocol::Frame random_frame(const sim::World& world, Random& random) {
  protocol::Frame frame;
  for (const sim::Hero& hero : world.heroes) {
    const bool is_a_bots = hero.bot_level > 0 && hero.presence != sim::Presence::away;
    if (is_a_bots || random.below(2) == 0) continue;
    const Ticks offset{static_cast<std::int32_t>(random.below(ticks_per_frame))};
    frame.commands.push_back({hero.seat, world.frame + 1, offset, random_order(world, random)});
  }
  std::ranges::sort(frame.commands, protocol::runs_before);
  require(protocol::is_well_formed(frame, world.heroes.size()), "a random frame is well formed");
  return frame;
}

void watch(const sim::World& world, const sim::Rules& rules) {
  view::Choices choices;
  view::SpectatorView watcher(world, rules, choices, Time{0});
  view::Picture last;
  for (std::size_t seat = 0; seat == 0 || seat < world.heroes.size(); ++seat) {
    choices.viewpoint = {static_cast<Seat>(seat), seat % 3 == 2 ? sim::Team::neutral : sim::Team::blue};
    view::Picture picture;
    watcher.draw(picture, last);
    require(index_of(picture.own.seat) == seat, "a spectator follows the chosen hero");
    last = std::move(picture);
  }
}

void play(sim::World& world, const sim::Rules& rules, int frames, Random& random,
          const tuning::Tuning& tuning) {
  const auto now = [&] { return std::chrono::ceil<Time>(world.now()); };
  const view::Choices choices{
      .mode = static_cast<tuning::Mode>(random.below(tuning::mode_names.size())),
      .strategy = static_cast<tuning::Strategy>(random.below(tuning::strategy_names.size())),
      .tuning = tuning,
      .all_modes = false};
  view::PlayerView maker(world, rules, static_cast<Seat>(random.below(world.heroes.size())), choices, now());
  sim::FrameReport report;
  view::Picture last;
  for (int frame = 0; frame <= frames; ++frame) {
    if (frame > 0) {
      sim::run_frame(world, rules, random_frame(world, random), report);
      maker.frame_ran(report, now());
    }
    // A picture costs more than a frame.
    if (frame > 1 && frame % 4 != 0) continue;
    view::Picture next{.time = now() + std::chrono::milliseconds{10}};
    maker.draw(next, last, next.time + std::chrono::milliseconds{50});
    for (const scene::Figure& figure : view::scene_of(next).figures)
      require(glm::length(figure.position) < 2000, "a figure is drawn at a place near the map");
    last = std::move(next);
  }
}

}  // namespace forestep::fuzz
