#include <fmt/format.h>
#include <algorithm>
#include <cmath>
#include <numeric>
#include <string>

#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/elements/hero_panel.hpp"

namespace forestep::ui {

namespace {

void draw_cause(const Canvas& canvas, const MatchState& state, const DeathRecap::Cause& cause, int most,
                Rect row) {
  const sim::Rules& rules = state.rules;
  const float y = row.centre().y;
  canvas.box(
      {row.corner, {row.size.x * static_cast<float>(cause.damage) / static_cast<float>(most), row.size.y}},
      faded(palette::bad, 0.25F), 4);
  const glm::vec2 face{row.corner.x + 13, y};
  std::string who = "Fountain";
  if (cause.seat) {
    const view::HeroSummary& standing = state.match().standings[*cause.seat];
    draw_portrait(canvas, rules.heroes[standing.type], face, 10, team_colour(standing.team));
    who = state.name_of(*cause.seat);
  } else if (cause.origin) {
    const sim::UnitRules& creature = sim::rules_of(cause.origin->caster, cause.origin->type, rules);
    draw_portrait(canvas, creature, face, 10, team_colour(cause.origin->team));
    who = creature.name;
  }
  canvas.text({row.corner.x + 28, y}, canvas.fitted(who, Font::small, 68), palette::text);
  Colour colour = palette::muted;
  if (cause.origin && cause.origin->slot != protocol::attack_slot) {
    const sim::SkillRules& skill = cause.origin->skill(rules);
    colour = colour_of(skill);
    draw_skill_icon(canvas, skill, {row.corner.x + 107, y}, 7, colour);
  }
  canvas.text({row.corner.x + 119, y}, canvas.fitted(means_of(cause, rules), Font::small, row.size.x - 156),
              colour);
  canvas.text({row.end().x - 4, y}, std::to_string(cause.damage), palette::text, Font::small, Align::right);
}

}  // namespace

/// At the right edge, so that the ally whom the camera follows stays in view.
void draw_death_recap(const Canvas& canvas, const MatchState& state, const EventFeed& feed,
                      const KeyLabels& key_labels) {
  constexpr std::size_t most_rows = 5;
  constexpr float row_height = 24;
  if (!state.picture.own.vitals.dead) return;
  const std::vector<DeathRecap::Cause>& causes = feed.recap.causes;
  const std::span shown = std::span(causes).first(std::min(causes.size(), most_rows));
  const glm::vec2 size{276, 84 + (shown.empty() ? 0 : 20 + row_height * static_cast<float>(shown.size()))};
  const float top = canvas.is_wide() ? 196 : canvas.size().y - hero_panel_height - 40 - size.y;
  const Rect plate{{canvas.size().x - 7 - size.x, top}, size};
  canvas.plate(plate);
  Rect room = plate.inset(6);

  const std::string heading =
      feed.recap.killer ? "Slain by " + state.name_of(*feed.recap.killer) : "You have fallen";
  const float left_s = state.match().standings[index_of(state.picture.own.seat)].respawns_in_s;
  const auto line = [&](float height, const std::string& words, Colour colour, Font font) {
    canvas.text(room.take_top(height, 0).centre(), canvas.fitted(words, font, room.size.x), colour, font,
                Align::centre);
  };
  line(22, heading, palette::bad, Font::bold);
  line(30, fmt::format("Back in {:.0f}", std::ceil(left_s)), palette::text, Font::title);
  if (!shown.empty()) {
    const int total =
        std::accumulate(causes.begin(), causes.end(), 0,
                        [](int sum, const DeathRecap::Cause& cause) { return sum + cause.damage; });
    line(20, fmt::format("{} damage in the last {} s", total, DeathRecap::span / std::chrono::seconds{1}),
         palette::muted, Font::small);
  }
  for (const DeathRecap::Cause& cause : shown)
    draw_cause(canvas, state, cause, std::max(shown.front().damage, 1), room.take_top(row_height - 2, 2));
  line(20,
       fmt::format("A good time to shop{}{}", key_labels.by_touch ? "" : ": ",
                   key_labels(platform::Action::shop)),
       palette::muted, Font::small);
}

void draw_recall_bar(const Canvas& canvas, const MatchState& state) {
  if (state.figure().gesture != scene::Gesture::recall) return;
  const glm::vec2 at = glm::round(canvas.size() * glm::vec2(0.5F, 0.6F));
  const float whole_s = presentation::in_seconds(state.rules.battle.recall);
  const float done_s = std::min(state.figure().gesture_age_s, whole_s);
  canvas.plate({at - glm::vec2(120, 0), {240, 44}});
  canvas.text(at + glm::vec2(0, 14), fmt::format("Recalling  {:.1f}", whole_s - done_s), palette::text,
              Font::bold, Align::centre);
  canvas.bar({at + glm::vec2(-108, 28), {216, 8}}, done_s / std::max(whole_s, 0.01F), palette::accent);
}

}  // namespace forestep::ui
