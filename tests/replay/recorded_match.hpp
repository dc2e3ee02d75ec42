#pragma once

#include "client/match/own_recording.hpp"
#include "client/sandbox/sandbox.hpp"
#include "tests/replay/support.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::test {

/// A match in virtual time that the relay and the first player record. The files are whole after `end`.
struct RecordedMatch {
  RecordedMatch(const std::string& map, std::vector<sandbox::PlayerSetup> players)
      : RecordedMatch(bundle_of(map), std::move(players)) {}

  RecordedMatch(const content::Bundle& bundle, std::vector<sandbox::PlayerSetup> players) {
    const view::Choices first_choices = players.front().choices;
    players.front().open_recorder = [this](const protocol::MatchSetup& setup) {
      return recording.open(setup);
    };
    players.front().on_picture = [this, first_choices](const view::Picture& picture) {
      recording.note(picture, match ? match->player(0).game.choices : first_choices);
      pictures.push_back(picture);
    };
    const auto open_servers = [this](const protocol::MatchSetup& setup) {
      return std::make_unique<replay::Writer>(setup, into(servers));
    };
    match = std::make_unique<sandbox::Sandbox>(bundle, 1, std::move(players),
                                               relay::Settings{.open_recorder = open_servers});
  }

  void end() { match.reset(); }

  Bytes servers;
  std::deque<Bytes> clients;  ///< another after each jump forward
  std::vector<view::Picture> pictures;
  match::OwnRecording recording{[this](const protocol::MatchSetup& setup) {
    return std::make_unique<replay::Writer>(setup, into(clients.emplace_back()));
  }};
  std::unique_ptr<sandbox::Sandbox> match;
};

inline sandbox::PlayerSetup restless_on_mobile(std::uint64_t seed) {
  return {.choices = {.tuning = {.link = net::link_profile("mobile")}},
          .input = sandbox::playing(standard_walk(seed, {.sweeping = true})),
          .unevenness = 0.2};
}

}  // namespace forestep::test
