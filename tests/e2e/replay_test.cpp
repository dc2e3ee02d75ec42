#include <gmock/gmock.h>

#include <csignal>

#include "shared/replay/replay.hpp"
#include "tests/e2e/programs.hpp"

namespace forestep::e2e {
namespace {

class Recording : public Programs {
 protected:
  [[nodiscard]] Words files_in(const std::string& folder) const {
    Words files;
    std::error_code missing;
    for (const auto& entry : std::filesystem::directory_iterator(path(folder), missing))
      files.push_back(entry.path().string());
    return files;
  }

  [[nodiscard]] replay::Replay only_replay_in(const std::string& folder) const {
    const Words files = files_in(folder);
    if (files.size() != 1) throw std::runtime_error(std::to_string(files.size()) + " files in " + folder);
    return replay::parse(contents_of(files.front()), files.front());
  }

  bool reaches_frame(const std::string& name, FrameNumber frame) {
    return comes_to(name, [=](const measure::TraceRow& row) { return row.frame >= frame; });
  }
};

TEST_F(Recording, AKilledServersReplayVerifiesAndLacksAtMostTheLastSecond) {
  Process& server = start_server(2, {"--replays", path("new/server")}, "arena");
  Process& ada = start_client("Ada", {"--autopilot"});
  Process& bo = start_client("Bo", {"--autopilot", "--record", path("bo")});
  ASSERT_TRUE(reaches_frame("Ada", 30));
  server.signal(SIGKILL);
  bo.signal(SIGKILL);
  ada.signal(SIGTERM);
  ASSERT_EQ(server.exit_status(), 128 + SIGKILL);
  ASSERT_EQ(ada.exit_status(), 0) << ada.errors();

  const FrameNumber last_seen = read_trace(trace_of("Ada")).back().frame;
  const replay::Replay servers = only_replay_in("new/server");
  EXPECT_EQ(servers.ending, replay::Ending::cut_off);
  EXPECT_GE(servers.last_frame() + frames_per_second, last_seen);
  EXPECT_GT(servers.hashes.size(), 0);
  EXPECT_EQ(only_replay_in("bo").ending, replay::Ending::cut_off);

  const replay::Replay adas = only_replay_in("forestep/replays");
  EXPECT_EQ(adas.ending, replay::Ending::whole);
  EXPECT_GE(adas.last_frame(), last_seen);
  ASSERT_TRUE(adas.sight);
  EXPECT_EQ(adas.setup.names[index_of(adas.sight->seat)], "Ada");

  // With no assets at all.
  for (const char* folder : {"new/server", "bo", "forestep/replays"}) {
    Process& lab = start(
        {"env", "FORESTEP_ASSETS=" + path("none"), FORESTEP_LAB_PROGRAM, "verify", files_in(folder).front()});
    EXPECT_EQ(lab.exit_status(), 0) << lab.errors();
    EXPECT_THAT(lab.output(), testing::HasSubstr(" sound"));
  }
}

TEST_F(Recording, AServerThatIsToldToStopLeavesAWholeReplay) {
  Process& server = start_server(1, {"--replays", path("server")});
  start_client("Ada", {"--no-record"});
  ASSERT_TRUE(plays("Ada"));
  server.signal(SIGINT);
  ASSERT_EQ(server.exit_status(), 0);
  EXPECT_EQ(only_replay_in("server").ending, replay::Ending::whole);
  EXPECT_GT(only_replay_in("server").last_frame(), 3);
  EXPECT_THAT(files_in("forestep/replays"), testing::IsEmpty());
}

TEST_F(Recording, AFolderOrAFileThatWillNotDoIsNamedAtOnce) {
  const std::string text = write("text", "This is no replay and no folder.");
  for (const Words& command :
       {Words{FORESTEP_SERVER_PROGRAM, "--port", "0", "--replays", text},
        Words{FORESTEP_CLIENT_PROGRAM, "--record", text}, Words{FORESTEP_LAB_PROGRAM, "verify", text}}) {
    Process& program = start(command);
    EXPECT_EQ(program.exit_status(), 2);
    EXPECT_THAT(program.errors(), testing::HasSubstr(text));
  }
}

}  // namespace
}  // namespace forestep::e2e
