#include "client/ui/hud/messages/announcements.hpp"

#include <fmt/format.h>
#include <algorithm>
#include <string>
#include <utility>
#include <vector>

namespace forestep::ui {

void Announcements::follow(const MatchState& state, std::vector<audio::Sound>& sounds) {
  const bool is_early = state.picture.match->clock < std::chrono::seconds{10};
  if (!std::exchange(has_begun_, true) && is_early && !state.is_watched())
    announce(state.now, "Destroy the enemy's core", palette::text);
  for (std::string& change : presence_.follow(state.picture, state.names))
    announce(state.now, std::move(change), palette::warning);
  for (const view::SeenEvent& happening : state.picture.events) {
    if (happening.event.kind == sim::EventKind::death) announce_death(state, happening, sounds);
    if (happening.event.kind == sim::EventKind::surrender)
      announce(
          state.now,
          fmt::format("{} votes to surrender", state.name_of(static_cast<std::size_t>(happening.event.unit))),
          palette::warning);
  }
  while (!waiting_.empty() && state.now - waiting_.front().since > shown_for) waiting_.pop_front();
}

void Announcements::announce_death(const MatchState& state, const view::SeenEvent& happening,
                                   std::vector<audio::Sound>& sounds) {
  const sim::Event& event = happening.event;
  const sim::UnitRules& victim = sim::rules_of(event.unit, happening.type, state.rules);
  const std::optional<std::size_t> killer = killer_in(event);
  if (const std::optional<std::size_t> seat = seat_of(event.unit)) {
    if (killer && event.by == state.hero().id && !state.is_watched()) {
      announce(state.now, fmt::format("You have slain {}", state.name_of(*seat)), palette::gold);
      sounds.push_back(audio::Sound::kill);
    }
  } else if (happening.kind == sim::Kind::tower && state.is_watched()) {
    announce(state.now, fmt::format("{} has lost a tower", team_name(happening.team)),
             team_text_colour(happening.team));
  } else if (happening.kind == sim::Kind::tower) {
    const bool is_ours = happening.team == state.team();
    announce(state.now, is_ours ? "Your tower has fallen" : "Enemy tower destroyed",
             is_ours ? palette::bad : palette::good);
  } else if (victim.empowers > Ticks{0} && killer) {
    const sim::Team team = state.match().standings[*killer].team;
    announce(
        state.now,
        fmt::format("{} has slain the {}", state.side(team, "Your team", "The enemy"), victim.name),
        state.is_watched() ? team_text_colour(team) : (team == state.team() ? palette::good : palette::bad));
  }
}

void Announcements::announce(Time now, std::string text, Colour colour) {
  if (waiting_.size() == max_waiting) return;
  waiting_.push_back(
      {waiting_.empty() ? now : std::max(now, waiting_.back().since + shown_for), std::move(text), colour});
}

void Announcements::draw(const Canvas& canvas, Time now) const {
  if (waiting_.empty()) return;
  const Announcement& announcement = waiting_.front();
  const Duration age = now - announcement.since;
  const float opacity =
      std::clamp(presentation::in_seconds(std::min(age, shown_for - age)) / 0.25F, 0.0F, 1.0F);
  const glm::vec2 at{canvas.size().x / 2, canvas.is_wide() ? 140 : 226};
  const std::string words = canvas.fitted(announcement.text, Font::title, canvas.size().x - 20);
  const float half = canvas.measure(words, Font::title).x / 2 + 110;
  const float shade = 0.85F * opacity;
  canvas.shaded_box({at - glm::vec2(half, 21), {half, 42}}, palette::dark, {0, shade, shade, 0});
  canvas.shaded_box({at - glm::vec2(0, 21), {half, 42}}, palette::dark, {shade, 0, 0, shade});
  canvas.text(at, words, faded(announcement.colour, opacity), Font::title, Align::centre);
}

}  // namespace forestep::ui
