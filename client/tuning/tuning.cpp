#include "client/tuning/tuning.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/net/link_file.hpp"

namespace forestep::tuning {
namespace {

constexpr int tuning_format_version = 1;
constexpr std::string_view recording_key = "recording";

std::ptrdiff_t index_named(std::string_view name, std::span<const std::string_view> names,
                           std::string_view kind) {
  const auto found = std::ranges::find(names, name);
  if (found == names.end()) {
    throw BadInput(
        fmt::format("no {} named '{}'; there are {}", kind, printable(name), fmt::join(names, ", ")));
  }
  return found - names.begin();
}

void add_buffer_parameters(std::vector<Parameter>& parameters, std::string_view group,
                           presentation::BufferTuning& buffer) {
  parameters.insert(
      parameters.end(),
      {
          {group, "percentile", "The share of recent delays that the buffer waits for", &buffer.percentile, 0,
           100},
          {group, "window_s", "How far back the percentile looks", &buffer.window_s, 0.5, 16},
          {group, "dry_ms", "The buffer is this much too short on purpose", &buffer.dry_ms, 0, 100},
          {group, "forecast", "Size the buffer by a forecast from autocorrelation", &buffer.forecast},
      });
}

void add_link_parameters(std::vector<Parameter>& parameters, std::string_view group, net::LinkWay& way) {
  parameters.insert(
      parameters.end(),
      {
          {group, "delay_ms", "Delay in this direction", &way.delay_ms, 0, 1000},
          {group, "jitter_ms", "Uniform, either side of the delay", &way.jitter_ms, 0, 200},
          {group, "loss_pct", "Datagrams lost", &way.loss_pct, 0, 100},
          {group, "duplicate_pct", "Datagrams sent twice", &way.duplicate_pct, 0, 100},
          {group, "burst_ms", "Length of a burst in which everything is lost", &way.burst_ms, 0, 1000},
          {group, "burst_every_ms", "Mean time from one burst to the next", &way.burst_every_ms, 200, 10'000},
          {group, "spike_ms", "Length of a spike in which everything is held up", &way.spike_ms, 0, 1000},
          {group, "spike_every_ms", "Exact time from one spike to the next", &way.spike_every_ms, 200,
           10'000},
          {group, "stall_ms", "The longest of the random stalls, most of which are brief", &way.stall_ms, 0,
           10'000},
          {group, "stall_every_ms", "Mean time from one stall's end to the next", &way.stall_every_ms, 20,
           10'000},
          {group, "rate_kbit_s", "What the line carries, with headers; 0 for no limit", &way.rate_kbit_s, 0,
           100'000},
          {group, "queue_ms", "A datagram that finds a longer queue is dropped; 0 for no limit",
           &way.queue_ms, 0, 10'000},
          {group, "mtu_bytes", "A larger datagram, with its headers, is dropped; 0 for no limit",
           &way.mtu_bytes, 0, 1500},
      });
}

/// A link's group may name a link file, from the tuning file's own folder.
void read_recording(const content::Table& table, const std::string& tuning_path,
                    net::LinkWay net::LinkSettings::*way, net::LinkSettings& link) {
  constexpr std::size_t max_path_bytes = 4096;
  if (!table.has(recording_key)) return;
  const std::filesystem::path path =
      std::filesystem::path(tuning_path).parent_path() / table.text(recording_key, max_path_bytes);
  try {
    link.*way = net::read_link_file(path.string()).*way;
  } catch (const BadInput& fault) {
    table.fail(recording_key, fault.what());
  }
}

std::string recording_line(const net::LinkWay& way) {
  if (!way.recording) return {};
  std::string escaped;
  for (const char letter : way.recording->path) {
    if (letter == '"' || letter == '\\') escaped += '\\';
    escaped += letter;
  }
  return fmt::format("{} = \"{}\"  # The link file that the values below add to\n", recording_key,
                     printable(escaped, std::string::npos));
}

/// Null for a group that is not a link's.
net::LinkWay net::LinkSettings::*way_of(std::string_view group) {
  if (group == "link_up") return &net::LinkSettings::up;
  return group == "link_down" ? &net::LinkSettings::down : nullptr;
}

}  // namespace

Mode mode_named(std::string_view name) {
  return static_cast<Mode>(index_named(name, mode_names, "prediction mode"));
}

Strategy strategy_named(std::string_view name) {
  return static_cast<Strategy>(index_named(name, strategy_names, "strategy"));
}

double Parameter::get() const {
  return std::visit([](const auto* place) { return static_cast<double>(*place); }, value);
}

void Parameter::set(double number) const {
  std::visit([&]<class T>(T* place) { *place = static_cast<T>(std::clamp(number, least, most)); }, value);
}

std::vector<Parameter> parameters_of(Tuning& tuning) {
  presentation::OwnTuning& own = tuning.own;
  presentation::ClockTuning& clock = tuning.clock;
  presentation::RemoteTuning& remote = tuning.remote;
  std::vector<Parameter> parameters{
      {"own", "blend_ms", "Time constant of the blend from R toward Q", &own.blend_ms, 0, 1000},
      {"own", "turn_deg_per_s", "How fast the drawn hero turns", &own.turn_degrees_per_second, 90, 3600},
      {"own", "snap_m", "A larger error is not blended", &own.snap_m, 0.5, 20},
      {"own", "horizon_ms", "Further ahead of the logic than this, the hero waits", &own.horizon_ms, 200,
       3000},
      {"own", "repeat_commands", "Off, each command is sent only once", &tuning.repeat_commands},
      {"threshold", "distance_m", "Beyond this R is pulled toward L", &own.threshold_m, 0, 5},
      {"threshold", "blend_ms", "Time constant of that pull", &own.threshold_blend_ms, 0, 1000},
      {"classic", "skill_correction", "Correct Q when a lock ends; in exact, hold Q in a stun",
       &own.skill_correction},
      {"classic", "rollback_correction", "Correct Q when a stick command is confirmed",
       &own.rollback_correction},
      {"exact", "timed_commands", "Commands act at their own moment inside a frame", &own.timed_commands},
      {"exact", "anticipate_casts", "Show an own cast's lock, dash and wind-up at once",
       &own.anticipate_casts},
      {"exact", "adaptive_margin", "Stamp later on a link with jitter and loss", &clock.adaptive_margin},
      {"exact", "predict_walls", "Prediction knows walls, water and ledges", &own.predict_walls},
      {"exact", "margin_jitter_share", "Of the way up's 90th percentile over its median",
       &clock.margin_jitter_share, 0, 3},
      {"exact", "margin_per_loss_ms", "More margin for each per cent lost", &clock.margin_per_loss_ms, 0, 3},
      {"reckoning", "blend_ms", "Time constant of the blend to a new sample", &remote.reckoning_blend_ms, 0,
       500},
      {"buffered", "mean_velocity", "Steer by the mean of this velocity and the next", &remote.mean_velocity},
  };
  add_buffer_parameters(parameters, "buffered", remote.buffered);
  parameters.insert(
      parameters.end(),
      {
          {"hybrid", "movement_prediction", "Extrapolate by the unit's last command",
           &remote.movement_prediction},
          {"hybrid", "environment_adaptation", "Respect walls, water and ledges",
           &remote.environment_adaptation},
          {"hybrid", "forced_correction", "Force the position past an error or age limit",
           &remote.forced_correction},
          {"hybrid", "path_sync", "Draw known motion on its true path", &remote.path_sync},
          {"hybrid", "blend_ms", "Time constant of the blend back", &remote.hybrid_blend_ms, 0, 500},
          {"hybrid", "max_error_m", "A larger error is forced, not blended", &remote.max_error_m, 0.1, 10},
          {"hybrid", "max_age_ms", "No sample is extrapolated for longer", &remote.max_age_ms, 0, 2000},
          {"hybrid", "turn_deg_per_s", "How fast an extrapolated unit turns", &remote.turn_degrees_per_second,
           90, 3600},
      });
  add_buffer_parameters(parameters, "hybrid", remote.hybrid);
  add_link_parameters(parameters, "link_up", tuning.link.up);
  add_link_parameters(parameters, "link_down", tuning.link.down);
  return parameters;
}

std::vector<std::string_view> groups_of(const std::vector<Parameter>& parameters) {
  std::vector<std::string_view> groups;
  for (const Parameter& parameter : parameters) {
    if (groups.empty() || groups.back() != parameter.group) groups.push_back(parameter.group);
  }
  return groups;
}

Tuning parse_tuning(const content::TextFile& file) {
  Tuning tuning;
  const std::vector<Parameter> parameters = parameters_of(tuning);
  const std::vector<std::string_view> groups = groups_of(parameters);
  const content::Table top(file, tuning_format_version);
  top.allow_only(groups);
  for (const std::string_view group : groups) {
    if (!top.has(group)) continue;
    const content::Table table = top.table(group);
    std::vector<std::string_view> keys;
    if (const auto way = way_of(group)) {
      keys.push_back(recording_key);
      read_recording(table, file.name, way, tuning.link);
    }
    for (const Parameter& parameter : parameters) {
      if (parameter.group != group) continue;
      keys.push_back(parameter.key);
      if (!table.has(parameter.key)) continue;
      parameter.set(parameter.is_switch() ? static_cast<double>(table.boolean(parameter.key))
                                          : table.number(parameter.key, parameter.least, parameter.most));
    }
    table.allow_only(keys);
  }
  return tuning;
}

std::string format_tuning(Tuning tuning) {
  std::string text =
      fmt::format("# Tuning and link values for --tuning.\nversion = {}\n", tuning_format_version);
  std::string_view group;
  for (const Parameter& parameter : parameters_of(tuning)) {
    if (std::exchange(group, parameter.group) != parameter.group) {
      text += fmt::format("\n[{}]\n", group);
      if (const auto way = way_of(group)) text += recording_line(tuning.link.*way);
    }
    const std::string value =
        std::visit([](const auto* place) { return fmt::to_string(*place); }, parameter.value);
    text += fmt::format("{} = {}  # {}\n", parameter.key, value, parameter.help);
  }
  return text;
}

}  // namespace forestep::tuning
