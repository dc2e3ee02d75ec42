#include "tools/lab/common/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/link_file.hpp"
#include "shared/os/files.hpp"
#include "tools/lab/common/flag_text.hpp"

namespace forestep::lab {
namespace {

constexpr std::size_t max_sweep_values = 100;

Variant with_parameter(const tuning::Tuning& base, std::size_t index, double value) {
  Variant variant{.tuning = base};
  const tuning::Parameter parameter = tuning::parameters_of(variant.tuning)[index];
  parameter.set(value);
  const std::string shown =
      parameter.is_switch() ? fmt::format("{}", value != 0) : fmt::format("{:g}", value);
  variant.label = fmt::format("{}={}", parameter.key, shown);
  return variant;
}

}  // namespace

input::Script Conditions::script_for(std::uint64_t seed) const {
  if (!script) {
    WalkStyle walk = style;
    for (const auto& recording : {tuning.link.up.recording, tuning.link.down.recording}) {
      if (!recording || !covers_recording) continue;
      const double seconds = std::chrono::duration<double>(recording->length).count();
      walk.seconds = std::max(walk.seconds, std::min(seconds, max_walk_seconds));
    }
    return standard_walk(seed, walk);
  }
  input::Script ended = *script;
  if (std::ranges::count(ended, input::ScriptAction::quit, &input::ScriptEvent::action) == 0) {
    const Duration end = ended.empty() ? Duration{0} : ended.back().time;
    ended.push_back({end + std::chrono::milliseconds{2500}, input::ScriptAction::quit});
  }
  return ended;
}

NamedLink parse_link(const std::string& text) {
  if (!net::names_a_link(text)) {
    // Paths have slashes too, so the one between two links is found by trying each.
    for (std::size_t slash = text.find('/'); slash != std::string::npos; slash = text.find('/', slash + 1)) {
      const std::string up = text.substr(0, slash);
      const std::string down = text.substr(slash + 1);
      // After a profile's name, it is the other half that is wrong, and the message should say so.
      const bool follows_profile = std::ranges::count(net::link_profiles(), up, &net::LinkProfile::name) > 0;
      if (net::names_a_link(up) && (follows_profile || net::names_a_link(down)))
        return {text, {net::open_link(up).up, net::open_link(down).down}};
    }
  }
  const net::LinkSettings link = net::open_link(text);
  return {std::string(net::name_of(link)), link};
}

std::vector<Variant> parse_sweep(const std::string& text, const tuning::Tuning& base) {
  const std::vector<std::string> sides = split(text, '=');
  tuning::Tuning scratch = base;
  const std::vector<tuning::Parameter> parameters = tuning::parameters_of(scratch);
  const auto parameter = std::ranges::find(parameters, sides.front(), [](const tuning::Parameter& row) {
    return fmt::format("{}.{}", row.group, row.key);
  });
  if (sides.size() != 2) throw BadInput("--sweep: write GROUP.KEY=A,B,C, such as own.blend_ms=50,100,200");
  if (parameter == parameters.end()) {
    throw BadInput(
        fmt::format("--sweep: no tuning value '{}'; `forestep-lab tuning` lists them", printable(sides[0])));
  }
  std::vector<Variant> variants;
  for (const std::string& word : split(sides[1], ',')) {
    const std::optional<double> value = word == "true" ? 1 : word == "false" ? 0 : number_in<double>(word);
    if (!value || !(*value >= parameter->least && *value <= parameter->most)) {
      throw BadInput(fmt::format("--sweep: '{}' is not a number from {:g} to {:g}", printable(word),
                                 parameter->least, parameter->most));
    }
    if (variants.size() == max_sweep_values)
      throw BadInput(fmt::format("--sweep: more than {} values", max_sweep_values));
    variants.push_back(with_parameter(base, parameter - parameters.begin(), *value));
  }
  return variants;
}

std::vector<Variant> each_switch_flipped(std::string_view group, const tuning::Tuning& base) {
  tuning::Tuning scratch = base;
  const std::vector<tuning::Parameter> parameters = tuning::parameters_of(scratch);
  std::vector<Variant> variants{{"", base}};
  for (std::size_t index = 0; index < parameters.size(); ++index) {
    const tuning::Parameter& parameter = parameters[index];
    if (parameter.group == group && parameter.is_switch())
      variants.push_back(with_parameter(base, index, 1 - parameter.get()));
  }
  return variants;
}

std::vector<Variant> ExperimentPlan::variants_for(std::string_view name, const NamedLink& link) const {
  tuning::Tuning base = conditions.tuning;
  base.link = link.settings;
  if (!sweep.empty()) return parse_sweep(sweep, base);
  if (switches) return each_switch_flipped(name, base);
  return {{"", base}};
}

void write_result(const std::filesystem::path& folder, std::string name, std::string_view contents) {
  std::ranges::replace_if(
      name, [](unsigned char letter) { return std::isalnum(letter) == 0 && letter != '.'; }, '-');
  // If the folder cannot be made, writing the file says why.
  std::error_code ignored;
  std::filesystem::create_directories(folder, ignored);
  os::write_file(folder / name, contents);
}

}  // namespace forestep::lab
