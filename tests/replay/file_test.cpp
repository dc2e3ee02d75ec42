#include <gmock/gmock.h>

#include "tests/core/fault_of.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::replay {
namespace {

using namespace std::chrono_literals;
using test::bundle_of;
using test::fault_of;
using test::file_of;
using test::made_up_replay;
using testing::HasSubstr;

bool is_start_of(const Replay& part, const Replay& whole) {
  return part.frames.size() <= whole.frames.size() &&
         std::equal(part.frames.begin(), part.frames.end(), whole.frames.begin());
}

std::size_t bytes_before_frames(const Replay& replay) {
  Bytes file;
  const Writer writer(replay.setup, test::into(file));
  return file.size();
}

/// With sound framing around any bytes.
Bytes with_slices(const Replay& replay, const std::vector<Bytes>& parts, std::uint32_t count) {
  Bytes file = file_of(replay);
  file.resize(bytes_before_frames(replay));
  Bytes chunk = write_chunk(ChunkKind::slice, 1, parts);
  for (std::uint32_t index = 1; index <= count; ++index) {
    test::into(file)(chunk);
    for (int byte = 0; byte < 4; ++byte)
      chunk[chunk.size() - 4 + byte] ^= static_cast<std::uint8_t>((index ^ (index + 1)) >> (8 * byte));
  }
  return file;
}

TEST(ReplayFile, ReadsBackAllThatWasWritten) {
  Replay written = made_up_replay(bundle_of("arena"), 10, 130, 20);
  written.setup.picks[3] = {1, 2};
  written.hashes.erase(written.hashes.begin() + 30, written.hashes.begin() + 50);
  written.sight = test::made_up_sight(written);

  const Replay read = parse(file_of(written), "a");
  EXPECT_EQ(read.ending, Ending::whole);
  EXPECT_EQ(read.rules_version, sim::current_rules_version);
  const auto all_of = [](const protocol::MatchSetup& setup) {
    return std::tie(setup.room, setup.names, setup.picks, setup.bot_level, setup.seed, setup.content,
                    setup.opening->frame, setup.opening->world);
  };
  EXPECT_TRUE(all_of(read.setup) == all_of(written.setup));
  EXPECT_TRUE(read.frames == written.frames);
  EXPECT_TRUE(read.hashes == written.hashes);
  EXPECT_TRUE(read.sight == written.sight);
}

TEST(ReplayFile, HasACodeForEveryVerbThatAFrameMayHold) {
  Replay written = made_up_replay(bundle_of("field"), 1, 0);
  for (int verb = 0; verb < 256; ++verb) {
    const protocol::Frame frame{{{.order = {static_cast<protocol::Verb>(verb)}}}};
    if (protocol::is_well_formed(frame, 1)) written.frames.push_back(frame);
  }
  EXPECT_TRUE(parse(file_of(written), "a").frames == written.frames);
}

TEST(ReplayFile, LacksLessThanASecondAtEveryMomentOfItsRecording) {
  const Replay match = made_up_replay(bundle_of("field"), 2, 50);
  Bytes file;
  Writer writer(match.setup, test::into(file));
  for (FrameNumber frame = 1; frame <= match.last_frame(); ++frame) {
    writer.add_frame(match.frame(frame));
    const Replay so_far = parse(file, "a");
    EXPECT_EQ(so_far.ending, Ending::cut_off);
    EXPECT_LT(frame - so_far.last_frame(), frames_per_second);
  }
}

TEST(ReplayFile, KeepsWhatAPlayerSendsWhileNoFramesCome) {
  Bytes file;
  Writer writer(made_up_replay(bundle_of("field"), 1, 0).setup, test::into(file));
  for (protocol::Sequence sequence = 1; sequence <= 30; ++sequence)
    writer.add_sight({.sent = {{sequence * 100ms, sequence}}});
  EXPECT_GT(parse(file, "a").sight->sent.back().at, 2s);
}

TEST(ReplayFile, CutAtAnyByteItHasTheFramesBeforeTheCut) {
  const Replay whole = made_up_replay(bundle_of("field"), 2, 40);
  const Bytes file = file_of(whole);
  const std::size_t setup_bytes = bytes_before_frames(whole);
  FrameNumber reached = 0;
  for (std::size_t size = 0; size < file.size(); ++size) {
    const ByteView cut = ByteView(file).first(size);
    if (size < setup_bytes) {
      ASSERT_THAT(fault_of([&] { parse(cut, "a"); }),
                  HasSubstr(size == 0 ? "a: it is empty" : "a: it is cut off"));
      continue;
    }
    const Replay part = parse(cut, "a");
    ASSERT_EQ(part.ending, Ending::cut_off) << size;
    ASSERT_TRUE(is_start_of(part, whole)) << size;
    ASSERT_GE(part.last_frame(), std::exchange(reached, part.last_frame()));
  }
  EXPECT_EQ(reached, whole.last_frame());
}

TEST(ReplayFile, AnyChangedByteIsNoticedAndTheFramesBeforeItAreKept) {
  const Replay whole = made_up_replay(bundle_of("field"), 2, 40);
  const Bytes file = file_of(whole);
  const std::size_t setup_bytes = bytes_before_frames(whole);
  for (std::size_t place = 0; place < file.size(); ++place) {
    Bytes changed = file;
    changed[place] ^= static_cast<std::uint8_t>(1U << (place % 8));
    if (place < setup_bytes) {
      ASSERT_NE(fault_of([&] { parse(changed, "a"); }), "no fault") << place;
      continue;
    }
    const Replay part = parse(changed, "a");
    ASSERT_EQ(part.ending, Ending::damaged) << place;
    ASSERT_TRUE(part.frames == parse(ByteView(file).first(place), "a").frames) << place;
  }
}

TEST(ReplayFile, ZerosAfterAPowerCutAreNoDamage) {
  const Replay whole = made_up_replay(bundle_of("field"), 1, Writer::frames_per_slice);
  Bytes file = file_of(whole);
  file.resize(file.size() - write_chunk(ChunkKind::end, 0, {}).size());
  file.resize(file.size() + 4096);
  EXPECT_EQ(parse(file, "a").ending, Ending::cut_off);
  EXPECT_EQ(parse(file, "a").last_frame(), whole.last_frame());
}

TEST(ReplayFile, AnotherKindOfFileOrALaterVersionIsNamed) {
  const auto fault_with = [](std::size_t place) {
    Bytes file = file_of(made_up_replay(bundle_of("field"), 1, 0));
    file[place] = 99;
    return fault_of([&] { parse(file, "a\n"); });
  };
  EXPECT_EQ(fault_with(0), "a\\x0a: this is not a Forestep replay");
  EXPECT_THAT(fault_with(8), testing::MatchesRegex(".*format version is 99.*update it"));
  EXPECT_THAT(fault_with(12), testing::MatchesRegex(".*rules version is 99.*update it"));
}

TEST(ReplayFile, ANameThatIsNotPrintableIsRefused) {
  Replay replay = made_up_replay(bundle_of("field"), 1, 0);
  replay.setup.names[0] = "\x1b[2J";
  EXPECT_THAT(fault_of([&] { parse(file_of(replay), "a"); }), HasSubstr("not printable"));
}

TEST(ReplayFile, ASmallFileCannotUnpackPastTheLimits) {
  const Replay replay = made_up_replay(bundle_of("field"), 1, 0);
  const Bytes bomb = with_slices(replay, {Bytes(max_chunk_bytes + 1)}, 1);
  ChunkReader chunks(ByteView(bomb).subspan(header_bytes));
  EXPECT_TRUE(chunks.next());
  EXPECT_FALSE(chunks.next());
  EXPECT_TRUE(chunks.met_damage());

  const std::vector<Bytes> idle = SliceCoder(1).encode({std::vector<protocol::Frame>(max_slice_frames)});
  const Replay endless = parse(with_slices(replay, idle, max_frames / max_slice_frames + 1), "a");
  EXPECT_EQ(endless.ending, Ending::damaged);
  EXPECT_EQ(endless.last_frame(), max_frames / max_slice_frames * max_slice_frames);
}

TEST(ReplayFile, AFrameThatTheSimulationCouldNotTakeEndsIt) {
  Replay replay = made_up_replay(bundle_of("field"), 1, Writer::frames_per_slice);
  const protocol::Frame frame{{{.order = {.verb = protocol::Verb::cast, .slot = protocol::cast_slots}}}};
  const std::vector<Bytes> slice = SliceCoder(1, {.cast_slots = protocol::cast_slots + 1}).encode({{frame}});
  const Replay read = parse(with_slices(replay, slice, 1), "a");
  EXPECT_EQ(read.ending, Ending::damaged);
  EXPECT_EQ(read.last_frame(), 0);
}

}  // namespace
}  // namespace forestep::replay
