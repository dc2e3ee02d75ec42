#include "client/ui/hud/event_feed.hpp"
#include "client/ui/hud/elements/bar_layout.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace forestep::ui {
namespace {

void drop_old(auto& list, const MatchState& state, float lifetime_s, std::size_t most) {
  std::erase_if(list, [&](const auto& entry) { return age_s(state, entry.since) > lifetime_s; });
  while (list.size() > most) list.pop_front();
}

}  // namespace

void EventFeed::follow(const MatchState& state, std::vector<audio::Sound>& sounds) {
  announcements.follow(state, sounds);
  recap.follow(state);
  follow_health(state, sounds);
  follow_bars(state);
  drop_old(numbers, state, number_s, max_numbers);
  for (const view::SeenEvent& happening : state.picture.events) {
    const sim::Event& event = happening.event;
    switch (event.kind) {
      case sim::EventKind::death:
        if (const std::optional<std::size_t> victim = seat_of(event.unit))
          kills.push_back({state.now, killer_in(event), *victim});
        break;
      case sim::EventKind::purchase: sounds.push_back(audio::Sound::purchase); break;
      case sim::EventKind::ping: add_ping(state, happening, sounds); break;
      default: add_number(state, happening);
    }
  }
  if (state.match().winner && !ended_at) {
    ended_at = state.now;
    sounds.push_back(state.is_watched() || state.match().winner == state.team() ? audio::Sound::victory
                                                                                : audio::Sound::defeat);
  }
  drop_old(kills, state, kill_s, max_kills);

  drop_old(pings, state, ping_s, max_pings);
}

/// Only for what the own hero does or suffers: any more would bury the fight.
void EventFeed::add_number(const MatchState& state, const view::SeenEvent& happening) {
  const sim::Event& event = happening.event;
  const bool is_to_us = event.unit == state.hero().id;
  if ((!is_to_us && event.by != state.hero().id) || event.amount <= 0) return;
  if (event.kind != sim::EventKind::gold && state.picture.figure_of(event.unit) == nullptr) return;
  Number number{state.now,    state.now,          event.unit,   Number::Kind::heal,
                event.amount, happening.position, palette::good};
  if (event.kind == sim::EventKind::damage) {
    const std::array<Colour, 3> by_type{{{1, 0.93F, 0.8F, 1}, {0.86F, 0.76F, 1, 1}, {1, 1, 1, 1}}};
    number.kind = Number::Kind::damage;
    number.colour = is_to_us ? palette::bad : by_type[event.detail % by_type.size()];
  } else if (event.kind == sim::EventKind::gold) {
    number.kind = Number::Kind::gold;
    number.colour = palette::gold;
  } else if (event.kind == sim::EventKind::level_up && is_to_us) {
    number.kind = Number::Kind::level;
    number.colour = palette::experience;
  } else if (event.kind != sim::EventKind::heal) {
    return;
  }
  const auto shown = std::ranges::find_if(
      numbers, [&](const Number& other) { return other.unit == number.unit && other.kind == number.kind; });
  if (shown == numbers.end()) {
    if (numbers.size() < max_numbers) numbers.push_back(number);
    return;
  }
  if (number.kind != Number::Kind::level && age_s(state, shown->began) < merging_s) {
    number.began = shown->began;
    number.amount += shown->amount;
  }
  *shown = number;
}

void EventFeed::add_ping(const MatchState& state, const view::SeenEvent& happening,
                         std::vector<audio::Sound>& sounds) {
  const std::size_t reason = happening.event.detail;
  const auto seat = static_cast<std::size_t>(happening.event.unit);
  if (reason >= ping_kinds.size() && reason < ping_kinds.size() + intentions.size()) {
    const Intention& intention = intentions[reason - ping_kinds.size()];
    std::erase_if(pings, [&](const Ping& ping) { return ping.seat == seat; });
    pings.push_back({state.now, happening.position, intention.kind, seat, intention.words});
    sounds.push_back(audio::Sound::click);  // bots say much, and must not sound like a call for help
    return;
  }
  const std::size_t kind = reason < ping_kinds.size() ? reason : 0;
  pings.push_back({state.now, happening.position, kind, seat, ping_kinds[kind].words});
  sounds.push_back(audio::Sound::ping);
}

void EventFeed::follow_health(const MatchState& state, std::vector<audio::Sound>& sounds) {
  constexpr int most_heartbeats = 4;  // it may be a long walk home
  const view::Vitals& vitals = state.picture.own.vitals;
  // So that health which hovers at the limit does not set it off again and again.
  const float limit = low_health_share + (low_health_since ? 0.05F : 0);
  if (vitals.dead || health_share(vitals) > limit || state.is_watched() || state.match().winner) {
    low_health_since.reset();
    heartbeats_ = 0;
    return;
  }
  if (!low_health_since) low_health_since = state.now;
  if (heartbeats_ < most_heartbeats && state.now - *low_health_since >= std::chrono::seconds{heartbeats_}) {
    ++heartbeats_;
    sounds.push_back(audio::Sound::heartbeat);
  }
}

void EventFeed::follow_bars(const MatchState& state) {
  std::array<float, max_seats> north_m{};
  for (std::size_t seat = 0; seat < north_m.size(); ++seat) {
    if (const scene::Figure* figure = state.picture.figure_of(sim::hero_id(static_cast<Seat>(seat))))
      north_m[seat] = glm::dot(bar_anchor(*figure), render::Camera::up());
  }
  if (bar_order.empty()) {
    bar_order.resize(max_seats);
    std::iota(bar_order.begin(), bar_order.end(), 0);
  }
  keep_in_order(bar_order, north_m);
}

}  // namespace forestep::ui
