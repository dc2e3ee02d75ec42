#include "tools/lab/replays/replay_costs.hpp"

#include "client/match/own_recording.hpp"
#include "client/sandbox/sandbox.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/os/spooler.hpp"
#include "shared/replay/playback.hpp"
#include "tools/lab/common/standard_walk.hpp"

namespace forestep::lab {
namespace {

struct RecordedMatch {
  std::string servers;
  std::string clients;
};

sandbox::IntentSource input_of_kind(const std::string& kind, int minutes, std::uint64_t seed) {
  if (kind == "shaking") return shaking_stick(seed);
  if (kind == "autopilot") return [](Duration) { return input::Intent{.by_bot = true}; };
  return sandbox::playing(standard_walk(seed, {.seconds = 60.0 * minutes, .sweeping = kind == "sweeping"}));
}

RecordedMatch record_ten(const std::string& kind, int minutes, const std::function<void()>& after_a_minute) {
  RecordedMatch files;
  const auto writing_to = [](std::string& file) {
    return [&file](const protocol::MatchSetup& setup) {
      return std::make_unique<replay::Writer>(
          setup, [&file](ByteView bytes) { file.append(bytes.begin(), bytes.end()); });
    };
  };
  std::vector<sandbox::PlayerSetup> players(max_seats);
  for (std::size_t seat = 0; seat < players.size(); ++seat) {
    players[seat] = {.choices = {.tuning = {.link = net::link_profile("mobile")}, .all_modes = false},
                     .input = input_of_kind(kind, minutes, seat + 1),
                     // Uneven pictures make times cost more, but only even ones reach 30 commands a second.
                     .unevenness = kind == "shaking" ? 0 : 0.1};
  }
  match::OwnRecording recording(writing_to(files.clients));
  const view::Choices choices = players.front().choices;
  players.front().open_recorder = [&](const protocol::MatchSetup& setup) { return recording.open(setup); };
  players.front().on_picture = [&](const view::Picture& picture) { recording.note(picture, choices); };
  {
    sandbox::Sandbox match(
        content::gather_bundle(kind == "autopilot" ? "arena" : "field", os::asset_directory(), os::read_file),
        1, std::move(players), {.open_recorder = writing_to(files.servers)});
    for (int minute = 0; minute < minutes; ++minute) {
      if (!match.player(0).game.world()->winner) match.run_for(std::chrono::minutes{1});
      after_a_minute();
    }
  }
  return files;
}

void write_again(const replay::Replay& replay) {
  replay::Writer writer(replay.setup, [](ByteView) {});
  for (FrameNumber frame = 1; frame <= replay.last_frame(); ++frame) {
    writer.add_frame(replay.frame(frame));
    if (frame <= replay.hashes.size()) writer.add_hash(frame, replay.hashes[frame - 1].hash);
  }
}

/// To the frame of each keyframe in turn, backwards: each of those is the furthest from the keyframe before.
double slowest_seek_ms(replay::Playback& playback) {
  constexpr FrameNumber interval = replay::Playback::usual_keyframe_interval;
  double slowest = 0;
  for (FrameNumber frame = playback.replay().last_frame() / interval * interval; frame > 0; frame -= interval)
    slowest = std::max(slowest, os::cpu_ms_of([&] { playback.seek(frame); }));
  return slowest;
}

}  // namespace

Report replay_costs_report(const std::vector<std::string>& kinds, int minutes, const std::string& folder,
                           const Progress& progress) {
  if (!folder.empty()) os::prepare_folder(folder);
  ReportTable table{"replays",
                    {{"players"},
                     {"minutes", 1},
                     {"commands_per_s", 1},
                     {"server_kb"},
                     {"client_kb"},
                     {"write_ms"},
                     {"read_ms"},
                     {"index_ms"},
                     {"slowest_seek_ms"},
                     {"keyframes_kb"}}};
  std::size_t minutes_done = 0;
  for (const std::string& kind : kinds) {
    const RecordedMatch files =
        record_ten(kind, minutes, [&] { progress(++minutes_done, kinds.size() * minutes); });
    if (!folder.empty()) {
      os::write_file(std::filesystem::path(folder) / (kind + "-server.fsreplay"), files.servers);
      os::write_file(std::filesystem::path(folder) / (kind + "-client.fsreplay"), files.clients);
    }
    replay::Replay replay;
    const double read_ms = os::cpu_ms_of([&] { replay = replay::parse(files.servers, kind); });
    const double write_ms = os::cpu_ms_of([&] { write_again(replay); });
    const double seconds = static_cast<double>(replay.frames.size()) / frames_per_second;
    double commands = 0;
    for (const protocol::Frame& frame : replay.frames) commands += static_cast<double>(frame.commands.size());
    replay::Playback playback(std::move(replay));
    const double index_ms = os::cpu_ms_of([&] { playback.index(protocol::max_match_frames); });
    const auto kb = [](std::size_t bytes) { return static_cast<double>(bytes) / 1000; };
    table.rows.push_back({kind, seconds / 60, commands / seconds / max_seats, kb(files.servers.size()),
                          kb(files.clients.size()), write_ms, read_ms, index_ms, slowest_seek_ms(playback),
                          kb(playback.keyframe_bytes())});
  }
  return {table};
}

}  // namespace forestep::lab
