#include "client/ui/hud/event_feed.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace forestep::ui {
namespace {

void drop_old(auto& list, const MatchState& state, float lifetime_s, std::size_t most) {
  while (!list.empty() && (list.size() > most || age_s(state, list.front().since) > lifetime_s))
    list.pop_front();
}

}  // namespace

void EventFeed::follow(const MatchState& state, std::vector<audio::Sound>& sounds) {
  announcements.follow(state, sounds);
  for (const view::SeenEvent& happening : state.picture.events) {
    const sim::Event& event = happening.event;
    const auto seat = static_cast<std::size_t>(event.unit);
    switch (event.kind) {
      case sim::EventKind::death: add_kill(state, event); break;
      case sim::EventKind::purchase: sounds.push_back(audio::Sound::purchase); break;
      case sim::EventKind::ping:
        pings.push_back(
            {state.now, happening.position, event.detail < ping_kinds.size() ? event.detail : 0U, seat});
        sounds.push_back(audio::Sound::ping);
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

  drop_old(pings, state, ping_s, max_pings);
}

/// Only for what the own hero does or suffers: any more would bury the fight.
void EventFeed::add_number(const MatchState& state, const view::SeenEvent& happening) {
  const sim::Event& event = happening.event;
  const bool is_to_us = event.unit == state.hero().id;
  if ((!is_to_us && event.by != state.hero().id) || event.amount <= 0) return;
  if (event.kind != sim::EventKind::gold && state.picture.figure_of(event.unit) == nullptr) return;
  Number number{state.now, fmt::format("+{}", event.amount), happening.position, palette::good};
  if (event.kind == sim::EventKind::damage) {
    const std::array<Colour, 3> by_type{{{1, 0.93F, 0.8F, 1}, palette::experience, {1, 1, 1, 1}}};
    number.text = fmt::format("{}{}", is_to_us ? "-" : "", event.amount);
    number.colour = is_to_us ? palette::bad : by_type[event.detail % by_type.size()];
    number.is_large = event.amount > 2 * state.hero().stats[sim::Stat::attack];
  } else if (event.kind == sim::EventKind::gold) {
    number.text += " gold";
    number.colour = palette::gold;
  } else if (event.kind == sim::EventKind::level_up && is_to_us) {
    number = {state.now, fmt::format("Level {}", event.amount), happening.position, palette::experience,
              true};
  } else if (event.kind != sim::EventKind::heal) {
    return;
  }
  constexpr std::array<float, 4> drifts{-1, 0.4F, -0.4F, 1};
  number.drift = drifts[numbers_ever_++ % drifts.size()];
  numbers.push_back(std::move(number));
}

void EventFeed::add_kill(const MatchState& state, const sim::Event& death) {
  const std::optional<std::size_t> victim = seat_of(death.unit);
  if (!victim) return;
  const std::optional<std::size_t> killer = killer_in(death);
  kills.push_back({state.now, killer, *victim});
  if (death.unit == state.hero().id) slain_by = killer ? state.name_of(*killer) : "";
}

}  // namespace forestep::ui
