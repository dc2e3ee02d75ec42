#pragma once

#include "shared/content/toml_table.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::content {

/// What the skills and triggers of one file can name. Its statuses, skills and summons go into the rules'
/// lists.
class Scope {
 public:
  /// Reads the file's `[[status]]` and `[[summon]]` tables. The rules must outlive it.
  Scope(const Table& top, sim::Rules& rules);

  /// Of the status or the summon that the key names.
  [[nodiscard]] std::uint8_t status_at(const Table& table, std::string_view key) const;
  [[nodiscard]] std::uint8_t summon_at(const Table& table, std::string_view key) const;

  /// Those of its `[[status]]` tables that are innate.
  [[nodiscard]] std::vector<std::uint8_t> innate() const;
  /// An innate status from a `passive` table, a skill for the slot, or both. They take their name and icon
  /// from `like` if they have none.
  std::uint8_t add_innate(const std::optional<Table>& passive, const std::optional<Table>& skill, int slot,
                          const sim::StatusRules& like = {});

 private:
  void fill(const Table& table, sim::StatusRules& status, std::vector<std::string_view> more_keys);
  sim::Trigger parse_trigger(const Table& table, const sim::StatusRules& status);
  std::uint8_t add_skill(const Table& table, sim::SkillRules skill);

  sim::Rules& rules_;
  std::vector<std::string> status_keys_;
  std::vector<std::string> summon_keys_;
  std::size_t first_status_;
  std::size_t first_summon_;
};

}  // namespace forestep::content
