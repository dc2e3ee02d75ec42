#include "shared/net/link_file.hpp"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "shared/net/ping_text.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/net/link_samples.hpp"
#include "tests/support/scratch_folder.hpp"

namespace forestep::net::link_file_test {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

std::vector<Duration> delays_of(const LinkRecording& recording) {
  std::vector<Duration> delays(recording.samples.size());
  std::ranges::transform(recording.samples, delays.begin(), &LinkSample::delay);
  return delays;
}

/// Linux's lines for a round trip of 40 ms, without those that are lost.
std::string pings(
    int count, bool (*is_lost)(int) = [](int) { return false; }) {
  std::string text;
  for (int ping = 1; ping <= count; ++ping) {
    if (!is_lost(ping)) text += fmt::format("64 bytes from a: icmp_seq={} ttl=57 time=40.0 ms\n", ping);
  }
  return text;
}

TEST(PingText, ReadsTheSameLinkFromEverySystemAndLanguage) {
  for (const std::string_view text : test::ping_outputs) {
    SCOPED_TRACE(text);
    const auto [up, down] = parse_ping(text, "ping.txt");
    EXPECT_EQ(up.length, 4s);
    EXPECT_THAT(delays_of(up), ElementsAre(20ms, 30ms, 30ms, 10ms));
    EXPECT_EQ(delays_of(down), delays_of(up));
    EXPECT_NEAR((1 - up.sample_at(0s).loss) * (1 - down.sample_at(0s).loss), 0.75, 1e-9);
    EXPECT_TRUE(is_ping_output(text));
  }
  EXPECT_FALSE(is_ping_output("100 move 1 0  # time=5ms"));
}

TEST(PingText, ReadsWhatPowerShellSaves) {
  std::string utf16 = "\xFF\xFE";
  for (const char letter : std::string("Reply from ::1: time<1ms\r\nReply from ::1: time=2ms"))
    utf16 += {letter, '\0'};
  EXPECT_THAT(delays_of(parse_ping(utf16, "").up), ElementsAre(250us, 1ms));
}

TEST(PingText, TakesTheIntervalFromTheStampsOrTheStatisticsOrTheCommand) {
  const auto length_of = [](const std::string& text) { return parse_ping(text, "").up.length; };
  EXPECT_EQ(length_of(pings(10)), 10s);
  EXPECT_EQ(length_of("$ ping -i 0.2 a\n" + pings(10)), 2s);
  EXPECT_EQ(length_of(pings(10) + "10 packets transmitted, 10 received, 0% packet loss, time\u00A0"
                                  "4500ms\n"),
            5s);
  EXPECT_EQ(length_of("[5.040] icmp_seq=1 time=40 ms\n[5.390] icmp_seq=4 time=90 ms\n"), 400ms);
}

TEST(PingText, JoinsRunsAndCountsPingsThatWereLostAtTheEnd) {
  const std::string statistics = "8 packets transmitted, 5 received, 37.5% packet loss\n";
  EXPECT_EQ(parse_ping(pings(5) + pings(3), "").up.length, 8s);
  EXPECT_EQ(parse_ping("PING a\n" + pings(5) + statistics, "").up.length, 8s);
  EXPECT_EQ(parse_ping(pings(5) + statistics, "").up.length, 5s);
}

TEST(PingText, SingleLossesAreARateAndARunIsAnOutage) {
  const LinkRecording up =
      parse_ping(pings(50, [](int ping) { return ping == 5 || (ping > 20 && ping <= 25); }), "").up;
  EXPECT_NEAR(up.sample_at(4500ms).loss, 0.011, 0.001);
  EXPECT_EQ(up.sample_at(19900ms).loss, up.sample_at(4500ms).loss);
  EXPECT_EQ(up.sample_at(20s).loss, 1);
  EXPECT_EQ(up.sample_at(50s + 24900ms).loss, 1);
}

TEST(PingText, OurOwnRecordingKeepsEachWayAndAStallEndsInABurst) {
  const std::string text = format_ping({{{5s, 900ms, 7ms}, {5300ms, 600ms, 8ms}, {5900ms, 20ms, 9ms}}});
  EXPECT_THAT(text, HasSubstr("icmp_seq=1 sent=0.0 up=900.0 down=7.0 time=909.0 ms\n"));
  const auto [up, down] = parse_ping(text, "");
  EXPECT_THAT(delays_of(down), ElementsAre(7ms, 8ms, 9ms));
  EXPECT_EQ(up.sample_at(100ms).delay, 800ms);
}

TEST(LinkFile, NamesWhatIsWrong) {
  test::ScratchFolder folder;
  const auto fault_in = [&](std::string_view name, std::string_view text) {
    return test::fault_of([&] { open_link(folder.write(name, text)); });
  };
  EXPECT_THAT(fault_in("a.txt", "\r\n"), HasSubstr("a.txt: the file is empty"));
  EXPECT_THAT(fault_in("a.txt", "Dear Ada.\n"), HasSubstr("no line is a reply to ping"));
  EXPECT_THAT(fault_in("a.txt", "1\n2\n"), HasSubstr("half of a Mahimahi link"));
  EXPECT_THAT(fault_in("a.txt", "Request timeout for icmp_seq 0\n"), HasSubstr("no ping was answered"));
  EXPECT_THAT(fault_in("a.txt", "Pinging a:\nRequest timed out.\n"), HasSubstr("no ping was answered"));
  EXPECT_THAT(fault_in("a.txt", "\nseq=1 time=600001 ms\n"),
              HasSubstr("a.txt:2: a delay longer than the limit"));
  EXPECT_THAT(fault_in("a.txt", "ping -i 9999 a\n" + pings(9)), HasSubstr("limit of 24 hours"));
  EXPECT_THAT(fault_in("a.up", "1\n"), HasSubstr("a.down: missing"));
  EXPECT_THAT(fault_in("a.down", ""), HasSubstr("a.down: the file is empty"));
  EXPECT_THAT(fault_in("a.down", "0\n0\n"), HasSubstr("has no length"));
  EXPECT_THAT(fault_in("a.down", "5\n\n4\n"), HasSubstr("a.down:3: 4 is earlier than the line before"));
  EXPECT_THAT(fault_in("a.down", "-5\n"), HasSubstr("a.down:1: '-5' is not a time"));
  EXPECT_THAT(fault_in("a.down", "99999999999999999999999\n"), HasSubstr("limit of 24 hours"));
  EXPECT_THAT(fault_in("a.down", test::packed_slots.substr(0, 40)), HasSubstr("damaged or cut off"));
  EXPECT_THAT(test::fault_of([] { unpacked(std::string(test::packed_slots), "", 12); }),
              HasSubstr("limit of 12 bytes"));
  EXPECT_THAT(test::fault_of([] { open_link("5g"); }), HasSubstr("no such file; there are lan, broadband"));
}

TEST(LinkFile, FindsAMahimahiPairByEitherFileOrTheirStem) {
  test::ScratchFolder folder;
  folder.write("cell.up",
               "\xEF\xBB\xBF"
               "5 \r\n70");
  folder.write("cell.down.xz", test::packed_slots);
  for (const char* name : {"cell", "cell.", "cell.up", "cell.down", "cell.down.xz"}) {
    const LinkSettings link = open_link(folder.path(name));
    EXPECT_EQ(name_of(link), "cell");
    EXPECT_EQ(link.up.delay_ms + link.down.delay_ms, 40);
    EXPECT_THAT(link.up.recording->slots, ElementsAre(5ms, 70ms));
    EXPECT_THAT(link.down.recording->slots, ElementsAre(10ms, 10ms, 30ms, 100ms));
  }
}

TEST(LinkFile, DatagramsShareSlotsAndSpanThemAndTheRecordingRepeats) {
  const LinkWay way{.recording =
                        std::make_shared<const LinkRecording>(parse_mahimahi("10\n10\n30\n100\n", ""))};
  DelayLine line(1, 0);
  const auto arrival = [&](std::size_t bytes, Time now) {
    line.put(Bytes(bytes), way, now);
    const Time due = line.next_due().value();
    line.take(due);
    return due;
  };
  EXPECT_EQ(arrival(1400, 0ms), 10ms);
  EXPECT_EQ(arrival(1400, 1ms), 10ms);
  EXPECT_EQ(arrival(200, 2ms), 10ms);
  EXPECT_EQ(arrival(1, 3ms), 30ms);
  EXPECT_EQ(arrival(1, 31ms), 100ms);
  EXPECT_EQ(arrival(1500, 32ms), 110ms);
  EXPECT_EQ(arrival(1, 511ms), 530ms);
}

}  // namespace
}  // namespace forestep::net::link_file_test
