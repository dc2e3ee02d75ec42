#include "tools/lab/verify/verify.hpp"

#include <fmt/format.h>

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"
#include "shared/replay/playback.hpp"

namespace forestep::lab {
namespace {

std::string team_name(sim::Team team) {
  return team == sim::Team::blue ? "blue" : team == sim::Team::orange ? "orange" : "none";
}

std::string ending_name(replay::Ending ending) {
  return ending == replay::Ending::whole     ? "whole"
         : ending == replay::Ending::cut_off ? "cut off"
                                             : "damaged";
}

ReportTable::Cell count_cell(std::size_t count) {
  return static_cast<double>(count);
}

ReportTable file_table(const replay::Replay& replay) {
  return {"file",
          {{"format"}, {"rules"}, {"ending"}, {"sight_of"}},
          {{count_cell(replay.format_version), count_cell(replay.rules_version), ending_name(replay.ending),
            replay.sight ? ReportTable::Cell(replay.setup.names[index_of(replay.sight->seat)])
                         : ReportTable::Cell()}}};
}

ReportTable match_table(const replay::Playback& playback) {
  const replay::Replay& replay = playback.replay();
  const sim::World& world = playback.world();
  return {
      "match",
      {{"room"}, {"map"}, {"players"}, {"first_frame"}, {"last_frame"}, {"seconds", 1}, {"winner"}},
      {{replay.setup.room, printable(playback.rules().map_name), count_cell(replay.setup.names.size()),
        count_cell(replay.opening_frame() + 1), count_cell(replay.last_frame()),
        static_cast<double>(replay.frames.size()) / frames_per_second,
        world.winner ? ReportTable::Cell(team_name(*world.winner) + (world.surrendered ? " (surrender)" : ""))
                     : ReportTable::Cell()}}};
}

ReportTable heroes_table(const replay::Playback& playback) {
  const std::vector<std::string>& names = playback.replay().setup.names;
  ReportTable table{"heroes", {{"seat"}, {"player"}, {"hero"}, {"team"}, {"level"}, {"kills"}, {"deaths"}}};
  for (const sim::Hero& hero : playback.world().heroes) {
    const std::size_t seat = index_of(hero.seat);
    table.rows.push_back(
        {count_cell(seat), seat < names.size() ? ReportTable::Cell(names[seat]) : ReportTable::Cell(),
         printable(playback.rules().heroes[hero.type].key), team_name(hero.team), count_cell(hero.level),
         count_cell(hero.score.kills), count_cell(hero.score.deaths)});
  }
  return table;
}

std::optional<std::string> first_fault(const replay::Playback& playback) {
  const replay::Replay& replay = playback.replay();
  if (const std::optional<FrameNumber> frame = playback.first_mismatch())
    return fmt::format("{}: frame {} does not play to the hash that was recorded", replay.name, *frame);
  if (replay.ending == replay::Ending::damaged)
    return fmt::format("{}: it is damaged after frame {}, and plays up to there", replay.name,
                       replay.last_frame());
  return std::nullopt;
}

}  // namespace

Verification verify(replay::Replay replay, const Progress& progress) {
  constexpr FrameNumber frames_per_step = 60 * frames_per_second;
  replay::Playback playback(std::move(replay));
  const replay::Replay& played = playback.replay();
  for (bool is_done = false; !is_done;) {
    is_done = playback.index(frames_per_step);
    progress(playback.indexed_through() - played.opening_frame(), played.frames.size());
  }
  playback.seek(played.last_frame());

  const std::optional<std::string> fault = first_fault(playback);
  const std::optional<FrameNumber> mismatch = playback.first_mismatch();
  const char* verdict = fault                                    ? "not sound"
                        : played.ending == replay::Ending::whole ? "sound"
                                                                 : "sound, but cut off";
  const ReportTable result{
      "result",
      {{"hashes_checked"}, {"first_differing_frame"}, {"last_hash"}, {"verdict"}},
      {{count_cell(playback.hashes_checked()), mismatch ? count_cell(*mismatch) : ReportTable::Cell(),
        fmt::format("{:016x}", sim::hash_of(playback.world())), std::string(verdict)}}};
  return {{file_table(played), match_table(playback), heroes_table(playback), result}, fault};
}

replay::Replay read_replay(const std::string& path) {
  return replay::parse(os::read_file(path, replay::max_file_bytes), path);
}

}  // namespace forestep::lab
