#pragma once

// What the lab's experiments have in common: the conditions, and the variants of tuning.

#include <filesystem>
#include <optional>

#include "client/tuning/tuning.hpp"
#include "shared/content/bundle.hpp"
#include "tools/lab/common/progress.hpp"
#include "tools/lab/common/seeds.hpp"
#include "tools/lab/common/standard_walk.hpp"

namespace forestep::lab {

inline constexpr double max_walk_seconds = 3600;

struct Conditions {
  content::Bundle bundle;
  tuning::Tuning tuning;  ///< its link is every player's
  std::vector<std::uint64_t> seeds;
  std::optional<input::Script> script;  ///< else each seed has its standard walk
  WalkStyle style;
  bool covers_recording = false;  ///< the standard walk goes on until a recorded link has been played whole
  bool fights = false;            ///< a bot plays for `style.seconds` instead, and only its fights are scored
  double pictures_per_second = 60;
  double unevenness = 0;
  double clock_rate = 1;
  bool beside_enemy = false;

  /// It always ends with a quit.
  [[nodiscard]] input::Script script_for(std::uint64_t seed) const;
};

struct NamedLink {
  std::string name;
  net::LinkSettings settings;
};

/// A profile's name or a link file, or `UP/DOWN` for two of them.
NamedLink parse_link(const std::string& text);

/// One tuning value, changed.
struct Variant {
  std::string label;  ///< empty for no change
  tuning::Tuning tuning;
};

/// `GROUP.KEY=A,B,C`: one variant for each value.
std::vector<Variant> parse_sweep(const std::string& text, const tuning::Tuning& base);

/// The tuning as it is, then with each switch of that group flipped.
std::vector<Variant> each_switch_flipped(std::string_view group, const tuning::Tuning& base);

/// What a command line asks of an experiment.
struct ExperimentPlan {
  Conditions conditions;
  std::vector<NamedLink> links;
  bool switches = false;
  std::string sweep;
  std::filesystem::path trace_folder;
  std::filesystem::path plot_folder;
  Progress progress = ignore_progress;

  /// The variants to run for the mode or strategy of that name.
  [[nodiscard]] std::vector<Variant> variants_for(std::string_view name, const NamedLink& link) const;
};

/// Writes `folder/name`, with all but letters, digits and `.` in the name as `-`. Makes the folder.
void write_result(const std::filesystem::path& folder, std::string name, std::string_view contents);

}  // namespace forestep::lab
