#include "shared/net/link.hpp"

#include <gmock/gmock.h>

#include <algorithm>

#include "tests/core/fault_of.hpp"

namespace forestep::net {
namespace {

using namespace std::chrono_literals;

struct Passage {
  int sent_ms = 0;
  int delay_ms = 0;

  bool operator==(const Passage&) const = default;
};

constexpr int datagrams_sent = 60'000;

/// Sends one each millisecond, and lists them as they arrive.
std::vector<Passage> passages(const LinkWay& way, std::uint64_t seed = 1) {
  DelayLine line(seed);
  std::vector<Passage> all;
  for (int ms = 0; ms < datagrams_sent || line.next_due(); ++ms) {
    if (ms < datagrams_sent) line.put(to_bytes(ms), way, 1ms * ms);
    while (const auto datagram = line.take(1ms * ms)) {
      const int sent = from_bytes<int>(*datagram).value();
      all.push_back({sent, ms - sent});
    }
  }
  return all;
}

TEST(Link, DelaysEachDatagramWithinTheJitterAndSoReordersThem) {
  const auto all = passages({.delay_ms = 60, .jitter_ms = 20});
  ASSERT_EQ(all.size(), datagrams_sent);
  EXPECT_NEAR(std::ranges::min(all, {}, &Passage::delay_ms).delay_ms, 40, 1);
  EXPECT_EQ(std::ranges::max(all, {}, &Passage::delay_ms).delay_ms, 80);
  EXPECT_NEAR(static_cast<int>(std::ranges::count_if(all, [](Passage one) { return one.delay_ms <= 50; })),
              15'000, 500);
  EXPECT_FALSE(std::ranges::is_sorted(all, {}, &Passage::sent_ms));
}

TEST(Link, LosesAndDuplicatesItsShare) {
  EXPECT_NEAR(static_cast<int>(passages({.loss_pct = 20}).size()), 48'000, 400);
  EXPECT_NEAR(static_cast<int>(passages({.duplicate_pct = 10}).size()), 66'000, 400);
  EXPECT_TRUE(passages({.loss_pct = 100}).empty());
}

TEST(Link, LosesEverythingInABurst) {
  const auto all = passages({.burst_ms = 100, .burst_every_ms = 500});
  EXPECT_NEAR(static_cast<int>(all.size()), 48'000, 2000);
  for (std::size_t at = 1; at < all.size(); ++at) {
    const int lost = all[at].sent_ms - all[at - 1].sent_ms - 1;
    ASSERT_TRUE(lost == 0 || lost >= 99) << lost;
  }
}

TEST(Link, HoldsEverythingUntilASpikeEnds) {
  const auto all = passages({.delay_ms = 10, .spike_ms = 150, .spike_every_ms = 2000});
  ASSERT_EQ(all.size(), datagrams_sent);
  for (const Passage one : all) ASSERT_EQ(one.delay_ms, 10 + std::max(0, 150 - one.sent_ms % 2000));
}

TEST(Link, CarriesItsRateWithHeadersAndDropsWhatFindsTheQueueFull) {
  const auto all = passages({.rate_kbit_s = 64, .queue_ms = 2000});
  double bytes = 0;
  for (const Passage one : all) bytes += static_cast<double>(to_bytes(one.sent_ms).size() + header_bytes);
  EXPECT_NEAR(8 * bytes / (all.back().sent_ms + all.back().delay_ms), 64, 0.1);
  EXPECT_NEAR(std::ranges::max(all, {}, &Passage::delay_ms).delay_ms, 2000, 10);
  EXPECT_TRUE(std::ranges::is_sorted(all, {}, &Passage::sent_ms));
}

TEST(Link, DropsADatagramThatIsLargerThanTheMtuWithItsHeaders) {
  DelayLine line(1);
  line.put(Bytes(1281 - header_bytes), {.mtu_bytes = 1280}, 0ms);
  EXPECT_FALSE(line.take(0ms));
  line.put(Bytes(1280 - header_bytes), {.mtu_bytes = 1280}, 0ms);
  EXPECT_TRUE(line.take(0ms));
}

TEST(Link, LteStallsOftenForAMomentAndNowAndThenForSeconds) {
  constexpr int minutes = 60;
  DelayLine line(1);
  const LinkWay lte = link_profile("lte").up;
  std::vector<Duration> gaps;
  for (Time now{0}; now < minutes * 1min;) {
    line.put(Bytes{1}, lte, now);
    const Time leaves = line.next_due().value() - 20ms;
    line.take(Time::max());
    if (leaves - now > 50ms) gaps.push_back(leaves - now);
    now = leaves + 10ms;
  }
  const auto per_minute = [&](Duration least) {
    return static_cast<double>(std::ranges::count_if(gaps, [&](Duration gap) { return gap >= least; })) /
           minutes;
  };
  EXPECT_NEAR(per_minute(100ms), 18, 3);
  EXPECT_NEAR(per_minute(400ms), 2.4, 0.6);
  EXPECT_NEAR(per_minute(1600ms), 0.3, 0.2);
  EXPECT_EQ(per_minute(4001ms), 0);
}

TEST(Link, BehavesTheSameForTheSameSeed) {
  const LinkWay awful = link_profile("awful").up;
  EXPECT_TRUE(passages(awful, 5) == passages(awful, 5));
  EXPECT_FALSE(passages(awful, 5) == passages(awful, 6));
}

TEST(Link, HoldsOnlySoMany) {
  DelayLine line(1);
  for (int count = 0; count < 5000; ++count) line.put(Bytes{1}, {}, 0ms);
  std::size_t taken = 0;
  while (line.take(0ms)) ++taken;
  EXPECT_EQ(taken, DelayLine::max_queued);
}

TEST(Link, HasTheFourStandardProfiles) {
  EXPECT_EQ(link_profile("lan").down, (LinkWay{1, 0, 0}));
  EXPECT_EQ(link_profile("broadband").down, (LinkWay{20, 5, 0.5}));
  EXPECT_EQ(link_profile("mobile").down, (LinkWay{60, 20, 5}));
  EXPECT_EQ(link_profile("awful").down, (LinkWay{125, 50, 20}));
  EXPECT_THAT(test::fault_of([] { link_profile("5g"); }), testing::HasSubstr("there are lan, broadband"));
}

}  // namespace
}  // namespace forestep::net
