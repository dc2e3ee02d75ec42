#pragma once

#include "client/sandbox/sandbox.hpp"
#include "client/ui/hud/match_hud.hpp"
#include "client/ui/hud/study_hud.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::ui {

/// The game's own heroes, 6 m apart in the middle of `duel`, with no minions.
inline content::Bundle quiet_duel() {
  content::Bundle bundle = test::bundle_of("duel");
  std::string& map = bundle.map.text;
  for (const auto& [key, value] :
       {std::pair{"starts", "[[-3, 0]]"}, {"first_wave_ms", "600000"}, {"towers", "[[-20, 2]]"}}) {
    const std::size_t start = map.find(std::string("\n") + key + " = ") + 1;
    map.replace(start, map.find('\n', start) - start, std::string(key) + " = " + value);
  }
  return bundle;
}

/// A person at the keys on `mobile`, and an opponent on a perfect link.
struct AtTheKeys {
  static constexpr std::string_view bulwark = "knight";
  static constexpr std::string_view ember = "mage";
  static constexpr Duration tap_time = std::chrono::milliseconds{40};

  explicit AtTheKeys(std::string_view key, std::uint64_t seed = 1, tuning::Mode mode = tuning::Mode::exact,
                     const content::Bundle& bundle = quiet_duel(), std::uint8_t spell = 0,
                     std::string_view opponents_key = bulwark)
      : rules(content::parse_rules(bundle)) {
    const auto hero_of = [&](std::string_view wanted) {
      return static_cast<std::uint8_t>(std::ranges::find(rules.heroes, wanted, &sim::UnitRules::key) -
                                       rules.heroes.begin());
    };
    sandbox::PlayerSetup person{.choices = {.mode = mode, .tuning = {.link = net::link_profile("mobile")}},
                                .input = [this](Duration) { return intent(); },
                                .on_picture = [this](const view::Picture& next) { follow(next); },
                                .pick = {0, hero_of(key), spell}};
    sandbox::PlayerSetup opponent{.choices = {.all_modes = false},
                                  .input =
                                      [this](Duration) {
                                        return input::Intent{.stick = opponents_stick,
                                                             .orders = std::exchange(opponents_orders, {})};
                                      },
                                  .pick = {1, hero_of(opponents_key)}};
    match.emplace(bundle, seed, std::vector{std::move(person), std::move(opponent)});
    wait(std::chrono::seconds{2});
  }

  input::Intent intent() {
    if (!picture) return {};
    const MatchState state{picture->time, *picture, rules, {}};
    input::Intent wanted =
        picture->match ? hud.update(state, controls, cursor) : study.update(state, controls);
    controls.edges.clear();
    controls.intent.casts.clear();
    return wanted;
  }

  void follow(const view::Picture& next) {
    picture = next;
    if (on_picture) on_picture(next);
    if (next.match) hud.follow({next.time, next, rules, {}});
    for (const view::CommandOutcome& outcome : next.outcomes) {
      const protocol::Order& order = outcome.sent.request.order;
      if (order.verb == protocol::Verb::cast && !outcome.refused && !outcome.lost) cast.push_back(order.slot);
    }
    hits += std::ranges::count(next.impacts, sim::hero_id(Seat{1}), &sim::Impact::victim);
  }

  void wait(Duration time) { match->run_for(time); }
  void press(platform::Action action, bool is_down, Duration then) {
    controls.edges.push_back({action, is_down});
    wait(then);
  }
  void tap(platform::Action action, Duration then = tap_time) {
    press(action, true, tap_time);
    press(action, false, then);
  }
  const sim::Hero& in_logic() { return match->player(0).game.world()->heroes[0]; }
  [[nodiscard]] auto times_heard(audio::Sound sound) const {
    return std::ranges::count(hud.requests.sounds, sound);
  }

  sim::Rules rules;
  MatchHud hud;
  StudyHud study;
  platform::Controls controls;
  std::optional<glm::vec2> cursor;
  glm::vec2 opponents_stick{0};
  std::vector<protocol::Order> opponents_orders;
  std::function<void(const view::Picture&)> on_picture;
  std::optional<view::Picture> picture;
  std::vector<int> cast;  ///< the slots that the logic has obeyed
  std::ptrdiff_t hits = 0;
  std::optional<sandbox::Sandbox> match;
};

}  // namespace forestep::ui
