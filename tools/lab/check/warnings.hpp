#pragma once

#include <string>
#include <vector>

#include "shared/content/bundle.hpp"

namespace forestep::lab {

/// Finds what is legal in content but surely unmeant. Each function parses its file as the game would, into
/// `rules` where it takes them, and so throws BadInput for a fault.
class Warnings {
 public:
  explicit Warnings(std::vector<std::string>& lines) : lines_(lines) {}

  void about_map(const content::LoadedMap& map);
  void about_units(const content::TextFile& file);
  void about_items(const content::TextFile& file, sim::Rules& rules);
  /// `rules` has the items.
  void about_hero(const content::TextFile& file, sim::Rules& rules);

 private:
  void warn(const content::Table& table, std::string_view key, const std::string& cause);
  void about_unit(const content::Table& table, const sim::UnitRules& unit);
  void about_skill(const content::Table& table, const sim::SkillRules& skill, int ranks);
  void about_definitions(const content::Table& top);
  void about_times(const content::Table& table);
  void about_builds(const content::Table& hero, const sim::Rules& rules);

  std::vector<std::string>& lines_;
};

}  // namespace forestep::lab
