#include <gmock/gmock.h>
#include <sys/stat.h>

#include <csignal>
#include <fstream>
#include <map>

#include "tests/e2e/programs.hpp"

namespace forestep::e2e {
namespace {

using testing::HasSubstr;
using testing::StartsWith;
using HeadlessMatch = Programs;

TEST_F(HeadlessMatch, TwoClientsOnABadLinkAgreeInEveryFrameAndRestOnTheirLogicPositions) {
  Process& server = start_server(2, {"--once"});
  const std::string east = write("east.txt", "200 move 1 0\n700 cast 1 1 0\n1400 stop\n4500 quit\n");
  const std::string north = write("north.txt", "200 move 0 1\n600 cast 2 0 1\n1300 stop\n4500 quit\n");
  Process& ada = start_client("Ada", {"--script", east, "--net", "mobile", "--prediction", "classic"});
  Process& bo = start_client("Bo", {"--script", north, "--net", "mobile", "--fps", "30"});

  ASSERT_EQ(ada.exit_status(), 0) << ada.errors();
  ASSERT_EQ(bo.exit_status(), 0) << bo.errors();
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_THAT(ada.output(),
              testing::MatchesRegex("Ada: [0-9]+ frames, hashes agree to frame [1-9].* classic mode.*"));

  std::map<FrameNumber, std::uint64_t> hashes;
  for (const measure::TraceRow& row : read_trace(trace_of("Ada"))) hashes[row.frame] = row.hash;
  int compared = 0;
  for (const measure::TraceRow& row : read_trace(trace_of("Bo"))) {
    if (!row.own || !hashes.contains(row.frame)) continue;
    ASSERT_EQ(row.hash, hashes[row.frame]) << "in frame " << row.frame;
    ++compared;
  }
  EXPECT_GT(compared, 30);

  for (const char* name : {"Ada", "Bo"}) {
    std::vector<measure::TraceRow> own = read_trace(trace_of(name));
    std::erase_if(own, [](const measure::TraceRow& row) { return !row.own; });
    EXPECT_GT(glm::distance(own.front().logic, own.back().logic), 1.5) << name;
    EXPECT_LT(glm::distance(own.back().render, own.back().logic), 0.01) << name;
  }
}

TEST_F(HeadlessMatch, ASignalEndsAClientWithItsTraceLinkAndScreenshotWrittenAndItsSeatGivenUp) {
  Process& server = start_server(1, {"--once"});
  Process& client = start_client("Ada", {"--autopilot", "--overlay", "--screenshot", path("last.png"),
                                         "--record-link", path("link.txt")});
  ASSERT_TRUE(plays("Ada"));
  client.signal(SIGTERM);

  EXPECT_EQ(client.exit_status(), 0) << client.errors();
  EXPECT_THAT(contents_of(trace_of("Ada")), StartsWith(std::string(measure::trace_header)));
  EXPECT_THAT(contents_of(trace_of("Ada")), testing::EndsWith("\n"));
  EXPECT_THAT(contents_of(path("link.txt")), HasSubstr("icmp_seq=1 sent=0.0 up="));
  EXPECT_THAT(contents_of(path("last.png")), StartsWith("\x89PNG"));
  EXPECT_GT(contents_of(path("last.png")).size(), 50'000U) << "a blank picture is far smaller";
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_THAT(server.errors(), HasSubstr("'Ada' left"));
}

TEST_F(HeadlessMatch, AFallenCoreEndsTheClientsAndAServerThatPlaysOnce) {
  use_a_short_arena();
  Process& server = start_server(2, {"--once"}, "arena");
  Process& ada = start_client("Ada", {"--autopilot"});
  Process& bo = start_client("Bo", {"--autopilot"});
  EXPECT_EQ(ada.exit_status(), 0) << ada.errors();
  EXPECT_EQ(bo.exit_status(), 0) << bo.errors();
  EXPECT_EQ(server.exit_status(), 0);
}

TEST_F(HeadlessMatch, AClientThatIsInterruptedWhileItWaitsLeavesAnEmptyTrace) {
  Process& server = start_server(2);
  Process& client = start_client("Ada");
  ASSERT_TRUE(eventually([&] { return server.errors().find("joined") != std::string::npos; }));
  client.signal(SIGINT);

  EXPECT_EQ(client.exit_status(), 0);
  EXPECT_EQ(contents_of(trace_of("Ada")), measure::trace_header);
}

TEST_F(HeadlessMatch, AProgramSteersThroughStdinByFollowingTheTrace) {
  start_server(1);
  ASSERT_EQ(mkfifo(path("pipe").c_str(), 0600), 0);
  Process& client = start({"sh", "-c", R"(exec "$0" --headless --connect "$1" --script - --trace "$2" <"$3")",
                           FORESTEP_CLIENT_PROGRAM, address, trace_of("Ada"), path("pipe")});
  std::ofstream events(path("pipe"));
  ASSERT_TRUE(plays("Ada")) << "silence on stdin must not hold up the pictures";
  events << "jump\nmove 0 1\n" << std::flush;
  EXPECT_TRUE(comes_to("Ada", [](const measure::TraceRow& row) { return row.stick == glm::dvec2(0, 1); }));
  events << "quit";
  events.close();

  EXPECT_EQ(client.exit_status(), 0);
  EXPECT_THAT(client.errors(), HasSubstr("stdin:1: unknown event 'jump'"));
}

TEST_F(HeadlessMatch, TheLastOfARepeatedFlagCounts) {
  start_server(1);
  Process& client = start_client("Ada", {"--prediction", "classic", "--prediction", "off", "--seconds", "1"});
  EXPECT_EQ(client.exit_status(), 0);
  EXPECT_THAT(client.output(), HasSubstr("in off mode"));
}

}  // namespace
}  // namespace forestep::e2e
