// All that is TOML. An input is a letter that says what kind of file follows, and the file; the other files
// of a match are ours.

#include "client/storage/settings.hpp"
#include "shared/content/map_file.hpp"
#include "shared/core/hash.hpp"
#include "shared/sim/snapshot.hpp"
#include "tests/fuzz/games.hpp"
#include "tests/fuzz/target.hpp"

namespace forestep::fuzz::files {
namespace {

enum Letter : std::uint8_t {
  whole_bundle = 'b',
  hero_file = 'h',
  items_file = 'i',
  map_file = 'm',
  settings_file = 's',
  tuning_file = 't',
  units_file = 'u',
};

/// Whatever the files say, the match runs, and its snapshots are accepted.
void run_bundle(const content::Bundle& bundle, Random random) {
  const sim::Rules rules = content::parse_rules(bundle);
  sim::World world = sim::new_world(rules, std::vector<sim::Pick>(1), 3, random.next());
  if (random.below(4) == 0) {
    world.frame = protocol::max_match_frames - 200;
    sim::for_each_living(world, [&](sim::Unit& unit) { unit.mover.now = world.now(); });
  }
  for (int spells = random.below(16) == 0 ? 12 : 1; spells > 0; --spells) {
    play(world, rules, 16, random);
    const Bytes snapshot = to_bytes(world);
    if (rules.has(sim::Change::bounded_worlds) || snapshot.size() <= protocol::max_snapshot_bytes)
      must_accept([&] { return sim::read_snapshot(snapshot, rules); });
  }
}

content::Bundle bundle_with(Letter letter, const content::TextFile& file) {
  content::Bundle bundle = map_named("skirmish").bundle;
  if (letter == units_file) bundle.units = file;
  if (letter == items_file) bundle.items = file;
  if (letter == hero_file) {
    // As the only hero, every seat plays it.
    std::string& map = bundle.map.text;
    const std::size_t start = map.find("heroes = ");
    map.replace(start, map.find('\n', start) - start, "hero = 'fuzz'");
    bundle.heroes = {file};
  }
  if (letter == map_file) {
    const content::NamedFiles named = content::files_named_by(bundle.map = file);
    bundle.heroes.resize(named.heroes.size(), map_named("yard").bundle.heroes.front());
    if (!named.units) bundle.units = bundle.items = std::nullopt;
  }
  return bundle;
}

void run_tuning(const content::TextFile& file, Random random) {
  const tuning::Tuning tuning = tuning::parse_tuning(file);
  require(must_accept([&] {
            return tuning::parse_tuning({"", tuning::format_tuning(tuning)});
          }) == tuning,
          "a tuning reads back the same");
  const sim::Rules& rules = map_named("yard").rules;
  sim::World world = sim::new_world(rules, 2, 1);
  play(world, rules, 16, random, tuning);
}

void run_settings(const content::TextFile& file) {
  const storage::Settings values = storage::parse_settings(file);
  require(must_accept([&] {
            return storage::parse_settings({"", storage::format_settings(values)});
          }) == values,
          "settings read back the same");
}

void run(ByteView input) {
  if (input.empty()) return;
  const auto letter = static_cast<Letter>(input.front());
  const content::TextFile file{"fuzz.toml", as_text(input.subspan(1))};
  const Random random{hash_bytes(input)};
  switch (letter) {
    case whole_bundle: return run_bundle(content::read_bundle(input.subspan(1)), random);
    case settings_file: return run_settings(file);
    case tuning_file: return run_tuning(file, random);
    case hero_file:
    case items_file:
    case map_file:
    case units_file: return run_bundle(bundle_with(letter, file), random);
  }
}

std::vector<Bytes> seeds() {
  std::vector<Bytes> inputs;
  const auto add = [&](Letter letter, const std::string& text) {
    inputs.push_back(as_bytes(static_cast<char>(letter) + text));
  };
  for (const char* map : {"skirmish", "yard", "field", "duel", "arena"})
    add(map_file, map_named(map).bundle.map.text);
  const content::Bundle& skirmish = map_named("skirmish").bundle;
  for (const content::TextFile& hero : skirmish.heroes) add(hero_file, hero.text);
  add(hero_file, map_named("yard").bundle.heroes.front().text);
  add(units_file, skirmish.units->text);
  add(items_file, skirmish.items->text);
  add(whole_bundle, as_text(to_bytes(map_named("field").bundle)));
  add(tuning_file, tuning::format_tuning({}));
  add(settings_file, storage::format_settings({.name = "Ada \"Å\\\"",
                                               .recent_addresses = {"[::1]:7777"},
                                               .bindings = {{"attack", {"key:J", "pad:a"}}}}));
  return inputs;
}

const Registration registration{{"content", run, seeds, mutate_text, 240}};

}  // namespace
}  // namespace forestep::fuzz::files
