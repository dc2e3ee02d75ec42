#include "shared/core/bytes.hpp"

#include <gtest/gtest.h>

#include "tests/core/noise.hpp"

namespace forestep {
namespace {

struct EveryKind {
  std::int64_t least = 0;
  std::uint64_t most = 0;
  std::optional<bool> flag;
  std::string text;
  std::vector<std::int16_t> list;
  std::array<std::chrono::milliseconds, 2> times{};

  bool operator==(const EveryKind&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("least", self.least);
    visit("most", self.most);
    visit("flag", self.flag);
    visit("text", self.text);
    visit("list", self.list);
    visit("times", self.times);
  }
};

EveryKind every_kind() {
  using namespace std::chrono_literals;
  return {INT64_MIN, UINT64_MAX, true, "caf\xC3\xA9", {-32768, 0, 32767}, {-5ms, 300ms}};
}

TEST(Bytes, EveryKindOfFieldComesBackTheSame) {
  EXPECT_TRUE(from_bytes<EveryKind>(to_bytes(every_kind())) == every_kind());
}

TEST(Bytes, IntegersAreVarintsZigzaggedWhenSigned) {
  EXPECT_EQ(to_bytes(300U), (Bytes{0xAC, 0x02}));
  EXPECT_EQ(to_bytes(-1), Bytes{1});
  EXPECT_EQ(to_bytes(1), Bytes{2});
}

TEST(Bytes, EveryTruncationAndAnExtraByteAreRefused) {
  Bytes bytes = to_bytes(every_kind());
  for (std::size_t size = 0; size < bytes.size(); ++size) {
    EXPECT_FALSE(from_bytes<EveryKind>(ByteView(bytes).first(size))) << size;
  }
  bytes.push_back(0);
  EXPECT_FALSE(from_bytes<EveryKind>(bytes));
}

TEST(Bytes, ANumberTooLargeForItsFieldIsRefused) {
  EXPECT_FALSE(from_bytes<std::uint8_t>(to_bytes(256U)));
  EXPECT_FALSE(from_bytes<bool>(Bytes{2}));
  Bytes past_64_bits = to_bytes(UINT64_MAX);
  past_64_bits.back() = 2;
  EXPECT_FALSE(from_bytes<std::uint64_t>(past_64_bits));
}

TEST(Bytes, ACountBeyondTheBytesThatAreLeftIsRefused) {
  EXPECT_FALSE(from_bytes<std::vector<int>>(to_bytes(UINT32_MAX)));
  EXPECT_FALSE(from_bytes<std::string>(to_bytes(UINT32_MAX)));
}

TEST(Bytes, WhatIsReadFromNoiseIsAValueThatCanBeSavedAgain) {
  Random random{2};
  int accepted = 0;
  for (int round = 0; round < 10'000; ++round) {
    const auto value = from_bytes<EveryKind>(round % 2 == 0 ? test::random_bytes(random, random.below(40))
                                                            : test::damaged(to_bytes(every_kind()), random));
    if (!value) continue;
    ++accepted;
    ASSERT_TRUE(from_bytes<EveryKind>(to_bytes(*value)) == value);
  }
  EXPECT_GT(accepted, 100);
}

}  // namespace
}  // namespace forestep
