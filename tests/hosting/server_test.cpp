#include <gmock/gmock.h>
#include <httplib.h>
#include <sys/stat.h>

#include <deque>

#include "client/session/session.hpp"
#include "shared/net/socket_client.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"
#include "shared/replay/replay.hpp"
#include "shared/secure/secure_connection.hpp"
#include "tests/e2e/process.hpp"

namespace forestep::e2e {
namespace {

namespace fs = std::filesystem;
using session::Phase;
using session::Session;
using testing::HasSubstr;

struct RealServer : testing::Test {
  RealServer() { fs::create_directory(folder); }
  ~RealServer() override {
    processes.clear();
    std::error_code ignored;
    fs::remove_all(folder, ignored);
  }

  /// With these lines as its config file. `redirection` is the shell's.
  Process& launch(const std::string& lines, const Words& flags = {}, const std::string& redirection = "") {
    const std::string name = folder / std::to_string(processes.size());
    os::write_file(name + ".toml", "version = 1\n" + lines);
    Words command{"env",
                  "-u",
                  "STATE_DIRECTORY",
                  "XDG_STATE_HOME=" + state_home,
                  "sh",
                  "-c",
                  "exec \"$@\" " + redirection,
                  "sh",
                  FORESTEP_SERVER_PROGRAM,
                  "--config",
                  name + ".toml",
                  "--port",
                  "0"};
    command.insert(command.end(), flags.begin(), flags.end());
    return processes.emplace_back(command, name);
  }

  /// A room's match needs one player.
  Process& start(const Words& flags = {}, const std::string& redirection = "") {
    Process& server =
        launch("map = 'field'\nplayers = 1\nmax_rooms = 9\nmetrics_port = 0\nreplays = 'replays'", flags,
               redirection);
    const std::string first = server.first_line();
    const std::string output = server.output();
    const std::string before_address = "\nplayers join at ";
    const std::size_t start = output.find(before_address) + before_address.size();
    address = net::parse_endpoint(output.substr(start, output.find('\n', start) - start));
    EXPECT_EQ(first, "listening on 127.0.0.1:" + std::to_string(address.port));
    const std::string before_port = "\nmetrics on http://127.0.0.1:";
    metrics_port = std::stoi(output.substr(output.find(before_port) + before_port.size()));
    return server;
  }

  bool comes_true(const std::function<bool()>& condition) {
    return eventually([&] {
      for (Session& session : sessions) session.service(os::now());
      return condition();
    });
  }

  /// Waits until it plays or is refused.
  Session& join(session::Identity identity) {
    net::Connection& connection = encrypted.emplace_back(connections.emplace_back(address, 1), address.key);
    Session& session = sessions.emplace_back(connection, std::move(identity));
    EXPECT_TRUE(comes_true([&] { return session.newest_frame() > 0 || session.phase() == Phase::failed; }));
    return session;
  }

  bool plays_on(const Session& session) {
    const FrameNumber before = session.newest_frame();
    return comes_true([&] { return session.newest_frame() > before + 2; });
  }

  /// The status and the body.
  [[nodiscard]] std::string get(const std::string& path) const {
    const httplib::Result answer = httplib::Client("127.0.0.1", metrics_port).Get(path);
    return answer ? std::to_string(answer->status) + " " + answer->body : "no answer";
  }

  bool comes_to_show(const std::string& metric) {
    return comes_true([&] { return get("/metrics").find("\n" + metric + "\n") != std::string::npos; });
  }

  [[nodiscard]] std::vector<replay::Ending> endings() const {
    std::vector<replay::Ending> all;
    for (const fs::directory_entry& file : fs::directory_iterator(folder / "replays"))
      all.push_back(replay::parse(std::string_view(contents_of(file)), "replay").ending);
    return all;
  }

  const fs::path folder = fs::temp_directory_path() / ("forestep-server-" + std::to_string(getpid()));
  std::string state_home = folder;
  std::deque<Process> processes;
  net::Endpoint address;
  int metrics_port = 0;
  std::deque<net::SocketClient> connections;
  std::deque<secure::SecureConnection> encrypted;
  std::deque<Session> sessions;
};

TEST_F(RealServer, WhenFullItSaysSoToNewcomersAndTheMatchGoesOn) {
  Process& server = start({"--max-rooms", "1", "--max-people", "2", "--log-format", "json"});
  Session& ada = join({.name = "Ada"});
  EXPECT_EQ(join({.room = "second"}).failure(), "the server is full");
  EXPECT_EQ(join({.spectates = true}).phase(), Phase::playing);
  EXPECT_EQ(join({.spectates = true}).failure(), "the server is full");
  EXPECT_TRUE(plays_on(ada));

  for (const char* metric : {"forestep_rooms 1", "forestep_matches 1", "forestep_players 1",
                             "forestep_spectators 1", R"(forestep_refusals_total{reason="server_full"} 2)"})
    ASSERT_TRUE(comes_to_show(metric)) << get("/metrics");
  EXPECT_THAT(get("/metrics"), HasSubstr(R"(forestep_seal_lateness_seconds_bucket{le="0.005"})"));
  EXPECT_EQ(get("/healthz"), "200 ok\n");
  EXPECT_THAT(server.errors(), HasSubstr(R"("event":"joined","room":"main","player":"Ada")"));
}

TEST_F(RealServer, ItKeepsItsKeyAndAClientThatWasGivenItRefusesAnother) {
  start();
  const net::ServerKey kept = address.key.value();
  EXPECT_THAT(start().output(), HasSubstr("\nserver key " + net::to_text(kept) + "\n"));
  EXPECT_TRUE(plays_on(join({})));

  start({"--key-file", folder / "other.key"});
  address.key = kept;
  EXPECT_THAT(join({}).failure(), HasSubstr("not the one that was given"));
}

TEST_F(RealServer, WithNowhereToKeepItsKeyItSaysSoAndServes) {
  state_home = "/dev/null";
  Process& server = start();
  EXPECT_TRUE(plays_on(join({})));
  EXPECT_THAT(server.errors(), HasSubstr("key cannot be kept"));
}

TEST_F(RealServer, OnSigtermItExitsOnceTheMatchHasEnded) {
  Process& server = start();
  Session& ada = join({});
  server.signal(SIGTERM);
  ASSERT_TRUE(comes_true([&] { return get("/healthz") == "503 draining\n"; }));
  EXPECT_EQ(join({.room = "second"}).failure(), "the server is shutting down");
  EXPECT_TRUE(plays_on(ada));
  ada.report_end();
  ASSERT_TRUE(comes_true([&] { return server.has_ended(); }));
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_THAT(endings(), testing::ElementsAre(replay::Ending::whole));
}

TEST_F(RealServer, ASecondSignalStopsItWithAllReplaysWholeThoughNobodyReadsTheLog) {
  const std::string pipe = folder / "log";
  ASSERT_EQ(mkfifo(pipe.c_str(), 0600), 0);
  const int both_ends = open(pipe.c_str(), O_RDWR | O_NONBLOCK | O_CLOEXEC);
  while (write(both_ends, ".", 1) == 1) continue;
  Process& server = start({}, "2>'" + pipe + "'");
  Session& ada = join({});
  join({.room = "second"});
  server.signal(SIGTERM);
  ASSERT_TRUE(comes_to_show("forestep_draining 1"));
  EXPECT_TRUE(plays_on(ada));
  server.signal(SIGTERM);
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_THAT(endings(), testing::ElementsAre(replay::Ending::whole, replay::Ending::whole));
  close(both_ends);
}

TEST_F(RealServer, WithStderrClosedItPlaysUntilTheDeadline) {
  Process& server = start({"--drain-deadline", "0"}, "<&- 2>&-");
  EXPECT_TRUE(plays_on(join({})));
  server.signal(SIGTERM);
  EXPECT_EQ(server.exit_status(), 0);
  EXPECT_THAT(endings(), testing::ElementsAre(replay::Ending::whole));
}

TEST_F(RealServer, AFaultIsOneLineThatNamesWhereItWasSet) {
  const auto expect_fault = [](Process& server, int status, const std::string& cause) {
    EXPECT_EQ(server.exit_status(), status);
    EXPECT_THAT(server.errors(), testing::EndsWith(cause + "\n"));
    EXPECT_EQ(std::ranges::count(server.errors(), '\n'), 1);
    EXPECT_EQ(server.output(), "");
  };
  const std::string crowded = "map = 'duel'\nplayers = 3";
  expect_fault(launch(crowded), 2, "0.toml:3: 'players': duel has room for only 2, not 3");
  expect_fault(launch(crowded, {"--players", "4"}), 2, " --players: duel has room for only 2, not 4");
  start();
  expect_fault(launch("", {"--metrics-port", std::to_string(metrics_port)}), 1,
               "the port is in use; choose another");
}

TEST_F(RealServer, AFlagWithoutItsValueNeverTakesTheNextFlag) {
  const std::vector<std::pair<Words, std::string>> mistakes{
      {{"--replays=", "--once"}, "--replays: the value is empty"},
      {{"--replays", "", "--once"}, "--replays: the value is empty"},
      {{"--seed", ""}, "--seed: the value is empty"},
      {{"--replays", "--once"}, "--replays: the value is missing before --once"},
      {{"–once"}, "– is a typographic dash"},
      {{"--map=“duel”"}, "“ is a typographic quote"},
      {{"--map=~/no such map.toml"}, os::expand_home("~") + "/no such map.toml"}};
  for (const auto& [flags, cause] : mistakes) {
    Process& server = launch("", flags);
    EXPECT_EQ(server.exit_status(), 2) << cause;
    EXPECT_THAT(server.errors(), HasSubstr(cause));
  }
}

}  // namespace
}  // namespace forestep::e2e
