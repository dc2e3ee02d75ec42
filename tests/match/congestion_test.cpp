#include <gtest/gtest.h>

#include "shared/net/link.hpp"
#include "shared/protocol/congestion_control.hpp"

namespace forestep::congestion_test {
namespace {

using namespace std::chrono_literals;
using namespace protocol;

/// News 15 times a second and an echo as often, and a download whenever there is room for it.
struct Transfer {
  void run_for(Duration span) {
    offered_bytes = 0;
    for (const Time end = now + span; now < end; now += 1ms) {
      while (const std::optional<Bytes> datagram = there.take(now)) {
        std::uint32_t serial = 0;
        ByteReader(*datagram).read(serial);
        receiver.arrived(serial, now + clock_offset);
      }
      while (const std::optional<Bytes> datagram = back.take(now))
        sender.acknowledge(from_bytes<Echo>(*datagram).value(), now);
      if (now % 66ms == 0ms) {
        sender.allows_news(now) ? send(100) : void(++news_held_back);
        back.put(to_bytes(receiver.echo(now + clock_offset)), {.delay_ms = 20}, now);
      }
      if (downloads && sender.has_room(now)) send(1000);
    }
  }

  void send(std::size_t size) {
    Bytes datagram = to_bytes(sender.next_serial());
    datagram.resize(size);
    there.put(datagram, way, now);
    sender.sent_numbered(size, now);
    offered_bytes += size + net::header_bytes;
  }

  static constexpr std::size_t first_window_bytes = 24'000;

  net::LinkWay way;
  bool downloads = false;
  Duration clock_offset{0};
  Time now{0};
  net::DelayLine there{1};
  net::DelayLine back{2};
  CongestionControl sender{first_window_bytes};
  Echoer receiver{std::nullopt};
  std::size_t offered_bytes = 0;
  int news_held_back = 0;
};

TEST(CongestionControl, FillsANarrowLineButNotItsQueue) {
  for (const double rate_kbit_s : {32, 64, 256}) {
    Transfer transfer{{.delay_ms = 20, .rate_kbit_s = rate_kbit_s, .queue_ms = 2000}, true};
    transfer.run_for(10s);
    transfer.run_for(60s);
    const double offered_kbit_s = static_cast<double>(transfer.offered_bytes) * 8 / 60'000;
    EXPECT_GT(offered_kbit_s, 0.7 * rate_kbit_s);
    EXPECT_LT(offered_kbit_s, 1.02 * rate_kbit_s);
    EXPECT_LT(transfer.sender.queue(), 500ms) << rate_kbit_s;
  }
}

TEST(CongestionControl, DoesNotFloodALineWhoseQueueIsTooShortToBeSeen) {
  for (const double rate_kbit_s : {64, 128, 512}) {
    Transfer transfer{{.delay_ms = 20, .rate_kbit_s = rate_kbit_s, .queue_ms = 20}, true};
    transfer.run_for(10s);
    transfer.run_for(60s);
    EXPECT_LT(static_cast<double>(transfer.offered_bytes) * 8 / 60'000, 2.5 * rate_kbit_s);
    EXPECT_GT(static_cast<double>(transfer.offered_bytes) * 8 / 60'000, rate_kbit_s / 4);
  }
}

TEST(CongestionControl, IsNotSlowedByLossJitterOrAClockThatJumps) {
  Transfer transfer{net::link_profile("awful").down};
  transfer.run_for(30s);
  transfer.clock_offset = 5s;
  transfer.run_for(30s);
  EXPECT_GE(transfer.sender.window_bytes(), Transfer::first_window_bytes);
  EXPECT_EQ(transfer.news_held_back, 0);
}

TEST(CongestionControl, SendsNewsThroughAStallAndIsNotSlowedAfterIt) {
  Transfer transfer{{.delay_ms = 20, .spike_ms = 2000, .spike_every_ms = 3000}};
  transfer.run_for(30s);
  EXPECT_GE(transfer.sender.window_bytes(), Transfer::first_window_bytes);
  EXPECT_EQ(transfer.news_held_back, 0);
}

TEST(CongestionControl, OnlyProbesDeepIntoAnOutage) {
  Transfer transfer{{.delay_ms = 20}, true};
  transfer.run_for(1s);
  transfer.way.loss_pct = 100;
  transfer.run_for(4s);
  transfer.run_for(10s);
  EXPECT_LT(transfer.offered_bytes, 10 * 800);
  transfer.way.loss_pct = 0;
  transfer.downloads = false;
  transfer.run_for(400ms);
  EXPECT_TRUE(transfer.sender.has_room(transfer.now));
}

TEST(CongestionControl, IgnoresEchoesOfWhatWasNeverSentAndImpossibleTimes) {
  CongestionControl sender(1000);
  sender.sent_numbered(1000, 0s);
  for (const Echo& echo : {Echo{2}, Echo{1, Time::max()}, Echo{1, 0s, Duration::min()}})
    sender.acknowledge(echo, 1s);
  EXPECT_FALSE(sender.has_room(1s));
  sender.acknowledge({1}, 1s);
  EXPECT_TRUE(sender.has_room(1s));
}

LossPattern pattern_of(const auto& is_lost) {
  presentation::LossMeter meter;
  // Each pair arrives in the wrong order.
  for (std::uint32_t count = 2; count < 1000; ++count) {
    if (!is_lost(count ^ 1)) meter.arrived(count ^ 1);
  }
  return meter.pattern();
}

TEST(LossMeter, TellsSingleLossesFromBurstsAndCountsNeitherReorderingNorAnOutage) {
  EXPECT_EQ(pattern_of([](auto serial) { return serial % 20 == 0; }), LossPattern::light);
  EXPECT_EQ(pattern_of([](auto serial) { return serial % 5 == 0; }), LossPattern::heavy);
  EXPECT_EQ(pattern_of([](auto serial) { return serial % 60 < 4; }), LossPattern::bursts);
  EXPECT_EQ(pattern_of([](auto serial) { return serial > 800 && serial < 900; }), LossPattern::none);
}

TEST(LossMeter, TakesAnyLeapOfTheSerialInOneStep) {
  presentation::LossMeter meter;
  for (std::uint32_t serial = 1; serial < 100; ++serial) meter.arrived(serial);
  meter.arrived(UINT32_MAX);
  EXPECT_EQ(meter.pattern(), LossPattern::none);
}

}  // namespace
}  // namespace forestep::congestion_test
