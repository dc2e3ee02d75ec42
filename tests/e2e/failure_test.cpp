#include <gmock/gmock.h>

#include <algorithm>
#include <csignal>

#include "tests/e2e/programs.hpp"

namespace forestep::e2e {
namespace {

using Failure = Programs;

void expect_one_line(Process& program, int status, const std::string& cause) {
  EXPECT_EQ(program.exit_status(), status) << cause;
  const std::string errors = program.errors();
  EXPECT_THAT(errors, testing::HasSubstr(cause));
  EXPECT_EQ(std::ranges::count(errors, '\n'), 1) << errors;
}

TEST_F(Failure, ABadFlagIsNamedBeforeAnythingStarts) {
  Process& server = start_server(1);
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"--colour"}, "--colour"},
      {{"--prediction", "best"}, "--prediction: no prediction mode named 'best'"},
      {{"--remote", "psychic"}, "--remote: no strategy named 'psychic'"},
      {{"--net", "dialup"}, "--net: no link profile named 'dialup'"},
      {{"--fps", "0"}, "--fps: '0' is not a whole number"},
      {{"--connect", "::1"}, "IPv6"},
      {{"--connect", "127.0.0.1:99999"}, "needs a port"},
      {{"--name", "two\nlines"}, "--name"},
      {{"--name", "\u200B\u200D"}, "visible text"},
      {{"--room", " "}, "visible text"},
      {{"--record=", "--overlay"}, "--record: the value is empty"},
      {{"--log-level", "loud"}, "--log-level"},
      {{"--window", "top"}, "neither left nor right"},
      {{"--trace", path("missing/t.csv")}, "--trace: cannot write"},
      {{"--screenshot", path("")}, "--screenshot: cannot write"},
      {{"--script", path("absent.txt")}, "absent.txt"},
      {{"--script", write("typo.txt", "0 stop\n10 jump\n")}, "typo.txt:2"},
      {{"--tuning", write("typo.toml", "version = 1\n[own]\nblend = 3\n")}, "typo.toml:3"},
  };
  for (const auto& [flags, cause] : mistakes) expect_one_line(start_client("Ada", flags), 2, cause);
  EXPECT_EQ(server.errors(), "");
  EXPECT_FALSE(std::filesystem::exists(trace_of("Ada")));
}

TEST_F(Failure, ATraceNeverOverwritesTheScript) {
  start_server(1);
  const std::string script = write("walk.txt", "100 quit\n");
  expect_one_line(start_client("Ada", {"--script", script, "--trace", script}), 2, "the same file");
  EXPECT_EQ(contents_of(script), "100 quit\n");
}

TEST_F(Failure, AServerThatDoesNotAnswerIsNamedAndAnOlderTraceIsKept) {
  Process& server = start_server(1);
  server.signal(SIGSTOP);  // it keeps the port, so that nothing else can answer
  const std::string trace = write("Ada.csv", "older");
  expect_one_line(start_client("Ada"), 1, address + ": no server answers");
  EXPECT_EQ(contents_of(trace), "older");
  server.signal(SIGCONT);
}

TEST_F(Failure, ASecondServerSaysThatThePortIsInUse) {
  start_server(1);
  expect_one_line(start({FORESTEP_SERVER_PROGRAM, "--port", address.substr(address.find(':') + 1)}), 1,
                  "in use");
}

TEST_F(Failure, AFullRoomTurnsTheNextPlayerAway) {
  start_server(1);
  Process& first = start_client("Ada");
  ASSERT_TRUE(plays("Ada"));
  expect_one_line(start_client("Bo"), 1, "full");
  EXPECT_FALSE(first.has_ended());
}

TEST_F(Failure, ALostServerIsReportedAndTheTraceIsKept) {
  Process& server = start_server(1);
  Process& client = start_client("Ada", {"--patience", "3"});
  ASSERT_TRUE(plays("Ada"));
  server.signal(SIGSTOP);
  expect_one_line(client, 1, "lost the server");
  EXPECT_FALSE(read_trace(trace_of("Ada")).empty());
  server.signal(SIGCONT);
}

TEST_F(Failure, TheLogTellsOfTheOutageAndTheFailureButNeverThePassword) {
  Process& server = start_server(1);
  Process& client =
      start_client("Ada", {"--patience", "5", "--password", "swordfish", "--log-level", "debug"});
  ASSERT_TRUE(plays("Ada"));
  server.signal(SIGSTOP);
  EXPECT_EQ(client.exit_status(), 1);
  server.signal(SIGCONT);
  const std::string log = contents_of(path("forestep/logs/client.log"));
  for (const char* line : {"info: connecting to 127.0.0.1:", "info: joined room main", "info: in a match ",
                           "round trip", "warning: the server is silent", "lost the server"})
    EXPECT_THAT(log, testing::HasSubstr(line));
  EXPECT_THAT(log, testing::Not(testing::HasSubstr("swordfish")));
}

TEST_F(Failure, WithNoDisplayTheClientPointsToHeadless) {
  start_server(1);
  expect_one_line(start({FORESTEP_CLIENT_PROGRAM, "--connect", address}), 1, "--headless");
}

}  // namespace
}  // namespace forestep::e2e
