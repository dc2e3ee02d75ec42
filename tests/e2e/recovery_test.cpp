#include <enet/enet.h>
#include <gmock/gmock.h>

#include <atomic>
#include <csignal>
#include <thread>

#include "shared/net/enet_host.hpp"
#include "shared/net/socket_client.hpp"
#include "tests/e2e/programs.hpp"

namespace forestep::e2e {
namespace {

/// Stands between one client and a server on loopback, as a router does, and can move to another port.
class Router {
 public:
  explicit Router(const std::string& server)
      : server_(net::resolve("127.0.0.1", net::parse_endpoint(server).port)), thread_([this] { run(); }) {}
  ~Router() {
    stopping_ = true;
    thread_.join();
    for (const ENetSocket socket : {inner_, outer_}) enet_socket_destroy(socket);
  }

  [[nodiscard]] std::string address() const {
    ENetAddress bound;
    enet_socket_get_address(inner_, &bound);
    return "127.0.0.1:" + std::to_string(bound.port);
  }

  std::atomic<bool> changes_port = false;

 private:
  static ENetSocket open() {
    const ENetSocket socket = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
    const ENetAddress loopback = net::resolve("127.0.0.1", 0);
    enet_socket_bind(socket, &loopback);
    enet_socket_set_option(socket, ENET_SOCKOPT_NONBLOCK, 1);
    return socket;
  }

  static void pass(ENetSocket from, ENetAddress& sender, ENetSocket by, const ENetAddress& to) {
    std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes;
    ENetBuffer buffer;
    buffer.data = bytes.data();
    for (int size = 0;
         buffer.dataLength = bytes.size(), (size = enet_socket_receive(from, &sender, &buffer, 1)) > 0;) {
      buffer.dataLength = size;
      enet_socket_send(by, &to, &buffer, 1);
    }
  }

  void run() {
    for (ENetAddress client{}, unused{}; !stopping_;
         std::this_thread::sleep_for(std::chrono::milliseconds{1})) {
      if (changes_port.exchange(false)) enet_socket_destroy(std::exchange(outer_, open()));
      pass(inner_, client, outer_, server_);
      pass(outer_, unused, inner_, client);
    }
  }

  ENetAddress server_;
  ENetSocket inner_ = open();
  ENetSocket outer_ = open();
  std::atomic<bool> stopping_ = false;
  std::thread thread_;
};

using Recovery = Programs;

bool has_logged(const Process& program, const std::string& text) {
  return eventually([&] { return program.errors().find(text) != std::string::npos; });
}

TEST_F(Recovery, AKilledClientTakesItsSeatBackByItsNameThoughANamesakeIsRunning) {
  Process& server = start_server(2);
  start_client("Ada", {"--trace", path("namesake.csv")});
  ASSERT_TRUE(has_logged(server, "joined (1 of 2)"));
  Process& killed = start_client("Ada");
  ASSERT_TRUE(plays("Ada"));
  killed.signal(SIGKILL);
  ASSERT_TRUE(has_logged(server, "'Ada 2' is away"));
  start_client("Ada", {"--script", write("north.txt", "0 move 0 1\n"), "--trace", trace_of("again")});
  EXPECT_TRUE(
      comes_to("again", [](const measure::TraceRow& row) { return row.hero == Seat{1} && row.logic.y > 6; }));
  EXPECT_TRUE(has_logged(server, "'Ada 2' is back"));
  EXPECT_THAT(server.errors(), testing::Not(testing::HasSubstr("desync")));
}

TEST_F(Recovery, AClientWhosePortChangesConnectsAgainByItself) {
  Process& server = start_server(1);
  Router router(address);
  address = router.address();
  start_client("Ada");
  ASSERT_TRUE(plays("Ada"));
  router.changes_port = true;
  ASSERT_TRUE(has_logged(server, "'Ada' has connected again"));
  const FrameNumber frame = read_trace(trace_of("Ada")).back().frame;
  EXPECT_TRUE(comes_to(
      "Ada", [&](const measure::TraceRow& row) { return row.frame > frame + 2 * frames_per_second; }));
}

TEST_F(Recovery, AClientPlaysByTheServersFilesAndNotItsOwn) {
  Process& server = start_server(2);
  const std::string walk = write("walk.txt", "0 move 1 0\n1500 quit\n");
  Process& ada = start_client("Ada", {"--script", walk});
  use_a_short_arena();
  std::filesystem::remove(path("assets/heroes/trainee.toml"));
  std::filesystem::copy_file(path("assets/maps/yard.toml"), path("assets/maps/field.toml"),
                             std::filesystem::copy_options::overwrite_existing);
  Process& bo = start_client("Bo", {"--script", walk});
  for (Process* client : {&ada, &bo}) {
    EXPECT_EQ(client->exit_status(), 0);
    EXPECT_THAT(client->output(), testing::HasSubstr("hashes agree"));
  }
  EXPECT_THAT(server.errors(), testing::Not(testing::HasSubstr("desync")));
}

TEST_F(Recovery, AWrongPasswordIsNamedAndAnInjectedDesyncIsReportedAndRepaired) {
  Process& server = start_server(3);
  Process& odd = start_client("Ada", {"--password", "hunter2", "--inject-desync", "1"});
  ASSERT_TRUE(has_logged(server, "joined (1 of 3)"));
  Process& stranger = start_client("Eve", {"--password", "hunter3"});
  EXPECT_EQ(stranger.exit_status(), 1);
  EXPECT_THAT(stranger.errors(), testing::HasSubstr("wrong password"));
  for (const char* name : {"Bo", "Cy"}) start_client(name, {"--password", "hunter2"});
  EXPECT_TRUE(has_logged(server, "outvotes 'Ada'"));
  EXPECT_TRUE(has_logged(server, "'Ada' is repaired"));
  EXPECT_TRUE(has_logged(odd, ".fsdesync"));
  EXPECT_THAT(server.errors(), testing::Not(testing::HasSubstr("hunter")));
}

}  // namespace
}  // namespace forestep::e2e
