#include "tools/lab/desync/desync.hpp"

#include <fmt/format.h>

#include "shared/content/bundle.hpp"
#include "shared/content/desync_report.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/hash.hpp"
#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/replay/playback.hpp"
#include "shared/sim/dump.hpp"
#include "shared/sim/snapshot.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::lab {
namespace {

constexpr std::size_t max_desync_files = 2 * max_seats;

/// A, B, C...: players' names may be alike, and two reports may be one seat's.
std::string letter_of(std::size_t report) {
  return {static_cast<char>('A' + report)};
}

bool is_replay(const std::string& file) {
  return file.ends_with(replay::file_extension);
}

content::DesyncReport read_report(const std::string& file) {
  return content::parse_desync_report(os::read_file(file, content::max_desync_report_bytes), file);
}

/// The world that the replay's frames give on this machine, at the frame of `beside`.
content::DesyncReport played_again(const std::string& file, const content::DesyncReport& beside) {
  const FrameNumber frame = beside.frame;
  replay::Playback playback(read_replay(file));
  const replay::Replay& played = playback.replay();
  if (frame < played.opening_frame() || frame > played.last_frame()) {
    throw BadInput(fmt::format("{}: it has frames {} to {}, and not the report's frame {}", printable(file),
                               played.opening_frame(), played.last_frame(), frame));
  }
  while (playback.frame() < frame) playback.step();
  // A spectator's report has no name in it either, so this is only a doubt.
  const bool has_player = std::ranges::count(played.setup.names, beside.player) > 0;
  return {
      .player = has_player ? "(played again)" : fmt::format("(another match? it has no '{}')", beside.player),
      .frame = frame,
      .content = played.setup.content,
      .world = to_bytes(playback.world())};
}

/// Adds the report's row. What is wrong with its content or its world is a clue, not a reason to stop.
sim::Dump open_desync_report(const std::string& file, const content::DesyncReport& report,
                             ReportTable& reports) {
  const std::optional<sim::World> world = content::world_of(report);
  if (!world) throw BadInput(fmt::format("{}: its world is damaged or cut short", printable(file)));
  sim::Rules rules;
  std::string state = "sound";
  try {
    rules = content::parse_rules(content::read_bundle(report.content));
    sim::read_snapshot(report.world, rules);
  } catch (const BadInput& fault) {
    state = fault.what();
  }
  const std::uint32_t seconds = report.frame / frames_per_second;
  reports.rows.push_back({letter_of(reports.rows.size()), file, report.player, std::monostate{},
                          static_cast<double>(report.frame),
                          fmt::format("{}:{:02}", seconds / 60, seconds % 60),
                          fmt::format("{:016x}", hash_bytes(report.world)), state});
  if (!is_replay(file)) reports.rows.back()[3] = static_cast<double>(index_of(report.seat));
  return sim::dump_of(*world, rules);
}

ReportTable dump_table(const sim::Dump& dump) {
  ReportTable table{"dump", {{"unit"}, {"field"}, {"value"}}};
  for (const sim::DumpPart& part : dump) {
    for (const sim::DumpPart::Field& field : part.fields)
      table.rows.push_back({part.title(), field.path, field.value});
  }
  return table;
}

ReportTable differences_table(const std::vector<content::DesyncReport>& reports,
                              const std::vector<sim::Dump>& dumps) {
  std::vector<sim::Difference> differences = sim::differences_between(dumps);
  sim::Difference content{"content", "hash"};
  ReportTable table{"differences", {{"frame"}, {"unit"}, {"field"}}};
  for (const content::DesyncReport& report : reports) {
    table.columns.push_back({letter_of(content.values.size())});
    content.values.push_back(fmt::format("{:016x}", hash_bytes(report.content)));
  }
  if (std::ranges::count(content.values, content.values.front()) != std::ssize(reports))
    differences.insert(differences.begin(), content);
  for (const sim::Difference& difference : differences) {
    std::vector<ReportTable::Cell> row{static_cast<double>(reports.front().frame), difference.unit,
                                       difference.field};
    for (const std::string& value : difference.values) row.emplace_back(value);
    table.rows.push_back(std::move(row));
  }
  return table;
}

}  // namespace

Report desync_report(const std::vector<std::string>& files) {
  if (files.empty() || files.size() > max_desync_files)
    throw BadInput(fmt::format("give 1 to {} desync reports", max_desync_files));
  ReportTable listed{"reports",
                     {{"report"}, {"file"}, {"player"}, {"seat"}, {"frame"}, {"time"}, {"hash"}, {"state"}}};
  std::vector<content::DesyncReport> reports;
  std::vector<sim::Dump> dumps;
  const auto first = std::ranges::find_if_not(files, is_replay);
  if (first == files.end()) throw BadInput("a replay needs a desync report beside it, to name the frame");
  const content::DesyncReport lead = read_report(*first);
  const FrameNumber frame = lead.frame;
  for (const std::string& file : files) {
    if (is_replay(file)) {
      reports.push_back(played_again(file, lead));
    } else {
      reports.push_back(file == *first ? lead : read_report(file));
    }
    if (reports.back().frame != frame) {
      throw BadInput(
          fmt::format("{} is of frame {} and {} of frame {}; only reports of one frame can be compared",
                      printable(*first), frame, printable(file), reports.back().frame));
    }
    dumps.push_back(open_desync_report(file, reports.back(), listed));
  }
  return {listed, files.size() == 1 ? dump_table(dumps.front()) : differences_table(reports, dumps)};
}

}  // namespace forestep::lab
