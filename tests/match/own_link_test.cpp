// Recording a link in a match, and taking link files to the lab and into tuning files.

#include <gmock/gmock.h>

#include "shared/net/link_file.hpp"
#include "shared/net/ping_text.hpp"
#include "tests/core/fault_of.hpp"
#include "tests/match/recording.hpp"
#include "tests/support/scratch_folder.hpp"
#include "tools/lab/check/check.hpp"
#include "tools/lab/common/experiment.hpp"

namespace forestep::test::own_link {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

constexpr Duration length = 60s;

/// What a client records in a match on that link, as it comes back from the file.
net::LinkSettings recorded_on(const net::LinkSettings& link) {
  sandbox::Sandbox match(bundle_of("field"), 1,
                         {{.choices = {.tuning = {.link = link}, .all_modes = false},
                           .input = sandbox::playing(lab::standard_walk(1)),
                           .pictures_per_second = 20}});
  session::LinkRecorder& recorder = match.player(0).game.session.link_recorder.emplace();
  match.run_for(length);
  ScratchFolder folder;
  return net::open_link(folder.write("link.txt", net::format_ping(recorder.probes())));
}

struct Figures {
  double median_ms = 0;
  double longest_ms = 0;
  double loss_pct = 0;
  double stalled_pct = 0;  ///< later than 200 ms
};

Figures figures_of(const net::LinkWay& way) {
  constexpr Duration step = 5ms;
  net::DelayLine line(1);
  std::vector<double> delays;
  for (Time now{0}; now < length; now += step) {
    line.put(Bytes{1}, way, now);
    if (const std::optional<Time> due = line.next_due())
      delays.push_back(presentation::Milliseconds(*due - now).count());
    line.take(Time::max());
  }
  std::ranges::sort(delays);
  const auto percent = [&](std::ptrdiff_t count) {
    return 100.0 * static_cast<double>(count) * step / length;
  };
  return {delays.at(delays.size() / 2), delays.back(), 100 - percent(std::ssize(delays)),
          percent(delays.end() - std::ranges::upper_bound(delays, 200))};
}

TEST(RecordedLink, PlaysWithTheDelayAndTheLossOfEachWay) {
  const net::LinkSettings link = recorded_on(
      {{.delay_ms = 60, .jitter_ms = 20, .loss_pct = 10}, {.delay_ms = 60, .jitter_ms = 20, .loss_pct = 3}});
  EXPECT_NEAR(figures_of(link.up).median_ms, 60, 6);
  EXPECT_NEAR(figures_of(link.down).median_ms, 60, 6);
  EXPECT_NEAR(figures_of(link.up).loss_pct, 10, 2);
  EXPECT_NEAR(figures_of(link.down).loss_pct, 3, 1.5);
}

TEST(RecordedLink, PlaysWithTheStallsOfEachWay) {
  const net::LinkSettings real{{.delay_ms = 20, .spike_ms = 800, .spike_every_ms = 7000},
                               {.delay_ms = 20, .spike_ms = 400, .spike_every_ms = 3100}};
  const net::LinkSettings link = recorded_on(real);
  for (const auto way : {&net::LinkSettings::up, &net::LinkSettings::down}) {
    const Figures played = figures_of(link.*way);
    EXPECT_NEAR(played.median_ms, 20, 3);
    EXPECT_NEAR(played.longest_ms, figures_of(real.*way).longest_ms, 60);
    EXPECT_NEAR(played.stalled_pct, figures_of(real.*way).stalled_pct, 2);
    EXPECT_EQ(played.loss_pct, 0);
  }
}

TEST(RecordedLink, KeepsOnlyTheLatestOfAnEndlessMatch) {
  session::LinkRecorder recorder;
  for (std::uint32_t serial = 1; serial <= session::LinkRecorder::max_datagrams + 100; ++serial) {
    recorder.note_input(serial, serial * 1ms);
    if (serial % 100 != 1) continue;
    protocol::Update update;
    update.serial = serial / 100;
    update.echo = {.serial = serial, .arrived = serial * 1ms, .received = serial};
    recorder.note_update(update, serial * 1ms);
  }
  EXPECT_EQ(recorder.probes().size(), session::LinkRecorder::max_datagrams - 99);
}

TEST(LinkFiles, TheLabTellsAPathFromTwoLinksAndWalksOverTheWholeRecording) {
  ScratchFolder folder;
  folder.write("cell.down", "1\n");
  const std::string path = folder.write("cell.up", "1\n90000\n");
  EXPECT_EQ(lab::parse_link(path).name, "cell");
  EXPECT_EQ(lab::check_file(path), "Mahimahi link of 90.0 s: 2 slots up, 1 down");
  EXPECT_EQ(lab::parse_link("lte/lan").settings.up, net::link_profile("lte").up);
  EXPECT_TRUE(lab::parse_link("lan/" + path).settings.down.recording);
  const lab::Conditions conditions{.tuning = {.link = lab::parse_link(path + "/lan").settings},
                                   .covers_recording = true};
  EXPECT_GT(conditions.script_for(1).back().time, 90s);
}

TEST(LinkFiles, ASavedTuningKeepsItsRecordingOrSaysThatItIsGone) {
  ScratchFolder folder;
  const std::string path = folder.write(R"(a "b\ #.txt)", "Reply from ::1: time=30ms\n");
  tuning::Tuning saved{.link = net::open_link(path)};
  saved.link.up.loss_pct = 3;
  const content::TextFile file{"elsewhere/saved.toml", tuning::format_tuning(saved)};
  const net::LinkSettings link = tuning::parse_tuning(file).link;
  EXPECT_EQ(net::name_of(link), R"(a "b\ #.txt)");
  EXPECT_EQ(link.up.loss_pct, 3);
  std::filesystem::remove(path);
  EXPECT_THAT(fault_of([&] { tuning::parse_tuning(file); }), HasSubstr("#.txt: No such file"));
}

}  // namespace
}  // namespace forestep::test::own_link
