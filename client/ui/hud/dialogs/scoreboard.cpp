#include "client/ui/hud/dialogs/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/hud/messages/rules_text.hpp"
#include "client/ui/icons.hpp"

namespace forestep::ui {
namespace {

constexpr float score_row_height = 34;
constexpr float score_heading_height = 30;

float score_table_height(const MatchState& state) {
  return 2 * score_heading_height + score_row_height * static_cast<float>(state.match().standings.size());
}

Rect result_panel(Rect screen, const MatchState& state) {
  return screen.centred({screen.size.x >= sizes::wide_layout ? 760 : 604, score_table_height(state) + 146});
}

/// Where each column's middle is, as a share of the table's width.
struct ScoreColumn {
  std::string_view heading;
  float share;
  std::int32_t sim::Score::*value;
};

constexpr auto match_columns = std::to_array<ScoreColumn>(
    {{"Last hits", 0.53F, &sim::Score::last_hits}, {"Gold", 0.64F, &sim::Score::gold_earned}});
constexpr auto result_columns =
    std::to_array<ScoreColumn>({{"Last hits", 0.52F, &sim::Score::last_hits},
                                {"Gold", 0.62F, &sim::Score::gold_earned},
                                {"Damage", 0.725F, &sim::Score::damage_to_heroes},
                                {"Taken", 0.83F, &sim::Score::damage_taken},
                                {"Siege", 0.935F, &sim::Score::damage_to_structures}});
constexpr float kills_share = 0.39F;

void draw_standing(const Canvas& canvas, const MatchState& state, std::size_t seat, Rect row,
                   bool is_result) {
  const view::HeroSummary& standing = state.match().standings[seat];
  const sim::UnitRules& hero = state.rules.heroes[standing.type];
  const bool is_own = seat == index_of(state.picture.own.seat);
  const bool is_dead = standing.respawns_in_s > 0 && !is_result;
  const auto at = [&](float share) { return row.corner + row.size * glm::vec2(share, 0.5F); };
  canvas.box(row, faded(team_colour(standing.team), is_own ? 0.32F : 0.1F), 4);
  const glm::vec2 face = at(0) + glm::vec2(18, 0);
  draw_portrait(canvas, hero, face, 13, is_own ? palette::own : team_colour(standing.team));
  if (is_dead) draw_respawn_timer(canvas, face, 13, standing.respawns_in_s);
  const float name_width = row.size.x * kills_share - 76;
  const bool is_absent = standing.presence != sim::Presence::here && seat < state.names.size();
  const char* const absence = standing.presence == sim::Presence::away ? "Away" : "Left";
  const std::string status =
      is_absent ? fmt::format("{}: a bot plays, level {}", absence, standing.level)
                : fmt::format("Level {} {}{}", standing.level, hero.role, standing.is_bot ? ", bot" : "");
  canvas.text(face + glm::vec2(20, -7), canvas.fitted(state.name_of(seat), Font::small, name_width),
              palette::text);
  canvas.text(face + glm::vec2(20, 8), canvas.fitted(status, Font::small, name_width + 8),
              is_absent ? palette::warning : palette::muted);
  const sim::Score& score = standing.score;
  canvas.text(at(kills_share), fmt::format("{} / {} / {}", score.kills, score.deaths, score.assists),
              palette::text, Font::small, Align::centre);
  for (const ScoreColumn& column : is_result ? std::span<const ScoreColumn>(result_columns) : match_columns) {
    const int value = score.*column.value;
    const bool is_best = is_result && value > 0 &&
                         std::ranges::none_of(state.match().standings, [&](const view::HeroSummary& other) {
                           return other.score.*column.value > value;
                         });
    canvas.text(at(column.share), std::to_string(value), is_best ? palette::gold : palette::text, Font::small,
                Align::centre);
  }
  for (std::size_t place = 0; !is_result && place < standing.items.size(); ++place)
    draw_item(canvas, state.rules.items[standing.items[place]],
              {at(0.7F) + glm::vec2(28 * place, -13), {26, 26}});
}

void draw_score_table(const Canvas& canvas, const MatchState& state, glm::vec2 corner, float width,
                      bool is_result) {
  const sim::Team first = state.is_watched() ? sim::Team::blue : state.team();
  for (const sim::Team team : {first, sim::opponent_of(first)}) {
    const auto at = [&](float share) { return corner + glm::vec2(width * share, 17); };
    canvas.text(at(0.005F),
                fmt::format("{}  {}", state.side(team, "Your team", "Enemy"), kills_of(state, team)),
                team_text_colour(team), Font::bold);
    canvas.text(at(kills_share), "K / D / A", palette::muted, Font::small, Align::centre);
    for (const ScoreColumn& column : is_result ? std::span<const ScoreColumn>(result_columns) : match_columns)
      canvas.text(at(column.share), column.heading, palette::muted, Font::small, Align::centre);
    if (!is_result) canvas.text(at(0.7F), "Items", palette::muted);
    corner.y += score_heading_height;
    for (std::size_t seat = 0; seat < state.match().standings.size(); ++seat) {
      if (state.match().standings[seat].team != team) continue;
      draw_standing(canvas, state, seat, {corner, {width, score_row_height - 2}}, is_result);
      corner.y += score_row_height;
    }
  }
}

}  // namespace

int kills_of(const MatchState& state, sim::Team team) {
  int kills = 0;
  for (const view::HeroSummary& standing : state.match().standings)
    kills += standing.team == team ? standing.score.kills : 0;
  return kills;
}

void draw_scoreboard(const Canvas& canvas, const MatchState& state) {
  const Rect panel = canvas.bounds().centred({canvas.is_wide() ? 720 : 604, score_table_height(state) + 16});
  const glm::vec2 corner = panel.corner - glm::vec2(0, 30);
  canvas.panel({corner, panel.size});
  canvas.take_mouse("scoreboard", {corner, panel.size});
  draw_score_table(canvas, state, corner + glm::vec2(10, 6), panel.size.x - 20, false);
}

Rect result_buttons(Rect screen, const MatchState& state) {
  return result_panel(screen, state).inset(14).take_bottom(40).centred({380, 40});
}

void draw_result(const Canvas& canvas, const MatchState& state) {
  const view::MatchPicture& match = state.match();
  const bool has_won = match.winner == state.team();
  const Rect panel = result_panel(canvas.bounds(), state);
  canvas.panel(panel);
  const glm::vec2 top{panel.centre().x, panel.corner.y};
  const sim::Team loser = sim::opponent_of(*match.winner);
  const Colour colour =
      state.is_watched() ? team_text_colour(*match.winner) : (has_won ? palette::gold : palette::bad);
  canvas.shaded_box({{panel.corner.x, top.y + 10}, {panel.size.x / 2, 38}}, colour, {0, 0.25F, 0.25F, 0});
  canvas.shaded_box({{top.x, top.y + 10}, {panel.size.x / 2, 38}}, colour, {0.25F, 0, 0, 0.25F});
  const std::string verdict = state.is_watched() ? fmt::format("{} wins", team_name(*match.winner))
                                                 : (has_won ? "VICTORY" : "DEFEAT");
  canvas.text(top + glm::vec2(0, 30), verdict, colour, Font::title, Align::centre);
  const std::string how = fmt::format("{}{}", state.side(loser, "Your team", "The enemy"),
                                      match.surrendered ? " surrendered" : "'s core fell");
  canvas.text(top + glm::vec2(0, 62), fmt::format("{} after {}", how, clock_text(match.clock)), palette::text,
              Font::regular, Align::centre);
  draw_score_table(canvas, state, panel.corner + glm::vec2(10, 78), panel.size.x - 20, true);
}

}  // namespace forestep::ui
