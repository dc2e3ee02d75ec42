#include "shared/content/desync_report.hpp"

#include <fmt/format.h>

#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::content {
namespace {

constexpr std::string_view desync_magic = "FSDESYNC";

/// Of the report's own fields. Those of its content and its world go by the rules version in the content.
constexpr std::uint32_t desync_format_version = 1;

constexpr std::size_t max_player_bytes = 200;

}  // namespace

std::optional<sim::World> world_of(const DesyncReport& report) {
  const Bundle bundle = from_bytes<Bundle>(report.content).value_or(Bundle{});
  return from_bytes(report.world, sim::World{.rules_version = bundle.rules_version});
}

std::string format_desync_report(const DesyncReport& report) {
  Bytes bytes = to_bytes(desync_format_version);
  const Bytes fields = to_bytes(report);
  bytes.insert(bytes.end(), fields.begin(), fields.end());
  return std::string(desync_magic) + std::string(bytes.begin(), bytes.end());
}

DesyncReport parse_desync_report(std::string_view contents, std::string_view file_name) {
  const auto require = [&](bool holds, std::string_view cause) {
    if (!holds) throw BadInput(fmt::format("{}: {}", printable(file_name), cause));
  };
  require(contents.starts_with(desync_magic), "not a desync report");
  require(contents.size() <= max_desync_report_bytes,
          fmt::format("larger than the limit of {} bytes", max_desync_report_bytes));
  const Bytes bytes(contents.begin() + desync_magic.size(), contents.end());
  ByteReader reader(bytes);
  std::uint32_t version = 0;
  reader.read(version);
  require(version <= desync_format_version,
          fmt::format("version {} is from a newer Forestep; this one reads up to {}", version,
                      desync_format_version));
  DesyncReport report;
  reader.read(report);
  require(reader.ok() && reader.at_end() && version > 0 && index_of(report.seat) < max_seats &&
              report.player.size() <= max_player_bytes,
          "the report is damaged or cut short");
  return report;
}

}  // namespace forestep::content
