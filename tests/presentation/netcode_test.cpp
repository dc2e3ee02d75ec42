#include "client/presentation/c/forestep.h"
#include "client/presentation/feel_meter.hpp"
#include "client/presentation/netcode/command_sender.hpp"
#include "client/presentation/netcode/holding_queue.hpp"
#include "client/presentation/netcode/position_history.hpp"
#include "client/presentation/netcode/relay_clock.hpp"
#include "client/presentation/strategies.hpp"
#include "tests/presentation/support.hpp"

namespace forestep::presentation {
namespace {

using namespace std::chrono_literals;

TEST(RelayClock, NamesAMomentJustAfterACommandWouldArrive) {
  RelayClock clock;
  // The match is 100 s younger than our clock, and the way up takes 60 ms.
  for (Seconds now = 101s; now < 103s; now += 50ms) clock.observe(now, now - 100s + 60ms, now + 120ms);
  const Seconds acts_at = clock.advance(104s, true, 0);
  EXPECT_GE(acts_at, 4060ms);
  EXPECT_LT(acts_at, 4080ms);
}

TEST(CommandSender, OffersACommandUntilItIsAccepted) {
  CommandSender<char> sender;
  std::vector<char> packet;
  sender.add('a', 0s);
  sender.offer(packet, 8);
  sender.add('b', 0s);
  EXPECT_EQ(sender.offer(packet, 8), 1U);
  EXPECT_EQ(packet, (std::vector{'a', 'b'}));
  sender.accepted_through(1);
  EXPECT_EQ(sender.offer(packet, 8), 2U);
  EXPECT_EQ(packet, std::vector{'b'});
}

TEST(HoldingQueue, HoldsACommandUntilItsStampAndSaysHowLateAnotherIs) {
  HoldingQueue<char, std::chrono::milliseconds> queue;
  EXPECT_TRUE(queue.accept(1, 'a', 130ms, 0ms, 20ms));
  EXPECT_FALSE(queue.accept(1, 'a', 130ms, 0ms, 30ms));
  EXPECT_FALSE(queue.take_due(0ms, 100ms));
  EXPECT_EQ(queue.take_due(100ms, 200ms).value().offset, 30ms);
  queue.accept(2, 'b', 150ms, 400ms, 420ms);
  EXPECT_EQ(queue.take_due(400ms, 500ms).value().late, 250ms);
}

TEST(PositionHistory, TellsWhereAUnitWas) {
  PositionHistory<int, 4> history;
  for (const int x : {0, 10, 30}) history.add({x, 0});
  const auto past = history.past(15ms, 10ms);
  EXPECT_EQ(past.later[0] - past.step[0] * past.into / 10ms, 5);
}

TEST(FeelMeter, FindsNoDragOfflineAndSomeInAHeroThatIsPushedAside) {
  const Ground ground;
  for (const float aside : {0.0F, 0.1F}) {
    FeelMeter meter;
    for (float x = 0; meter.walked_m() < 10; x += walking_speed / 64)
      meter.add_picture({{x, x * aside, 0}}, east, walking_speed, Seconds{1.0 / 64}, ground);
    EXPECT_NEAR(meter.drag_pct(), 100 * aside, 0.1);
  }
}

TEST(RemoteClock, AMomentKeepsTheTemporariesThatItWasGiven) {
  RemoteClock clock(100ms);
  const Moment moment = clock.advance(0s, WalledGround{}, {}, {});
  EXPECT_TRUE(moment.routes.empty());
  EXPECT_EQ(moment.tuning, RemoteTuning{});
  EXPECT_TRUE(is_at(moment.ground.keep_out({{2.2F, 0, 0}}).position, 2, 0));
}

TEST(CApi, ClassicAnswersTheStickInTheNextPicture) {
  const ForestepFrame start{.length = 0.05, .speed = walking_speed};
  ForestepHero* const hero = forestep_hero_create_classic(&start, nullptr);
  ForestepPicture picture{};
  forestep_hero_sent_stick(hero, 1, 0, 1, 0);
  for (int count = 0; count < 5; ++count) forestep_hero_draw(hero, 0.02, 0, 0, &picture);
  forestep_hero_destroy(hero);
  EXPECT_GT(picture.render.position.x, 0.3F);
  EXPECT_EQ(forestep_unit_create(7, nullptr, 0), nullptr);
}

}  // namespace
}  // namespace forestep::presentation
