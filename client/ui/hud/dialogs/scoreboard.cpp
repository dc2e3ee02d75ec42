#include "client/ui/hud/dialogs/scoreboard.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/hud/dialogs/score_table.hpp"
#include "client/ui/hud/messages/rules_text.hpp"
#include "client/ui/icons.hpp"

namespace forestep::ui {
namespace {

constexpr float score_row_height = 32;
constexpr float score_heading_height = 24;

/// Where each column's middle is, as a share of the table's width.
struct ScoreColumn {
  std::string_view heading;
  float share;
  std::int32_t sim::Score::*value;
  float bar_share = 0;  ///< the width of the longest of its bars, if it has any
};

constexpr auto match_columns = std::to_array<ScoreColumn>(
    {{"Last hits", 0.53F, &sim::Score::last_hits}, {"Gold", 0.64F, &sim::Score::gold_earned}});
constexpr auto result_columns =
    std::to_array<ScoreColumn>({{"Gold", 0.495F, &sim::Score::gold_earned},
                                {"Damage dealt", 0.635F, &sim::Score::damage_to_heroes, 0.18F},
                                {"Taken", 0.8F, &sim::Score::damage_taken, 0.13F},
                                {"To towers", 0.935F, &sim::Score::damage_to_structures, 0.12F}});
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
  std::string status =
      fmt::format("Level {} {}{}", standing.level, seat < state.names.size() ? hero.name : hero.role,
                  seat >= state.names.size() ? ", bot" : "");
  Colour status_colour = palette::muted;
  if (is_result && state.waits_for_rematch[seat]) {
    status = "Waiting for a rematch";
    status_colour = palette::good;
  } else if (is_absent) {
    status = is_result ? absence : fmt::format("{}: a bot plays, level {}", absence, standing.level);
    status_colour = palette::warning;
  }
  const float width =
      canvas.text(face + glm::vec2(20, -7), canvas.fitted(state.name_of(seat), Font::small, name_width - 10),
                  palette::text);
  if (is_result && seat == best_player(state.match().standings, standing.team))
    draw_icon(canvas, Icon::star, face + glm::vec2(30 + width, -7), 6.5F,
              standing.team == state.match().winner ? palette::gold : palette::muted);
  canvas.text(face + glm::vec2(20, 7), canvas.fitted(status, Font::small, name_width + 8), status_colour);

  const sim::Score& score = standing.score;
  canvas.text(at(kills_share), fmt::format("{} / {} / {}", score.kills, score.deaths, score.assists),
              palette::text, Font::small, Align::centre);
  for (const ScoreColumn& column : is_result ? std::span<const ScoreColumn>(result_columns) : match_columns) {
    const int value = score.*column.value;
    int most = 1;
    for (const view::HeroSummary& other : state.match().standings)
      most = std::max(most, other.score.*column.value);
    const bool is_best = is_result && value == most;
    const glm::vec2 size{row.size.x * column.bar_share, 18};
    Rect bar{at(column.share) - size / 2.0F, size};
    canvas.box(bar, faded(palette::dark, 0.55F), 3);
    bar.size.x *= static_cast<float>(value) / static_cast<float>(most);
    canvas.box(bar, faded(team_colour(standing.team), 0.65F), 3);
    canvas.text(at(column.share), std::to_string(value), is_best ? palette::gold : palette::text, Font::small,
                Align::centre);
  }
  for (std::size_t place = 0; !is_result && place < standing.items.size(); ++place)
    draw_item(canvas, state.rules.items[standing.items[place]],
              {at(0.7F) + glm::vec2(28 * place, -13), {26, 26}});
}

}  // namespace

float score_table_height(const MatchState& state) {
  return 2 * score_heading_height + score_row_height * static_cast<float>(state.match().standings.size());
}

void draw_score_table(const Canvas& canvas, const MatchState& state, glm::vec2 corner, float width,
                      bool is_result) {
  const sim::Team first = state.is_watched() ? sim::Team::blue : state.team();
  for (const sim::Team team : {first, sim::opponent_of(first)}) {
    const auto at = [&](float share) { return corner + glm::vec2(width * share, 12); };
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

int kills_of(const MatchState& state, sim::Team team) {
  int kills = 0;
  for (const view::HeroSummary& standing : state.match().standings)
    kills += standing.team == team ? standing.score.kills : 0;
  return kills;
}

std::optional<std::size_t> best_player(std::span<const view::HeroSummary> standings, sim::Team team) {
  const auto points = [&](const sim::Score& score) {
    const auto share = [&](std::int32_t sim::Score::*value) {
      double all = 1;
      for (const view::HeroSummary& hero : standings) all += hero.score.*value;
      return score.*value / all;
    };
    return 3 * score.kills + 2 * (score.assists - score.deaths) + 50 * share(&sim::Score::damage_to_heroes) +
           25 * (share(&sim::Score::damage_taken) + share(&sim::Score::damage_to_structures));
  };
  std::optional<std::size_t> best;
  for (std::size_t seat = 0; seat < standings.size(); ++seat) {
    if (standings[seat].team == team &&
        (!best || points(standings[seat].score) > points(standings[*best].score)))
      best = seat;
  }
  return best;
}

void draw_scoreboard(const Canvas& canvas, const MatchState& state) {
  const Rect panel = canvas.bounds().centred({canvas.is_wide() ? 720 : 604, score_table_height(state) + 16});
  const glm::vec2 corner = panel.corner - glm::vec2(0, 30);
  canvas.panel({corner, panel.size});
  canvas.take_mouse("scoreboard", {corner, panel.size});
  draw_score_table(canvas, state, corner + glm::vec2(10, 6), panel.size.x - 20, false);
}

}  // namespace forestep::ui
