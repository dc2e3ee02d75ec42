#include <gmock/gmock.h>

#include "client/app/application.hpp"
#include "client/storage/replay_files.hpp"
#include "shared/os/process.hpp"
#include "tests/e2e/programs.hpp"
#include "tests/platform/virtual_pad.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::e2e {
namespace {

class Watching : public Programs {
 protected:
  static std::string text_of(const replay::Replay& replay) {
    const Bytes file = test::file_of(replay);
    return {file.begin(), file.end()};
  }

  Process& watch(const std::string& file, const Words& flags = {}) {
    Words command{FORESTEP_CLIENT_PROGRAM, "--headless", "--replay", file, "--speed", "16"};
    command.insert(command.end(), flags.begin(), flags.end());
    return start(command);
  }
};

TEST_F(Watching, AReplayPlaysHeadlessToItsEndAndSaysWhatIsWrongWithIt) {
  replay::Replay replay = test::made_up_replay(test::bundle_of("yard"), 2, 60);
  Process& sound = watch(write("sound", text_of(replay)), {"--trace", trace_of("sound")});
  ASSERT_EQ(sound.exit_status(), 0) << sound.errors();
  EXPECT_THAT(sound.output(), testing::HasSubstr("frame 60 of 60. 60 hashes agree"));
  EXPECT_EQ(static_cast<protocol::ShortHash>(read_trace(trace_of("sound")).back().hash),
            replay.hashes.back().hash);

  ++replay.hashes[20].hash;
  const std::string whole = text_of(replay);
  Process& spoilt = watch(write("spoilt", whole.substr(0, whole.size() - 3)));
  ASSERT_EQ(spoilt.exit_status(), 0) << spoilt.errors();
  EXPECT_THAT(spoilt.output(),
              testing::AllOf(testing::HasSubstr("differ from frame 21"), testing::HasSubstr("cut off")));

  for (const std::string& file :
       {write("text", "no replay"), write("stump", whole.substr(0, 40)), path("none")}) {
    Process& bad = watch(file);
    EXPECT_EQ(bad.exit_status(), 2);
    const std::string errors = bad.errors();
    EXPECT_THAT(errors, testing::HasSubstr(file));
    EXPECT_EQ(std::ranges::count(errors, '\n'), 1) << errors;
  }
}

TEST_F(Watching, APadWindsAReplayTakesOverABotsHeroAndComesBack) {
  const replay::Replay replay{.setup = {.room = "main",
                                        .names = {"Ada"},
                                        .picks = {{}},
                                        .bot_level = 1,
                                        .content = to_bytes(test::bundle_of("duel"))},
                              .frames = std::vector<protocol::Frame>(900)};
  const app::Options options = app::check_flags({.replay = write("duel", text_of(replay))});
  storage::SettingsFile settings(write("settings.toml", "version = 1\nquality = 'low'"));
  platform::Window window({.size = glm::ivec2(320, 240), .off_screen = true});
  app::Application application(window, options, settings);
  platform::VirtualPad pad;
  const auto step_until = [&](const std::function<bool()>& condition) {
    return eventually([&] {
      SDL_Event focus{.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_FOCUS_GAINED}};
      SDL_PushEvent(&focus);
      application.draw_picture(os::now());
      return condition();
    });
  };
  ASSERT_TRUE(step_until([&] { return !application.replay()->history().empty(); }));
  const match::ReplayViewer& viewer = application.replay()->viewer();
  pad.tap(SDL_CONTROLLER_BUTTON_A);
  pad.tap(SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
  ASSERT_TRUE(step_until([&] { return viewer.is_paused() && viewer.picture().own.seat == Seat{1}; }));
  pad.tilt_right({0.8F, 0});
  ASSERT_TRUE(step_until([&] { return viewer.frame() > 100; }));
  pad.tilt_right({0, 0});
  pad.tap(SDL_CONTROLLER_BUTTON_B);
  ASSERT_TRUE(step_until(
      [&] { return application.server() != nullptr && !application.server()->history().empty(); }));

  const FrameNumber taken_at = viewer.frame();
  const debug::History& played = application.server()->history();
  EXPECT_EQ(played.latest().own.seat, Seat{1});
  EXPECT_GE(played.latest().frame, taken_at);
  pad.tilt_left({1, 0});
  EXPECT_TRUE(step_until([&] {
    const view::MatchPicture& match = *played.latest().match;
    return match.standings[0].is_bot && !match.standings[1].is_bot && match.own.mover.stick == Angle{};
  }));

  application.take(ui::MenuChoice::leave);
  EXPECT_TRUE(step_until([&] { return application.server() == nullptr; }));
  EXPECT_EQ(viewer.frame(), taken_at);
  application.take(ui::MenuChoice::leave);
  EXPECT_TRUE(step_until([&] { return application.is_over(); }));
}

TEST_F(Watching, ASpectatorSeesThePlayersWorldAndOwnsNoHero) {
  start_server(1);
  start_client("Ada", {"--autopilot"});
  ASSERT_TRUE(plays("Ada"));
  Process& spectator = start_client("Eve", {"--spectate", "--seconds", "1"});
  ASSERT_EQ(spectator.exit_status(), 0) << spectator.errors();
  const measure::TraceRow seen = read_trace(trace_of("Eve")).back();
  EXPECT_FALSE(seen.own);
  const std::vector<measure::TraceRow> played = read_trace(trace_of("Ada"));
  EXPECT_GT(std::ranges::count_if(read_trace(trace_of("Eve")),
                                  [&](const measure::TraceRow& row) {
                                    return row.frame > 0 &&
                                           std::ranges::count(played, row.hash, &measure::TraceRow::hash) > 0;
                                  }),
            0);
}

}  // namespace
}  // namespace forestep::e2e
