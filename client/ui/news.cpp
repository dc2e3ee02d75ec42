#include "client/ui/news.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

namespace forestep::ui {
namespace {

void drop_old(auto& list, const MatchState& state, float lifetime_s, std::size_t most) {
  while (!list.empty() && (list.size() > most || age_s(state, list.front().since) > lifetime_s))
    list.pop_front();
}

std::optional<std::size_t> seat_of(sim::UnitId id) {
  return sim::is_hero(id) ? std::optional(static_cast<std::size_t>(id)) : std::nullopt;
}

}  // namespace

void News::follow(const MatchState& state, std::vector<audio::Sound>& sounds) {
  const bool is_early = state.picture.match->clock < std::chrono::seconds{10};
  if (!std::exchange(has_begun_, true) && is_early && !state.is_watched())
    announce(state.now, "Destroy the enemy's core", palette::text);
  for (std::string& change : attendance_.follow(state.picture, state.names))
    announce(state.now, std::move(change), palette::warning);
  for (const view::SeenEvent& happening : state.picture.events) {
    const sim::Event& event = happening.event;
    const auto seat = static_cast<std::size_t>(event.unit);
    switch (event.kind) {
      case sim::EventKind::death: add_death(state, happening, sounds); break;
      case sim::EventKind::purchase: sounds.push_back(audio::Sound::purchase); break;
      case sim::EventKind::ping:
        pings.push_back(
            {state.now, happening.position, event.detail < ping_kinds.size() ? event.detail : 0U, seat});
        sounds.push_back(audio::Sound::ping);
        break;
      case sim::EventKind::surrender:
        announce(state.now, fmt::format("{} votes to surrender", state.name_of(seat)), palette::warning);
        break;
      default: add_number(state, happening);
    }
  }
  if (state.match().winner && !ended_at) {
    ended_at = state.now;
    sounds.push_back(state.is_watched() || state.match().winner == state.team() ? audio::Sound::victory
                                                                                : audio::Sound::defeat);
  }
  drop_old(numbers, state, number_s, max_numbers);
  drop_old(kills, state, kill_s, max_kills);
  drop_old(headlines, state, headline_s, max_headlines);
  drop_old(pings, state, ping_s, max_pings);
}

/// Only for what the own hero does or suffers: any more would bury the fight.
void News::add_number(const MatchState& state, const view::SeenEvent& happening) {
  const sim::Event& event = happening.event;
  const bool is_to_us = event.unit == state.hero().id;
  if ((!is_to_us && event.by != state.hero().id) || event.amount <= 0) return;
  if (event.kind != sim::EventKind::gold && state.picture.figure_of(event.unit) == nullptr) return;
  Number number{state.now, fmt::format("+{}", event.amount), happening.position, palette::good};
  if (event.kind == sim::EventKind::damage) {
    const std::array<ImVec4, 3> by_type{{{1, 0.93F, 0.8F, 1}, ink::experience, {1, 1, 1, 1}}};
    number.text = fmt::format("{}{}", is_to_us ? "-" : "", event.amount);
    number.colour = is_to_us ? palette::bad : by_type[event.detail % by_type.size()];
    number.is_large = event.amount > 2 * state.hero().stats[sim::Stat::attack];
  } else if (event.kind == sim::EventKind::gold) {
    number.text += " gold";
    number.colour = ink::gold;
  } else if (event.kind == sim::EventKind::level_up && is_to_us) {
    number = {state.now, fmt::format("Level {}", event.amount), happening.position, ink::experience, true};
  } else if (event.kind != sim::EventKind::heal) {
    return;
  }
  constexpr std::array<float, 4> drifts{-1, 0.4F, -0.4F, 1};
  number.drift = drifts[numbers_ever_++ % drifts.size()];
  numbers.push_back(std::move(number));
}

void News::add_death(const MatchState& state, const view::SeenEvent& happening,
                     std::vector<audio::Sound>& sounds) {
  const sim::Event& event = happening.event;
  const sim::UnitRules& victim = sim::rules_of(event.unit, happening.type, state.rules);
  const std::optional<std::size_t> killer = event.by != event.unit ? seat_of(event.by) : std::nullopt;
  if (const std::optional<std::size_t> seat = seat_of(event.unit)) {
    kills.push_back({state.now, killer, *seat});
    if (event.unit == state.hero().id) {
      slain_by = killer ? state.name_of(*killer) : "";
    } else if (event.by == state.hero().id && !state.is_watched()) {
      announce(state.now, fmt::format("You have slain {}", state.name_of(*seat)), ink::gold);
      sounds.push_back(audio::Sound::kill);
    }
  } else if (happening.kind == sim::Kind::tower && state.is_watched()) {
    announce(state.now, fmt::format("{} has lost a tower", team_name(happening.team)),
             ink::text_of(happening.team));
  } else if (happening.kind == sim::Kind::tower) {
    const bool is_ours = happening.team == state.team();
    announce(state.now, is_ours ? "Your tower has fallen" : "Enemy tower destroyed",
             is_ours ? palette::bad : palette::good);
  } else if (victim.empowers > Ticks{0} && killer) {
    const sim::Team team = state.match().standings[*killer].team;
    announce(state.now,
             fmt::format("{} has slain the {}", state.side(team, "Your team", "The enemy"), victim.name),
             state.is_watched() ? ink::text_of(team) : (team == state.team() ? palette::good : palette::bad));
  }
}

void News::announce(Time now, std::string text, ImVec4 colour) {
  const auto turn = std::chrono::duration_cast<Duration>(presentation::Seconds(headline_s));
  if (headlines.size() == max_headlines) return;
  headlines.push_back(
      {headlines.empty() ? now : std::max(now, headlines.back().since + turn), std::move(text), colour});
}

}  // namespace forestep::ui
