#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <string>
#include <vector>

#include "client/ui/hud/dialogs/score_table.hpp"
#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/icons.hpp"
#include "shared/core/clock_text.hpp"

namespace forestep::ui {

namespace {

struct ResultLayout {
  Rect panel, heading, table, best, graph, chat, buttons;
};

/// In a wide view the table has a column beside it. A narrow one has that below, and no card for the best.
ResultLayout lay_out_result(Rect screen, const MatchState& state) {
  const float table_height = score_table_height(state);
  const bool is_wide = screen.size.x >= sizes::wide_layout;
  ResultLayout layout;
  layout.panel = screen.inset(2).centred(is_wide ? glm::vec2(980, 512) : glm::vec2(612, table_height + 310));
  Rect room = layout.panel.inset(is_wide ? 12 : 6);
  layout.heading = room.take_top(is_wide ? 62 : 56, 4);
  layout.buttons = room.take_bottom(is_wide ? 40 : 34, is_wide ? 10 : 6).centred({440, 40});
  if (is_wide) {
    layout.table = room.take_left(610, 12);
    layout.best = room.take_top(84);
    if (!state.is_watched()) layout.chat = room.take_bottom(110);
  } else {
    layout.table = room.take_top(table_height, 4);
    if (!state.is_watched()) layout.chat = room.take_right(290, 6);
  }
  layout.graph = room;
  return layout;
}

void draw_verdict(const Canvas& canvas, const MatchState& state, Rect room, bool names_best) {
  const view::MatchPicture& match = state.match();
  const bool has_won = match.winner == state.team();
  const Colour colour =
      state.is_watched() ? team_text_colour(*match.winner) : (has_won ? palette::gold : palette::bad);
  const Rect band = room.take_top(36, 0);
  canvas.shaded_box(band.column(0, 2, 0), colour, {0, 0.25F, 0.25F, 0});
  canvas.shaded_box(band.column(1, 2, 0), colour, {0.25F, 0, 0, 0.25F});
  const std::string verdict = state.is_watched() ? fmt::format("{} wins", team_name(*match.winner))
                                                 : (has_won ? "VICTORY" : "DEFEAT");
  canvas.text(band.centre(), verdict, colour, Font::title, Align::centre);
  std::string how =
      fmt::format("{}{} after {}", state.side(sim::opponent_of(*match.winner), "Your team", "The enemy"),
                  match.surrendered ? " surrendered" : "'s core fell", clock_text(match.clock));
  if (const std::optional<std::size_t> best = best_player(match.standings, *match.winner); best && names_best)
    how += ". Best player: " + state.name_of(*best);
  canvas.text(room.centre(), canvas.fitted(how, Font::regular, room.size.x), palette::text, Font::regular,
              Align::centre);
}

void draw_best_player(const Canvas& canvas, const MatchState& state, Rect card) {
  const std::vector<view::HeroSummary>& standings = state.match().standings;
  const std::optional<std::size_t> seat = best_player(standings, *state.match().winner);
  if (!seat) return;
  const view::HeroSummary& best = standings[*seat];
  canvas.box(card, faded(palette::gold, 0.12F), 6);
  canvas.frame(card, faded(palette::gold, 0.6F), 6);
  const glm::vec2 face = card.take_left(78, 0).centre();
  draw_portrait(canvas, state.rules.heroes[best.type], face, 28, team_colour(best.team));
  draw_icon(canvas, Icon::star, face + glm::vec2(21, -21), 11, palette::gold);
  double team_damage = 0;
  for (const view::HeroSummary& hero : standings)
    team_damage += hero.team == best.team ? hero.score.damage_to_heroes : 0;
  const sim::Score& score = best.score;
  canvas.text(card.corner + glm::vec2(0, 18), "Best player", palette::gold);
  canvas.text(card.corner + glm::vec2(0, 41),
              canvas.fitted(state.name_of(*seat), Font::large, card.size.x - 8), palette::text, Font::large);
  canvas.text(card.corner + glm::vec2(0, 65),
              fmt::format("{} / {} / {}, and {:.0f} % of the team's damage", score.kills, score.deaths,
                          score.assists, 100.0 * score.damage_to_heroes / std::max(team_damage, 1.0)),
              palette::muted);
}

/// The totals run so close together that only their difference shows who was ahead.
void draw_gold_graph(const Canvas& canvas, const MatchState& state, Rect room) {
  canvas.box(room, faded(palette::dark, 0.6F), 6);
  room = room.inset(6);
  const Rect title = room.take_top(16, 3);
  canvas.text({title.corner.x, title.centre().y}, "Lead in gold", palette::text);
  const std::vector<view::GoldSample>& samples = state.match().gold;
  if (samples.size() < 2 || samples.back().time <= Ticks{0}) {
    canvas.text(room.centre(), "Not recorded in this match", palette::muted, Font::small, Align::centre);
    return;
  }
  const sim::Team upper = state.is_watched() ? sim::Team::blue : state.team();
  const sim::Team lower = sim::opponent_of(upper);
  const auto lead = [&](const view::GoldSample& sample) {
    return sample.earned[index_of(upper)] - sample.earned[index_of(lower)];
  };
  const view::GoldSample& last = samples.back();
  canvas.text({title.end().x, title.centre().y},
              fmt::format("{} : {} earned", last.earned[index_of(upper)], last.earned[index_of(lower)]),
              palette::muted, Font::small, Align::right);

  // Each side has some room, and the rest goes to the one that led.
  int highest = 100;
  int lowest = -100;
  for (const view::GoldSample& sample : samples) {
    highest = std::max(highest, lead(sample));
    lowest = std::min(lowest, lead(sample));
  }
  const auto top = static_cast<float>(std::max(highest, -lowest / 3));
  const auto bottom = static_cast<float>(std::min(lowest, -highest / 3));
  const Rect times = room.take_bottom(13, 1);
  const Rect upper_label = room.take_top(13, 1);
  const Rect lower_label = room.take_bottom(13, 1);
  const auto at = [&](Ticks time, int gold) {
    return room.corner +
           room.size * glm::vec2(presentation::in_seconds(time) / presentation::in_seconds(last.time),
                                 (top - static_cast<float>(gold)) / (top - bottom));
  };
  const float zero_y = at({}, 0).y;
  const Ticks step = std::chrono::minutes{1 + last.time / std::chrono::minutes{5}};
  for (Ticks time{0}; time + step / 2 < last.time; time += step) {
    canvas.box({{at(time, 0).x, room.corner.y}, {1, room.size.y}}, faded(palette::muted, 0.15F));
    canvas.text({at(time, 0).x, times.centre().y}, clock_text(time), palette::muted);
  }

  std::vector<glm::vec2> curve{at({}, 0)};
  for (const view::GoldSample& sample : samples) curve.push_back(at(sample.time, lead(sample)));
  for (std::size_t index = 1; index < curve.size(); ++index) {
    // In thin strips, each of which lies on one side of zero.
    const glm::vec2 from = curve[index - 1];
    const glm::vec2 to = curve[index];
    for (int x = static_cast<int>(std::ceil(from.x)); static_cast<float>(x) < to.x; ++x) {
      const float y = std::lerp(from.y, to.y, (static_cast<float>(x) - from.x) / (to.x - from.x));
      canvas.box({{x, std::min(y, zero_y)}, {1, std::abs(y - zero_y)}},
                 faded(team_colour(y < zero_y ? upper : lower), 0.6F));
    }
  }
  canvas.box({{room.corner.x, zero_y}, {room.size.x, 1}}, palette::muted);
  canvas.line(curve, palette::text, 1.5F);
  const auto label = [&](sim::Team team, int most, float y) {
    const std::string_view side = state.side(team, "Your team", "Enemy");
    canvas.text({room.corner.x + 3, y},
                most > 100 ? fmt::format("{}: up to +{}", side, most) : std::string(side),
                team_text_colour(team));
  };
  label(upper, highest, upper_label.centre().y);
  label(lower, -lowest, lower_label.centre().y);
}

}  // namespace

Rect result_buttons(Rect screen, const MatchState& state) {
  return lay_out_result(screen, state).buttons;
}

Rect result_chat(Rect screen, const MatchState& state) {
  return lay_out_result(screen, state).chat;
}

void draw_result(const Canvas& canvas, const MatchState& state) {
  const ResultLayout layout = lay_out_result(canvas.bounds(), state);
  canvas.panel(layout.panel);
  draw_verdict(canvas, state, layout.heading, !canvas.is_wide());
  draw_score_table(canvas, state, layout.table.corner, layout.table.size.x, true);
  if (canvas.is_wide()) draw_best_player(canvas, state, layout.best);
  draw_gold_graph(canvas, state, layout.graph);
  canvas.box(layout.chat, faded(palette::dark, 0.6F), 6);
}

}  // namespace forestep::ui
