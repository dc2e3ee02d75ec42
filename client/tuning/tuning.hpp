#pragma once

#include <array>
#include <string_view>
#include <variant>
#include <vector>

#include "client/presentation/netcode/relay_clock.hpp"
#include "client/presentation/own_hero.hpp"
#include "client/presentation/strategies.hpp"
#include "shared/content/toml_table.hpp"
#include "shared/net/link.hpp"

namespace forestep::tuning {

/// How the own hero is shown.
enum class Mode { off, threshold, classic, exact };
inline constexpr std::array<std::string_view, 4> mode_names{"off", "threshold", "classic", "exact"};

using presentation::Strategy;
inline constexpr std::array<std::string_view, 4> strategy_names{"naive", "reckoning", "buffered", "hybrid"};

inline constexpr std::array<std::string_view, 10> cause_names{
    "frame timing",     "lost or late command", "skill lock",  "collision", "another player",
    "water or a ledge", "change of speed",      "late frames", "rounding",  "unknown"};

constexpr std::string_view name_of(Mode mode) {
  return mode_names[static_cast<std::size_t>(mode)];
}

constexpr std::string_view name_of(Strategy strategy) {
  return strategy_names[static_cast<std::size_t>(strategy)];
}

constexpr std::string_view name_of(presentation::Cause cause) {
  return cause_names[static_cast<std::size_t>(cause)];
}

/// Throw BadInput, listing the names, if there is no such one.
Mode mode_named(std::string_view name);
Strategy strategy_named(std::string_view name);

/// Every value that can be changed while a match runs. None of them can change the simulation.
struct Tuning {
  presentation::OwnTuning own;
  presentation::ClockTuning clock;
  presentation::RemoteTuning remote;
  bool repeat_commands = true;
  net::LinkSettings link;  ///< whoever owns the connection applies it

  bool operator==(const Tuning&) const = default;
};

/// One row of the table that sliders, files and the lab's sweeps all go by.
struct Parameter {
  std::string_view group;  ///< its table in a file
  std::string_view key;
  std::string_view help;
  std::variant<bool*, float*, double*> value;
  double least = 0;
  double most = 1;

  [[nodiscard]] bool is_switch() const { return std::holds_alternative<bool*>(value); }
  [[nodiscard]] double get() const;
  void set(double number) const;
};

/// The rows point into `tuning`, group by group.
std::vector<Parameter> parameters_of(Tuning& tuning);
std::vector<std::string_view> groups_of(const std::vector<Parameter>& parameters);

/// What the file leaves out keeps its default, and a link file that it names is read.
/// Throws BadInput with the line and the cause.
Tuning parse_tuning(const content::TextFile& file);
std::string format_tuning(Tuning tuning);

}  // namespace forestep::tuning
