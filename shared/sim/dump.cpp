#include "shared/sim/dump.hpp"

#include <fmt/format.h>

#include <cstdlib>
#include <map>

#include "shared/sim/snapshot_fields.hpp"

namespace forestep::sim {
namespace {

constexpr const char* absent = "absent";

/// Seven decimals tell any two apart.
std::string value_text(Fixed value) {
  const std::int64_t size = std::abs(std::int64_t{value.raw});
  return fmt::format("{}{}.{:07}", value.raw < 0 ? "-" : "", size / Fixed::one,
                     size % Fixed::one * 10'000'000 / Fixed::one);
}

std::string value_text(Angle angle) {
  return std::to_string(angle.steps);
}

std::string value_text(Ticks time) {
  return time == never ? "never" : std::to_string(time.count());
}

std::string value_text(bool value) {
  return value ? "true" : "false";
}

std::string value_text(Team team) {
  constexpr std::array names{"blue", "orange", "neutral"};
  return index_of(team) < names.size() ? names[index_of(team)] : std::to_string(index_of(team));
}

template <class T>
  requires std::is_integral_v<T> || std::is_enum_v<T>
std::string value_text(T value) {
  if constexpr (std::is_enum_v<T>) {
    return std::to_string(static_cast<std::underlying_type_t<T>>(value));
  } else {
    return std::to_string(value);
  }
}

void add_fields(const auto& whole, const FieldPath& start, std::uint32_t version,
                std::vector<DumpPart::Field>& fields) {
  walk_fields(
      whole, start,
      [&]<class T>(const T& value, const FieldPath& path) {
        if constexpr (std::is_same_v<T, Stats>) {
          for (std::size_t stat = 0; stat < sizes_in(version).stats; ++stat)
            fields.push_back(
                {fmt::format("{}.{}", path.text(), stat_names[stat]), value_text(value.values[stat])});
          return false;
        } else if constexpr (requires { value_text(value); }) {
          fields.push_back({path.text(), value_text(value)});
          return false;
        } else if constexpr (IsOptional<T>) {
          if (!value) fields.push_back({path.text(), "none"});
        } else if constexpr (requires { value.capacity(); }) {
          fields.push_back({path.text() + ".count", value_text(value.size())});
        }
        return true;
      },
      version);
}

class Dumper {
 public:
  explicit Dumper(const Rules& rules) : rules_(rules) {}

  Dump dump(const World& world) && {
    parts_.push_back({"world"});
    for_each_field(world, version_, [this](const char* name, const auto& field) { this->add(name, field); });
    return std::move(parts_);
  }

 private:
  void add(const char* name, const auto& field) {
    add_fields(field, {nullptr, name}, version_, parts_.front().fields);
  }

  /// Things go by their ids where they have them, so that one which is missing does not shift the rest.
  template <HasFields Thing>
  void add(const char* name, const std::vector<Thing>& things) {
    constexpr bool has_id = requires(Thing thing) { thing.id; } && !std::is_same_v<Thing, Hero>;
    std::map<std::size_t, int> uses;
    std::string order;
    bool rises = true;
    for (std::size_t index = 0; index < things.size(); ++index) {
      std::size_t number = index;
      if constexpr (has_id) number = static_cast<std::size_t>(things[index].id);
      rises = rises && (uses.empty() || uses.rbegin()->first < number);
      order += fmt::format("{}{}", order.empty() ? "" : " ", number);
      DumpPart part = heading_of(things[index]);
      part.key += fmt::format(" {}", number);
      if (const int use = ++uses[number]; use > 1) part.key += fmt::format(" #{}", use);
      add_fields(things[index], {}, version_, part.fields);
      parts_.push_back(std::move(part));
    }
    parts_.front().fields.push_back({fmt::format("{}.count", name), value_text(things.size())});
    if (!rises) parts_.front().fields.push_back({fmt::format("{}.order", name), order});
  }

  static std::string type_name(const std::vector<UnitRules>& types, std::uint8_t type) {
    return type < types.size() ? types[type].name : "";
  }

  [[nodiscard]] std::string skill_name(const Origin& origin) const {
    const std::vector<UnitRules>& types = is_hero(origin.caster) ? rules_.heroes : rules_.creatures;
    const bool is_known = origin.status_skill ? *origin.status_skill < rules_.skills.size()
                                              : origin.slot < protocol::cast_slots;
    if (origin.type >= types.size() || !is_known) return "";
    return fmt::format("{}'s {}", types[origin.type].name, origin.skill(rules_).name);
  }

  static DumpPart heading_of(const TeamGold& /*sample*/) { return {"gold"}; }
  [[nodiscard]] DumpPart heading_of(const Hero& hero) const {
    return {"hero", type_name(rules_.heroes, hero.type)};
  }
  [[nodiscard]] DumpPart heading_of(const Creature& creature) const {
    return {"creature", type_name(rules_.creatures, creature.type)};
  }
  [[nodiscard]] DumpPart heading_of(const Missile& missile) const {
    return {"missile", skill_name(missile.origin)};
  }
  [[nodiscard]] DumpPart heading_of(const Area& area) const { return {"area", skill_name(area.origin)}; }
  static DumpPart heading_of(const Walker& walker) {
    return {"walker", walker.is_patrol ? "patrol" : "courier"};
  }
  static DumpPart heading_of(const Obstacle&) { return {"body of unit"}; }

  const Rules& rules_;
  std::uint32_t version_ = newest_version;
  Dump parts_;
};

/// A row for each key, in the order of first appearance, with each list's item of that key or null.
template <class Item>
std::vector<std::vector<const Item*>> side_by_side(const std::vector<const std::vector<Item>*>& lists,
                                                   std::string Item::*key) {
  std::vector<std::vector<const Item*>> rows;
  std::map<std::string_view, std::size_t> row_of;
  for (std::size_t column = 0; column < lists.size(); ++column) {
    if (lists[column] == nullptr) continue;
    for (const Item& item : *lists[column]) {
      const auto [entry, is_new] = row_of.try_emplace(item.*key, rows.size());
      if (is_new) rows.emplace_back(lists.size());
      rows[entry->second][column] = &item;
    }
  }
  return rows;
}

const auto& first_in(const auto& row) {
  return **std::ranges::find_if(row, [](const auto* item) { return item != nullptr; });
}

void compare_parts(const std::vector<const DumpPart*>& parts, std::vector<Difference>& differences) {
  const std::string unit = first_in(parts).title();
  std::vector<const std::vector<DumpPart::Field>*> lists;
  Difference exists{unit, "exists"};
  for (const DumpPart* part : parts) {
    lists.push_back(part != nullptr ? &part->fields : nullptr);
    exists.values.push_back(value_text(part != nullptr));
  }
  if (std::ranges::count(parts, nullptr) > 0) differences.push_back(exists);

  for (const auto& row : side_by_side(lists, &DumpPart::Field::path)) {
    Difference difference{unit, first_in(row).path};
    bool differs = false;
    for (std::size_t column = 0; column < row.size(); ++column) {
      difference.values.push_back(row[column] != nullptr ? row[column]->value : absent);
      differs = differs || (parts[column] != nullptr && difference.values.back() != first_in(row).value);
    }
    if (differs) differences.push_back(std::move(difference));
  }
}

}  // namespace

Dump dump_of(const World& world, const Rules& rules) {
  return Dumper(rules).dump(world);
}

std::vector<Difference> differences_between(std::span<const Dump> dumps) {
  std::vector<const Dump*> lists;
  for (const Dump& dump : dumps) lists.push_back(&dump);
  std::vector<Difference> differences;
  for (const auto& parts : side_by_side(lists, &DumpPart::key)) compare_parts(parts, differences);
  return differences;
}

}  // namespace forestep::sim
