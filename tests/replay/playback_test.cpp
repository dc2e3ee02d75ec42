#include <gmock/gmock.h>

#include "tests/core/fault_of.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"
#include "tools/lab/verify/verify.hpp"

namespace forestep::replay {
namespace {

using test::bundle_of;
using test::fault_of;
using test::made_up_replay;
using testing::HasSubstr;

void expect_seeks_to_match_stepping(Playback& playback) {
  const Replay& replay = playback.replay();
  const FrameNumber opening = replay.opening_frame();
  for (const FrameNumber after : {310, 150, 151, 149, 1, 460, 300, 301, 2}) {
    playback.seek(opening + after);
    ASSERT_EQ(playback.frame(), opening + after);
    EXPECT_EQ(static_cast<protocol::ShortHash>(sim::hash_of(playback.world())),
              replay.hashes[after - 1].hash);
    EXPECT_EQ(playback.report().commands.size(), replay.frame(opening + after).commands.size()) << after;
  }
}

TEST(Playback, SeeksBothWaysToTheWorldAndTheReportThatSteppingGives) {
  Playback playback(made_up_replay(bundle_of("duel"), 2, 500, 40));
  expect_seeks_to_match_stepping(playback);

  playback.seek(0);
  EXPECT_EQ(to_bytes(playback.world()), playback.replay().setup.opening->world);
  EXPECT_TRUE(playback.report().commands.empty());
  playback.seek(1'000'000);
  EXPECT_EQ(playback.frame(), 500);
  EXPECT_FALSE(playback.step());
}

TEST(Playback, KeepsItsKeyframesWithinTheirBudget) {
  const Replay replay = made_up_replay(bundle_of("yard"), 2, 1600);
  const std::size_t budget = 4 * to_bytes(Playback(replay).world()).size();
  Playback playback(replay, budget);
  while (!playback.index(50)) ASSERT_LE(playback.keyframe_bytes(), budget);
  expect_seeks_to_match_stepping(playback);
}

TEST(Playback, IndexesInSlicesWithoutMovingAndFindsTheFirstFrameThatDiffers) {
  Replay replay = made_up_replay(bundle_of("yard"), 2, 100);
  for (const std::size_t index : {59, 70}) replay.hashes[index].hash ^= 1;
  Playback playback(replay);
  EXPECT_FALSE(playback.index(59));
  EXPECT_EQ(playback.indexed_through(), 59);
  EXPECT_EQ(playback.first_mismatch(), std::nullopt);
  EXPECT_TRUE(playback.index(59));
  EXPECT_EQ(playback.first_mismatch(), 60);
  EXPECT_EQ(playback.hashes_checked(), 100);
  EXPECT_EQ(playback.frame(), 0);
}

TEST(Playback, GoesByTheDataInTheFileWhateverTheAssetsSay) {
  content::Bundle other = bundle_of("field");
  std::string& hero = other.heroes.front().text;
  const std::size_t speed = hero.find("\nspeed = 4");
  ASSERT_NE(speed, std::string::npos);
  hero[speed + std::string_view("\nspeed = ").size()] = '7';
  Replay replay = made_up_replay(other, 1, 30);
  EXPECT_EQ(lab::verify(parse(test::file_of(replay), "a"), [](auto, auto) {}).fault, std::nullopt);

  replay.setup.content = to_bytes(bundle_of("field"));
  EXPECT_NE(lab::verify(parse(test::file_of(replay), "a"), [](auto, auto) {}).fault, std::nullopt);
}

TEST(Playback, RefusesASetupThatDoesNotFitItsMap) {
  const auto fault_after = [](const auto& change) {
    Replay replay = made_up_replay(bundle_of("duel"), 2, 2, 1);
    replay.name = "a";
    change(replay.setup);
    return fault_of([&] { const Playback playback(replay); });
  };
  EXPECT_EQ(fault_after([](auto& setup) { setup.names.resize(3); }),
            "a: it has more players than its map has room for");
  EXPECT_EQ(fault_after([](auto& setup) { ++setup.opening->frame; }),
            "a: its opening is of another frame or match");
  EXPECT_THAT(fault_after([](auto& setup) { setup.opening->world.pop_back(); }), testing::StartsWith("a: "));
}

TEST(Playback, RefusesAMatchWithNoHeroHoweverItOpens) {
  Replay replay{.name = "a", .setup = {.content = to_bytes(bundle_of("yard"))}};
  EXPECT_EQ(fault_of([&] { const Playback playback(replay); }), "a: nobody plays in it");
  replay.setup.opening = {0, to_bytes(sim::new_world(test::rules_of("yard"), {}, 0, 1))};
  EXPECT_EQ(fault_of([&] { const Playback playback(replay); }), "a: nobody plays in it");
}

TEST(Verify, AFileThatIsCutOffIsSoundAndOneThatIsDamagedOrDiffersIsNot) {
  Replay replay = made_up_replay(bundle_of("field"), 2, 30);
  const auto verified = [](const Bytes& file) { return lab::verify(parse(file, "a"), [](auto, auto) {}); };
  Bytes file = test::file_of(replay);
  file.resize(file.size() - 20);
  EXPECT_EQ(verified(file).fault, std::nullopt);
  EXPECT_THAT(lab::as_json(verified(file).report), HasSubstr(R"("verdict": "sound, but cut off")"));
  file.resize(file.size() + 100, 1);
  EXPECT_EQ(verified(file).fault, "a: it is damaged after frame 24, and plays up to there");

  replay.hashes[9].hash ^= 1;
  EXPECT_EQ(verified(test::file_of(replay)).fault, "a: frame 10 does not play to the hash that was recorded");
}

}  // namespace
}  // namespace forestep::replay
