#include "client/ui/status.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/ui/scoreboard.hpp"
#include "client/ui/wording.hpp"

namespace forestep::ui {

void draw_score(const Pen& pen, const MatchState& state) {
  const float middle = std::round(pen.size().x / 2);
  pen.plate({{middle - 88, 7}, {176, 34}});
  pen.text({middle, 24}, clock_text(state.match().clock), palette::text, Font::regular, Align::centre);
  for (const sim::Team team : {sim::Team::blue, sim::Team::orange}) {
    const glm::vec2 at{middle + (team == sim::Team::blue ? -60.0F : 60.0F), 24};
    pen.box({at - glm::vec2(24, 13), {48, 26}}, ink::faded(ink::of(team), 0.55F), 5);
    if (team == state.team() && !state.is_watched())
      pen.frame({at - glm::vec2(24, 13), {48, 26}}, palette::text, 5);
    pen.text(at, std::to_string(kills_of(state, team)), palette::text, Font::large, Align::centre);
  }
  float bottom = 42;
  const auto note = [&](const std::string& words, ImVec4 colour) {
    draw_notice_line(pen, bottom += 28, words, colour);
  };
  for (const sim::Team team : {sim::Team::blue, sim::Team::orange}) {
    float left_s = 0;
    for (const view::HeroSummary& standing : state.match().standings)
      left_s = std::max(left_s, standing.team == team ? standing.empowered_for_s : 0);
    if (left_s > 0)
      note(fmt::format("{} empowered: {:.0f} s", state.side(team, "Team", "Enemy"), left_s),
           ink::text_of(team));
  }
  const sim::SurrenderVote vote = state.match().surrender;
  if (vote.votes > 0)
    note(fmt::format("Surrender: {} of {} votes", vote.votes, vote.needed), palette::warning);
}

void draw_connection_and_hints(const Pen& pen, const MatchState& state, const Glyphs& glyphs) {
  using platform::Command;
  const double round_trip_ms = presentation::Milliseconds(state.picture.link.round_trip).count();
  const bool is_silent = state.picture.silence >= std::chrono::seconds{1};
  const int bars = is_silent ? 0 : (round_trip_ms < 80 ? 3 : (round_trip_ms < 200 ? 2 : 1));
  const ImVec4 colour = bars == 3 ? palette::good : (bars == 2 ? palette::warning : palette::bad);
  const Rect plate{{pen.size().x - 189, 7}, {182, 28}};
  pen.plate(plate);
  for (int bar = 0; bar < 3; ++bar)
    pen.box({plate.corner + glm::vec2(9 + 5 * bar, 15 - 4 * bar), {3, 5 + 4 * bar}},
            bar < bars ? colour : ink::tile);
  pen.text(plate.corner + glm::vec2(28, 14), is_silent ? "No link" : fmt::format("{:.0f} ms", round_trip_ms),
           colour);
  const float key_width =
      pen.key_cap(plate.corner + glm::vec2(176, 14), glyphs(Command::pause), Align::right);
  pen.text(plate.corner + glm::vec2(171 - key_width, 14), "Menu", palette::text, Font::small, Align::right);
  if (!pen.is_wide()) return;
  glm::vec2 at{pen.size().x - 176, pen.size().y - 88};
  pen.plate({at - glm::vec2(8, 16), {177, 98}}, 0.7F);
  for (const auto& [command, words] :
       {std::pair(Command::farm, "Attack minions"), std::pair(Command::scoreboard, "Scoreboard"),
        std::pair(Command::ping, "Ping"), std::pair(Command::chat, "Chat")}) {
    pen.hint(at, glyphs(command), words);
    at.y += 22;
  }
}

float draw_allies(const Pen& pen, const MatchState& state, glm::vec2 corner) {
  glm::vec2 face = corner + glm::vec2(18, 22);
  float bottom = corner.y;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.seat || !unit.vitals || unit.vitals->team != state.team()) continue;
    const view::Vitals& vitals = *unit.vitals;
    draw_portrait(pen, state.rules.heroes[vitals.type], face, 16,
                  vitals.dead ? palette::muted : ink::of(vitals.team));
    pen.bar({face + glm::vec2(-16, 19), {32, 4}},
            static_cast<float>(vitals.health) / static_cast<float>(std::max(1, vitals.max_health)), ink::own);
    if (vitals.dead) {
      pen.disc(face, 16, ink::faded(ink::dark, 0.8F));
      pen.text(face,
               fmt::format("{:.0f}", std::ceil(state.match().standings[index_of(*unit.seat)].respawns_in_s)),
               palette::bad, Font::bold, Align::centre);
    }
    face.x += 39;
    bottom = face.y + 24;
  }
  return bottom;
}

void draw_kill_feed(const Pen& pen, const MatchState& state, const News& news, float y) {
  const float name_width = pen.is_wide() ? 130 : 60;
  for (const News::Kill& kill : news.kills) {
    const std::string victim = pen.fitted(state.name_of(kill.victim), Font::small, name_width);
    const std::string killer =
        kill.killer ? pen.fitted(state.name_of(*kill.killer), Font::small, name_width) : "";
    const float width =
        pen.measure(victim, Font::small).x + 60 + (kill.killer ? pen.measure(killer, Font::small).x + 26 : 0);
    glm::vec2 at{pen.size().x - 7 - width, y};
    pen.plate({at - glm::vec2(0, 13), {width, 26}}, 0.85F);
    const auto hero = [&](std::size_t seat, const std::string& name) {
      const view::HeroSummary& standing = state.match().standings[seat];
      draw_portrait(pen, state.rules.heroes[standing.type], at + glm::vec2(14, 0), 9, ink::of(standing.team));
      at.x += 27 + pen.text(at + glm::vec2(27, 0), name, ink::text_of(standing.team));
    };
    if (kill.killer) hero(*kill.killer, killer);
    draw_icon(pen, kill.killer ? Icon::sword : Icon::skull, at + glm::vec2(15, 0), 7, palette::text);
    at.x += 24;
    hero(kill.victim, victim);
    y += 29;
  }
}

void draw_headline(const Pen& pen, const MatchState& state, const News& news) {
  if (news.headlines.empty()) return;
  const News::Headline& headline = news.headlines.front();
  const float age = age_s(state, headline.since);
  const float opacity = std::clamp(std::min(age, News::headline_s - age) / 0.25F, 0.0F, 1.0F);
  const glm::vec2 at{pen.size().x / 2, pen.is_wide() ? 140 : 226};
  const std::string words = pen.fitted(headline.text, Font::title, pen.size().x - 20);
  const float half = pen.measure(words, Font::title).x / 2 + 110;
  const float shade = 0.85F * opacity;
  pen.shaded_box({at - glm::vec2(half, 21), {half, 42}}, ink::dark, {0, shade, shade, 0});
  pen.shaded_box({at - glm::vec2(0, 21), {half, 42}}, ink::dark, {shade, 0, 0, shade});
  pen.text(at, words, ink::faded(headline.colour, opacity), Font::title, Align::centre);
}

void draw_waiting(const Pen& pen, const MatchState& state, const News& news, const Glyphs& glyphs) {
  const glm::vec2 at{std::round(pen.size().x / 2), std::round(pen.size().y * 0.6F)};
  if (state.picture.own.vitals.dead) {
    const float left_s = state.match().standings[index_of(state.picture.own.seat)].respawns_in_s;
    pen.plate({at - glm::vec2(150, 48), {300, 96}});
    const std::string cause = news.slain_by.empty() ? "You have fallen" : "Slain by " + news.slain_by;
    pen.text(at - glm::vec2(0, 29), pen.fitted(cause, Font::regular, 280), palette::bad, Font::regular,
             Align::centre);
    pen.text(at, fmt::format("Back in {:.0f}", std::ceil(left_s)), palette::text, Font::title, Align::centre);
    pen.text(at + glm::vec2(0, 30), fmt::format("A good time to shop: {}", glyphs(platform::Command::shop)),
             palette::muted, Font::small, Align::centre);
  } else if (state.figure().gesture == scene::Gesture::recall) {
    const float whole_s = presentation::in_seconds(state.rules.battle.recall);
    const float done_s = std::min(state.figure().gesture_age_s, whole_s);
    pen.plate({at - glm::vec2(120, 0), {240, 44}});
    pen.text(at + glm::vec2(0, 14), fmt::format("Recalling  {:.1f}", whole_s - done_s), palette::text,
             Font::bold, Align::centre);
    pen.bar({at + glm::vec2(-108, 28), {216, 8}}, done_s / std::max(whole_s, 0.01F), palette::accent);
  }
}

void draw_outage(const Pen& pen, const Outage& outage) {
  const glm::vec2 at{std::round(pen.size().x / 2), std::round(pen.size().y * 0.36F)};
  const Rect plate{at - glm::vec2(200, 46), {400, 92}};
  pen.plate(plate);
  pen.frame(plate, palette::warning, 7, 2);
  pen.text(at - glm::vec2(0, 24), outage.heading, palette::warning, Font::title, Align::centre);
  pen.text(at + glm::vec2(0, 5), outage.meanwhile, palette::text, Font::regular, Align::centre);
  pen.text(at + glm::vec2(0, 28), outage.cause, palette::muted, Font::small, Align::centre);
}

float draw_notice_line(const Pen& pen, float bottom, std::string_view words, ImVec4 colour) {
  const float wrap_width = pen.size().x - 40;
  const glm::vec2 size = pen.measure(words, Font::regular, wrap_width) + glm::vec2(20, 8);
  const glm::vec2 corner{(pen.size().x - size.x) / 2, bottom - size.y};
  pen.plate({corner, size}, colour.w);
  pen.paragraph(corner + glm::vec2(10, 4), words, colour, Font::regular, wrap_width);
  return corner.y - 4;
}

}  // namespace forestep::ui
