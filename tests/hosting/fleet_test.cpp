#include "server/fleet/fleet.hpp"

#include <gtest/gtest.h>

namespace forestep::fleet {
namespace {

using namespace std::chrono_literals;
using relay::Directory;

/// Nomad's side of the calls, for several relays.
struct Cluster {
  std::set<std::string> running;
  std::map<std::string, Nomad::Variable> variables;
  std::uint64_t index = 0;
  bool is_down = false;
};

class FakeNomad final : public Nomad {
 public:
  explicit FakeNomad(Cluster& cluster) : cluster_(cluster) {}

  std::set<std::string> running() override { return reach().running; }
  std::map<std::string, std::uint64_t> list(const std::string& folder) override {
    std::map<std::string, std::uint64_t> indices;
    for (const auto& [path, variable] : reach().variables) {
      if (path.starts_with(folder + "/")) indices[path.substr(folder.size() + 1)] = variable.index;
    }
    return indices;
  }
  Variable read(const std::string& path) override {
    return reach().variables.contains(path) ? cluster_.variables[path] : Variable{};
  }
  Variable write(const std::string& path, const std::string& value,
                 std::optional<std::uint64_t> index) override {
    if (const Variable old = read(path); index.value_or(old.index) != old.index) return old;
    return cluster_.variables[path] = {value, ++cluster_.index};
  }
  void erase(const std::string& path, std::uint64_t index) override {
    if (read(path).index == index) cluster_.variables.erase(path);
  }

 private:
  Cluster& reach() {
    if (cluster_.is_down) throw std::runtime_error("no answer");
    return cluster_;
  }

  Cluster& cluster_;
};

/// Relays are known by their ports, from 1.
class ThreeRelays : public testing::Test {
 protected:
  struct Member {
    std::unique_ptr<Fleet> fleet;
    Directory::Report report{.has_space = true};
  };

  ThreeRelays() {
    for (int port = 1; port <= 3; ++port) start(port);
    run_for(2s);
  }

  void start(int port) {
    const std::string allocation = std::to_string(port);
    cluster.running.insert(allocation);
    relays[port] = {std::make_unique<Fleet>(std::make_unique<FakeNomad>(cluster), allocation,
                                            [](const relay::LogEvent& /*event*/) {})};
    relays[port].fleet->set_address({"", "host", static_cast<std::uint16_t>(port)});
  }

  void run_for(Duration span) {
    for (const Time end = now + span; now < end; now += 100ms) {
      for (auto& [port, member] : relays) {
        member.fleet->report(member.report, now);
        member.fleet->step(now);
      }
    }
  }

  /// Clients ask these relays in the same moments, and follow redirects. Where each ends up; 0 if refused.
  std::vector<int> ask(const std::string& room, std::vector<int> ports) {
    std::vector<int> redirects(ports.size());
    for (int round = 0; round < 50; ++round, run_for(100ms)) {
      for (std::size_t client = 0; client < ports.size(); ++client) {
        int& port = ports[client];
        if (port == 0 || relays.at(port).report.rooms.contains(room)) continue;
        Member& asked = relays.at(port);
        const auto placement = asked.fleet->place(room, asked.report.has_space, redirects[client] > 0, now);
        if (std::holds_alternative<Directory::Here>(placement)) asked.report.rooms.insert(room);
        if (std::holds_alternative<protocol::Reason>(placement)) port = 0;
        if (const auto* redirect = std::get_if<protocol::Redirect>(&placement)) {
          port = redirect->port;
          ++redirects[client];
        }
      }
    }
    return ports;
  }

  Cluster cluster;
  std::map<int, Member> relays;
  Time now{0};
};

TEST_F(ThreeRelays, TenWhoAskAtOnceAreLedToOneRelay) {
  const std::vector<int> ports = ask("Пятница/?", {1, 2, 3, 1, 2, 3, 1, 2, 3, 1});
  EXPECT_NE(ports[0], 0);
  EXPECT_EQ(ports, std::vector(10, ports[0]));
}

TEST_F(ThreeRelays, ADrainingRelayKeepsItsRoomAndGetsNoNewOne) {
  ASSERT_EQ(ask("old", {1}), std::vector{1});
  relays[1].report.has_space = false;
  relays[2].report.people = 500;
  start(4);
  relays[4].report.people = 100;
  run_for(2s);
  EXPECT_EQ(ask("old", {2, 3, 4}), std::vector(3, 1));
  EXPECT_EQ(ask("new", {1, 2}), std::vector(2, 3));
}

TEST_F(ThreeRelays, AKilledRelaysRoomOpensElsewhereAndItsPlayersCanLearnWhy) {
  ASSERT_EQ(ask("room", {1}), std::vector{1});
  const std::string id = cluster.variables.at("rooms/726f6f6d").value;
  EXPECT_FALSE(relays[2].fleet->has_lost(id));
  relays.erase(1);
  cluster.running.erase("1");
  run_for(1s);
  EXPECT_TRUE(relays[2].fleet->has_lost(id));
  EXPECT_EQ(ask("room", {2, 3}), std::vector(2, 2));
}

TEST_F(ThreeRelays, ARestartedRelayHasLostItsClaims) {
  ASSERT_EQ(ask("room", {1}), std::vector{1});
  start(1);
  run_for(2s);
  EXPECT_EQ(ask("room", {2}), std::vector{2});
}

TEST_F(ThreeRelays, AClosedRoomLeavesNothingInNomad) {
  ASSERT_EQ(ask("room", {1}), std::vector{1});
  relays[1].report.rooms.clear();
  run_for(2s);
  EXPECT_TRUE(FakeNomad(cluster).list("rooms").empty());
}

TEST_F(ThreeRelays, WhileNomadIsDownNewcomersAreToldAndNoClaimIsLost) {
  ASSERT_EQ(ask("old", {1}), std::vector{1});
  cluster.is_down = true;
  EXPECT_EQ(ask("new", {2}), std::vector{0});
  EXPECT_FALSE(relays[2].fleet->reaches_nomad());
  cluster.is_down = false;
  run_for(1s);
  EXPECT_EQ(ask("old", {2}), std::vector{1});
  EXPECT_EQ(ask("new", {2}), std::vector{2});
}

TEST_F(ThreeRelays, TheListOfRoomsCoversAll) {
  relays[2].report.listed = {.rooms = {{.name = "two"}}, .total = 1};
  relays[3].report.listed = {.rooms = {{.name = "three"}}, .total = 40};
  run_for(2s);
  protocol::RoomList list;
  relays[1].fleet->add_other_rooms(list);
  EXPECT_EQ(list.rooms.size(), 2U);
  EXPECT_EQ(list.total, 41U);
}

}  // namespace
}  // namespace forestep::fleet
