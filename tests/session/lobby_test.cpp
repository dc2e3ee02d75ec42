#include <gmock/gmock.h>

#include "client/session/logic_loop.hpp"
#include "client/session/room_browser.hpp"
#include "server/relay/relay.hpp"
#include "shared/net/virtual_network.hpp"
#include "shared/sim/statuses.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::session {
namespace {

using namespace std::chrono_literals;
using testing::ElementsAre;
using testing::HasSubstr;

/// Real sessions and a real relay, over links that lose, repeat and reorder.
struct Gathering {
  explicit Gathering(relay::Settings settings = {.players = 4, .waits_until_full = false},
                     const std::string& map = "arena")
      : relay(on_map(std::move(settings), map), network) {}

  static relay::Settings on_map(relay::Settings settings, const std::string& map) {
    settings.content = to_bytes(test::bundle_of(map));
    return settings;
  }

  net::Connection& new_line() { return network.add_line(net::link_profile("awful"), ++lines); }

  Session& join(Identity identity) {
    identity.is_always_ready = false;
    Session& session = sessions.emplace_back(new_line(), std::move(identity));
    run_for(3s);
    return session;
  }

  void start() {
    for (Session& session : sessions) session.lobby_choices.ready = true;
    run_for(3s);
  }

  void run_for(Duration duration) {
    for (const Time end = now + duration; now < end; now += 10ms) {
      network.deliver(now, relay);
      relay.tick(now);
      for (Session& session : sessions) session.service(now);
      if (browser) browser->service(now);
    }
  }

  Time now{0};
  std::uint64_t lines = 0;
  net::VirtualNetwork network;
  relay::Relay relay;
  std::deque<Session> sessions;
  std::optional<RoomBrowser> browser;
};

std::vector<std::string> heard_by(const Session& session) {
  std::vector<std::string> lines;
  for (const protocol::ChatLine& line : session.chat()) lines.push_back(line.name + ": " + line.text);
  return lines;
}

TEST(Lobby, AHostedRoomStartsWhenEveryoneThereIsReadyAndReadyCanBeTakenBack) {
  Gathering room;
  Session& ada = room.join({"Ada"});
  Session& bo = room.join({"Bo"});
  ada.lobby_choices.ready = true;
  room.run_for(2s);
  EXPECT_TRUE(bo.roster().standings.at(0).ready);
  ada.lobby_choices.ready = false;
  room.run_for(2s);
  bo.lobby_choices.ready = true;
  room.run_for(2s);
  EXPECT_EQ(bo.phase(), Phase::waiting);
  room.start();
  EXPECT_EQ(bo.phase(), Phase::playing);
  EXPECT_THAT(room.join({"Late"}).failure(), HasSubstr("already started"));
}

TEST(Lobby, PicksReachEveryoneAndOnlyTheFirstPlayerSetsTheBots) {
  Gathering room;
  Session& ada = room.join({.name = "Ada", .bot_level = 3});
  Session& bo = room.join({.name = "Bo", .bot_level = 1});
  bo.lobby_choices.pick = {1, 2};
  room.run_for(2s);
  EXPECT_EQ(ada.roster().standings.at(1).pick, (protocol::Pick{1, 2}));
  EXPECT_EQ(bo.roster().bot_level, 3);
  ada.leave(room.now);
  room.run_for(3s);
  EXPECT_THAT(bo.roster().names, ElementsAre("Bo"));
  EXPECT_EQ(bo.roster().bot_level, 3);
}

TEST(Lobby, ThePicksAndTheBotsLevelMakeTheWorld) {
  Gathering room;
  room.join({.name = "Ada", .bot_level = 0});
  Session& bo = room.join({.name = "Bo", .hero = "mage", .pick = {.team = 1}, .bot_level = 3});
  room.start();
  const LogicLoop logic(bo);
  const std::vector<sim::Hero>& heroes = logic.world().heroes;
  ASSERT_EQ(heroes.size(), 10);
  EXPECT_EQ(sim::rules_of(heroes[1], bo.rules()).key, "mage");
  EXPECT_EQ(heroes[1].team, sim::Team{1});
  EXPECT_EQ(heroes[2].bot_level, 3);
}

TEST(Lobby, AnUnknownHeroIsRefusedWithTheMapsHeroes) {
  Gathering room;
  EXPECT_THAT(room.join({.hero = "wizard"}).failure(), HasSubstr("no 'wizard'; its heroes are knight, "));
}

TEST(Lobby, ASpellThatIsNamedReachesTheWorldAndTheRematch) {
  Gathering room;
  Session& ada = room.join({.spell = "Sprint"});
  const std::vector<std::string> spells = spell_keys(ada.rules());
  for (int match = 0; match < 2; ++match) {
    room.start();
    const sim::Hero hero = LogicLoop(ada).world().heroes[0];
    EXPECT_EQ(
        sim::skill_in(hero.mover, protocol::spell_slot, sim::rules_of(hero, ada.rules()), ada.rules()).name,
        "Sprint");
    EXPECT_EQ(spells.at(ada.roster().standings[0].pick.spell), "sprint");
    ada.rematch();
  }
  EXPECT_THAT(Gathering().join({.spell = "fly"}).failure(), HasSubstr("no 'fly'; its spells are blink, "));
}

TEST(Lobby, NamesakesAreToldApartAndEachTakesTheirOwnSeatBack) {
  Gathering room;
  const std::string longest = std::string(protocol::max_name_bytes - 3, 'x') + "阿";
  room.join({});
  Session& second = room.join({});
  room.join({longest});
  room.join({longest});
  room.start();
  EXPECT_THAT(second.roster().names,
              ElementsAre("Player", "Player 2", longest, longest.substr(0, 45) + " 2"));
  Session& restarted = room.join({.token = second.identity().token});
  restarted.say("back", false);
  room.run_for(2s);
  EXPECT_EQ(restarted.roster().your_seat, Seat{1});
  EXPECT_THAT(heard_by(room.sessions[0]), ElementsAre("Player 2: back"));
}

TEST(Countdown, IsSeenByAllIfOneWantsItAndStopsForWhoeverIsNoLongerReady) {
  Gathering room;
  Session& person = room.join({.wants_countdown = true});
  Session& script = room.join({"Script"});
  person.lobby_choices.ready = script.lobby_choices.ready = true;
  room.run_for(1500ms);
  EXPECT_TRUE(person.roster().starts_in_ms && script.roster().starts_in_ms);
  person.lobby_choices.ready = false;
  room.run_for(4s);
  EXPECT_FALSE(script.roster().starts_in_ms || script.roster().started);

  person.lobby_choices.ready = true;
  room.run_for(protocol::countdown_time);
  EXPECT_EQ(room.relay.occupancy().matches, 0);
  room.run_for(2s);
  EXPECT_EQ(person.phase(), Phase::playing);
  EXPECT_LE(person.frames.received_through(), 2 * frames_per_second) << "no frame ran during the countdown";
}

TEST(Countdown, IsLeftOutIfNobodyWantsItOrTheMapHasNoTeams) {
  for (const bool has_teams : {true, false}) {
    Gathering room({.players = 1}, has_teams ? "duel" : "yard");
    Session& session = room.join({.starts_ready = true, .wants_countdown = !has_teams});
    EXPECT_EQ(session.phase(), Phase::playing);
  }
}

TEST(Lobby, TheRoomListShowsOpenRoomsFirstForAsLongAsSomebodyAsks) {
  Gathering server;
  server.join({"Ada", "a"});
  server.start();
  server.join({"Bo", "房间"});
  server.browser.emplace(server.new_line());
  server.run_for(12s);
  ASSERT_EQ(server.browser->failure(), "");
  const std::vector<protocol::RoomSummary> rooms = server.browser->list().value().rooms;
  ASSERT_EQ(rooms.size(), 2);
  EXPECT_EQ(rooms[0].name, "房间");
  EXPECT_EQ(rooms[0].players, 1);
  EXPECT_TRUE(rooms[1].started);
  server.relay.shut_down(server.now);
  server.run_for(6s);
  EXPECT_NE(server.browser->failure(), "");
}

TEST(Chat, LinesArriveOnceAndInOrderInTheLobbyAndTheMatch) {
  Gathering room;
  Session& ada = room.join({"阿达"});
  Session& bo = room.join({"Bo"});
  for (const char* text : {"你好", "100% ##ready"}) EXPECT_TRUE(ada.say(text, false));
  room.start();
  bo.say("Привет", false);
  room.run_for(3s);
  for (const Session& session : room.sessions)
    EXPECT_THAT(heard_by(session), ElementsAre("阿达: 你好", "阿达: 100% ##ready", "Bo: Привет"));
}

TEST(Chat, AMutedPlayerIsHeardByAllButWhoeverMutedThem) {
  Gathering room;
  Session& ada = room.join({"Ada"});
  Session& bo = room.join({"Bo"});
  Session& cy = room.join({"Cy"});
  ada.lobby_choices.muted.insert("Bo");
  bo.say("noise", false);
  room.run_for(3s);
  cy.say("hello", false);
  room.run_for(3s);
  EXPECT_THAT(heard_by(ada), ElementsAre("Cy: hello"));
  EXPECT_THAT(heard_by(cy), ElementsAre("Bo: noise", "Cy: hello"));
}

TEST(Chat, ATeamsLinesGoOnlyToThoseWhoAreSettledOnIt) {
  Gathering room;
  Session& ada = room.join({.name = "Ada", .pick = {.team = 0}});
  Session& bo = room.join({.name = "Bo", .pick = {.team = 0}});
  Session& cy = room.join({"Cy"});
  ada.say("here", true);
  room.start();
  cy.say("alone", true);
  room.run_for(2s);
  EXPECT_THAT(heard_by(bo), ElementsAre("Ada: here"));
  EXPECT_THAT(heard_by(cy), ElementsAre("Cy: alone"));
}

TEST(Chat, ATeamOfOneSpeaksToAll) {
  Gathering room({.players = 2}, "duel");
  Session& ada = room.join({"Ada"});
  Session& bo = room.join({"Bo"});
  room.start();
  ada.say("good luck", true);
  room.run_for(2s);
  EXPECT_THAT(heard_by(bo), ElementsAre("Ada: good luck"));
}

TEST(Rematch, WhoeverWaitsForItIsShownToThoseAtTheResultAndCanTalkWithThem) {
  Gathering room;
  Session& ada = room.join({"Ada"});
  Session& bo = room.join({"Bo"});
  Session& cy = room.join({"Cy"});
  room.start();
  for (Session& session : room.sessions) session.report_end();
  ada.leave(room.now);
  cy.rematch();
  room.run_for(3s);
  EXPECT_EQ(bo.seats_in_lobby(), 0b100);

  cy.say("again?", false);
  room.run_for(2s);
  bo.say("yes", false);
  room.run_for(2s);
  EXPECT_THAT(heard_by(cy), ElementsAre("Cy: again?", "Bo: yes"));
  EXPECT_EQ(bo.chat().at(0).seat, Seat{2});
  cy.leave(room.now);
  room.run_for(3s);
  EXPECT_TRUE(bo.seats_in_lobby().none());
}

TEST(Chat, IsLimitedInSizeRateAndLog) {
  Gathering room;
  Session& ada = room.join({"Ada"});
  for (const std::string& text :
       {std::string(), std::string("a\nb"), std::string("\xFF"), std::string(201, 'x')})
    EXPECT_FALSE(ada.say(text, false));
  const auto flood_for = [&](int seconds) {
    for (int step = 0; step < 10 * seconds; ++step) {
      ada.say("spam", false);
      room.run_for(100ms);
    }
  };
  flood_for(20);
  EXPECT_LE(ada.chat().size(), 25);
  EXPECT_GE(ada.chat().size(), 15);
  flood_for(100);
  EXPECT_EQ(ada.chat().size(), ChatChannel::max_log_lines);
}

TEST(Rematch, NoSinglePlayerEndsTheMatchForAnother) {
  Gathering room;
  Session& ada = room.join({"Ada"});
  Session& bo = room.join({"Bo"});
  room.start();
  ada.report_end();
  ada.rematch();
  ada.lobby_choices.ready = true;
  const FrameNumber before = bo.frames.received_through();
  room.run_for(4s);
  EXPECT_FALSE(room.relay.first_match_is_over());
  EXPECT_GT(bo.frames.received_through(), before + 40);
  EXPECT_EQ(ada.phase(), Phase::waiting);
  bo.report_end();
  room.run_for(2s);
  EXPECT_TRUE(room.relay.first_match_is_over());
  room.relay.shut_down(room.now);
  room.run_for(2s);
  EXPECT_EQ(bo.phase(), Phase::left) << "the result stays on the screen";
}

TEST(Rematch, ThoseWhoStayPlayWithANewSeedAndAsInAFreshProcess) {
  Gathering room({.players = 2});
  Session& ada = room.join({"Ada"});
  Session& bo = room.join({"Bo"});
  room.start();
  const std::uint64_t first_seed = bo.roster().seed;
  bo.commands.add({{protocol::Verb::move}}, room.now);
  room.run_for(2s);
  for (LogicLoop logic(bo); logic.run_next_frame();) {
  }
  ada.leave(room.now);
  bo.rematch();
  room.run_for(2s);
  room.start();
  ASSERT_EQ(bo.phase(), Phase::playing);
  EXPECT_THAT(bo.roster().names, ElementsAre("Bo"));
  EXPECT_NE(bo.roster().seed, first_seed);

  Gathering fresh({.players = 1, .seed = bo.roster().seed});
  Session& newcomer = fresh.join({"Bo"});
  fresh.start();
  LogicLoop again(bo);
  LogicLoop anew(newcomer);
  for (int frame = 0; frame < 15; ++frame) {
    ASSERT_TRUE(again.run_next_frame() && anew.run_next_frame());
    ASSERT_EQ(again.hash(), anew.hash());
  }
  room.run_for(2s);
  EXPECT_EQ(bo.verdict().compared_through, 15);
  EXPECT_EQ(bo.verdict().first_mismatch, 0);
}

}  // namespace
}  // namespace forestep::session
