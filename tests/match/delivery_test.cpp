// How soon frames arrive, narrow lines, and downloads that get nowhere, in whole matches.

#include "tools/lab/delivery/delivery.hpp"

#include <gmock/gmock.h>

#include "client/presentation/percentile.hpp"
#include "client/sandbox/sandbox.hpp"
#include "tests/match/recording.hpp"

namespace forestep::delivery_test {
namespace {

using namespace lab;
using namespace std::chrono_literals;
using testing::AllOf;
using testing::HasSubstr;

Delivery delivery_on(std::string_view link, std::uint64_t seed = 1) {
  return measure_delivery({.bundle = test::bundle_of("yard")}, net::link_profile(link), seed);
}

TEST(Delivery, NinetyNineFramesInAHundredArriveWithinTheTarget) {
  EXPECT_LE(presentation::percentile(delivery_on("mobile").delays_ms, 0.99), 85);
  EXPECT_LE(presentation::percentile(delivery_on("awful").delays_ms, 0.99), 200);
  EXPECT_LE(presentation::percentile(delivery_on("awful", 2).delays_ms, 0.99), 200) << "jitter is no queue";
  EXPECT_LE(presentation::percentile(delivery_on("bursty").delays_ms, 0.99), 197);
}

TEST(Delivery, HardlyAnythingIsRepeatedWhereNothingIsLost) {
  const Delivery delivery = delivery_on("lan");
  EXPECT_LT(delivery.down.datagrams, 22);
  EXPECT_LT(delivery.up.datagrams, 22);
}

TEST(NarrowLines, AClientIsBackAfterAnOutageAndIsOfferedNoMoreThanTheLineCarries) {
  for (const NarrowLine& line : {NarrowLine{}, NarrowLine{.who = NarrowCase::up, .rate_kbit_s = 32},
                                 NarrowLine{.who = NarrowCase::spectator, .loss_pct = 5}}) {
    SCOPED_TRACE(narrow_case_names[static_cast<std::size_t>(line.who)]);
    const Recovery recovery = measure_recovery(test::bundle_of("field"), line);
    EXPECT_LT(recovery.back_after.value_or(Duration::max()), 15s);
    EXPECT_LE(line.who == NarrowCase::up ? recovery.up_kbit_s : recovery.down_kbit_s, line.rate_kbit_s);
  }
}

TEST(NarrowLines, CarryTheContentAndASnapshotThoughTheirQueueIsShort) {
  for (const auto& [rate_kbit_s, queue_ms] :
       {std::pair{64.0, 110.0}, {64.0, 20.0}, {128.0, 120.0}, {512.0, 20.0}}) {
    SCOPED_TRACE(testing::Message() << rate_kbit_s << " kbit/s, " << queue_ms << " ms");
    std::vector<sandbox::PlayerSetup> setups(3, {{.all_modes = false}, {}, 10});
    setups[2].choices.tuning.link.down = {.delay_ms = 20, .rate_kbit_s = rate_kbit_s, .queue_ms = queue_ms};
    sandbox::Sandbox match(test::bundle_of("arena"), 1, setups);
    EXPECT_LT(match.now(), 30s);
    match.run_for(20s);
    match.player(2).game.inject_desync();
    match.run_for(15s);
    EXPECT_TRUE(match.player(2).picture().verdict.repaired);
  }
}

TEST(Download, IsNotBlamedOnATunnelWhileOnlyTheWayUpIsOut) {
  sandbox::Sandbox match(test::bundle_of("arena"), 1, std::vector<sandbox::PlayerSetup>(2));
  match.run_for(3s);
  match.player(1).game.choices.tuning.link = net::link_profile("narrow");
  match.restart(1);
  while (match.player(1).game.session.phase() == session::Phase::connecting) match.run_for(10ms);
  match.player(1).game.choices.tuning.link.up.loss_pct = 100;
  match.run_for(20s);
  ASSERT_FALSE(match.player(1).game.session.has_rules());
  match.player(1).game.choices.tuning.link.up.loss_pct = 0;
  match.run_for(20s);
  EXPECT_EQ(match.player(1).game.session.phase(), session::Phase::playing);
}

/// A match of three, in which the way down to the last player drops every datagram of over 600 bytes.
struct Downloads : testing::Test {
  Downloads() { match.player(2).game.choices.tuning.link.down.mtu_bytes = 600; }

  const std::string& failure_after(Duration span) {
    match.run_for(span);
    return match.player(2).game.session.failure();
  }

  sandbox::Sandbox match{test::bundle_of("arena"), 1,
                         std::vector<sandbox::PlayerSetup>(3, {{.all_modes = false}, {}, 10})};
};

TEST_F(Downloads, OfTheContentThatMakeNoProgressSaySoWithinTenSeconds) {
  match.restart(2);
  EXPECT_EQ(failure_after(7s), "");
  EXPECT_THAT(failure_after(3s), AllOf(HasSubstr("the map and heroes"), HasSubstr("MTU")));
}

TEST_F(Downloads, OfASnapshotDoSoToo) {
  match.run_for(2s);
  match.player(2).game.inject_desync();
  EXPECT_EQ(failure_after(7s), "");
  EXPECT_THAT(failure_after(3s), AllOf(HasSubstr("the match's state"), HasSubstr("MTU")));
}

TEST_F(Downloads, OfASnapshotOutlastAnOutageOfTheWayUp) {
  match.run_for(2s);
  match.player(2).game.inject_desync();
  match.run_for(2s);
  net::LinkSettings& link = match.player(2).game.choices.tuning.link;
  link.up.loss_pct = 100;
  EXPECT_EQ(failure_after(12s), "");
  link = {};
  EXPECT_EQ(failure_after(5s), "");
  EXPECT_TRUE(match.player(2).picture().verdict.repaired);
}

TEST_F(Downloads, OutlastAnOutage) {
  match.restart(2);
  match.run_for(1s);
  net::LinkWay& down = match.player(2).game.choices.tuning.link.down;
  down.loss_pct = 100;
  match.run_for(12s);
  down = {};
  EXPECT_EQ(failure_after(3s), "");
  EXPECT_EQ(match.player(2).game.session.phase(), session::Phase::playing);
}

}  // namespace
}  // namespace forestep::delivery_test
