#include <fmt/format.h>
#include <algorithm>
#include <array>
#include <cmath>
#include <functional>
#include <vector>

#include "client/ui/hud/elements/bar_layout.hpp"
#include "client/ui/hud/elements/elements.hpp"

namespace forestep::ui {

namespace {

constexpr glm::vec2 hero_bar_size{98, 27};
constexpr glm::vec2 own_bar_size{120, 31};

struct MarkLook {
  std::string_view name;
  Icon icon;
  Colour colour;
};

/// In the order of `StatusMark::Kind`.
const std::array<MarkLook, 7> mark_looks{{{"Airborne", Icon::swirl, palette::gold},
                                          {"Stunned", Icon::star, palette::gold},
                                          {"Rooted", Icon::thorns, palette::gold},
                                          {"Silenced", Icon::mute, {0.85F, 0.68F, 1, 1}},
                                          {"Slowed", Icon::snowflake, {0.6F, 0.9F, 1, 1}},
                                          {"Shield", Icon::shield, palette::text},
                                          {"Haste", Icon::chevrons, palette::good}}};

/// Its icon and its seconds, or its stacks if it has no time; and its name too, where there is room.
void draw_mark(const Canvas& canvas, const sim::Rules& rules, const view::StatusMark& mark, Rect cell) {
  const sim::StatusRules* status =
      mark.kind == view::StatusMark::Kind::other ? &rules.statuses[mark.type] : nullptr;
  const MarkLook look = status != nullptr ? MarkLook{status->name, Icon::orb, colour_of(*status)}
                                          : mark_looks[static_cast<std::size_t>(mark.kind)];
  std::string words = mark.stacks > 1 ? fmt::format("×{}", mark.stacks) : "";
  if (mark.left_s > 0)
    words = cell.size.x > 30 && mark.left_s < 10 ? fmt::format("{:.1f}", mark.left_s)
                                                 : fmt::format("{:.0f}", std::ceil(mark.left_s));
  if (cell.size.x > 70)
    words = canvas.fitted(look.name, Font::small, cell.size.x - 14 - canvas.measure(words, Font::small).x) +
            " " + words;
  const glm::vec2 icon = cell.centre() - glm::vec2(std::round(canvas.measure(words, Font::small).x / 2), 0);
  status != nullptr ? draw_status_icon(canvas, *status, icon, 5, look.colour)
                    : draw_icon(canvas, look.icon, icon, 5, look.colour);
  canvas.text(icon + glm::vec2(6, 0), words, look.colour);
}

/// The name gives way to the statuses, so that a bar is never taller than two lines. The emblem stays.
void draw_name_and_marks(const Canvas& canvas, const MatchState& state, std::size_t seat,
                         const view::Vitals& vitals, bool is_players, Rect row) {
  const std::size_t most_marks = is_players ? 3 : 2;
  const bool is_hindered =
      !vitals.marks.empty() && vitals.marks.front().kind <= view::StatusMark::Kind::silenced;
  const std::size_t marks = is_hindered ? 1 : std::min(vitals.marks.size(), most_marks);
  if (is_players) {
    const Rect label = marks == 0 ? row : row.take_left(36, 0);
    canvas.text(label.centre(), "YOU", palette::own, Font::bold, Align::centre);
  } else {
    draw_portrait(canvas, state.rules.heroes[vitals.type], row.take_left(14, 0).centre() - glm::vec2(3, 2), 9,
                  team_colour(vitals.team));
    if (marks <= 1 && !is_hindered) {
      const Rect label = marks == 0 ? row : row.take_left(row.size.x - 32, 0);
      canvas.text(label.centre(), canvas.fitted(state.name_of(seat), Font::small, label.size.x),
                  mixed(team_colour(vitals.team), palette::text, 0.6F), Font::small, Align::centre);
    }
  }
  for (std::size_t index = 0; index < marks; ++index)
    draw_mark(canvas, state.rules, vitals.marks[index], row.column(index, marks, 0));
}

struct HeroBar {
  std::size_t seat;
  const view::Vitals* vitals;
  glm::vec2 head;
  bool is_players;
};

void draw_hero_bar(const Canvas& canvas, const MatchState& state, const HeroBar& bar, Rect room,
                   bool is_low) {
  const view::Vitals& vitals = *bar.vitals;
  const bool is_own = bar.seat == index_of(state.picture.own.seat);
  canvas.box(room, faded(palette::dark, is_own ? 0.95F : 0.78F), 4);
  if (is_own)
    canvas.frame(room, is_low ? palette::bad : (bar.is_players ? palette::own : palette::text), 4, 2);
  Rect health = room.take_bottom(bar.is_players ? 15 : 13, 0);
  canvas.text(health.take_left(17, 0).centre() + glm::vec2(2, -1), std::to_string(vitals.level),
              palette::text, Font::small, Align::centre);
  draw_health(canvas, {health.corner + glm::vec2(2, 2), health.size - glm::vec2(6, 5)}, vitals,
              bar.is_players ? palette::own : team_colour(vitals.team));
  draw_name_and_marks(canvas, state, bar.seat, vitals, bar.is_players,
                      {room.corner + glm::vec2(0, 1), room.size});
}

std::optional<Rect> body_of(const Canvas& canvas, const render::Camera& camera, const scene::Figure& figure) {
  const std::optional<glm::vec2> feet = canvas.project(camera, figure.position);
  const std::optional<glm::vec2> top = canvas.project(camera, bar_anchor(figure));
  if (!feet || !top) return std::nullopt;
  const float width = 0.7F * (feet->y - top->y);
  return Rect{{feet->x - width / 2, top->y + 1}, {width, feet->y - top->y + 4}};
}

/// They fade away as they come under what is `clear_of` them.
void draw_creature_bars(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                        std::span<const Rect> clear_of) {
  constexpr std::size_t most = 64;  // to separate them takes the square of their number
  struct Bar {
    Rect rect;
    const view::Vitals* vitals;
  };
  std::vector<Bar> bars;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || unit.seat || unit.vitals->dead) continue;
    const view::Vitals& vitals = *unit.vitals;
    const bool is_structure = sim::is_structure(vitals.kind);
    if (vitals.kind == sim::Kind::minion && vitals.health == vitals.max_health) continue;
    const float height_m = is_structure ? 5 : 1 + 2 * vitals.radius;
    const std::optional<glm::vec2> at =
        canvas.project(camera, unit.active.figure.position + glm::vec3(0, 0, height_m));
    const glm::vec2 size = is_structure
                               ? glm::vec2(92, 10)
                               : (vitals.kind == sim::Kind::monster ? glm::vec2(58, 8) : glm::vec2(32, 6));
    if (at) bars.push_back({{*at - size / 2.0F, size}, &vitals});
  }
  std::ranges::stable_sort(bars, std::greater(), [](const Bar& bar) { return bar.rect.corner.y; });
  std::vector<Rect> rects(bars.size());
  std::ranges::transform(bars, rects.begin(), &Bar::rect);
  separate_bars(std::span(rects).first(std::min(rects.size(), most)));

  for (std::size_t index = 0; index < bars.size(); ++index) {
    const view::Vitals& vitals = *bars[index].vitals;
    const Rect rect{glm::round(rects[index].corner), rects[index].size};
    float opacity = 1;
    for (const Rect& other : clear_of) {
      const glm::vec2 gap = glm::max(rect.corner - other.end(), other.corner - rect.end());
      opacity = std::clamp(std::max(gap.x, gap.y) / 5, 0.0F, opacity);
    }
    if (opacity <= 0) continue;
    const int armor = state.rules.creatures[vitals.type].stats[sim::Stat::armor];
    const bool is_last_hit = !state.is_watched() && vitals.kind == sim::Kind::minion &&
                             vitals.team != state.team() &&
                             vitals.health * (100 + armor) <= state.hero().stats[sim::Stat::attack] * 100;
    const Colour colour = mixed(team_colour(vitals.team), palette::muted, vitals.guarded ? 0.5F : 0);
    canvas.box(rect, faded(palette::dark, 0.85F * opacity));
    canvas.box({rect.corner + 1.0F, (rect.size - 2.0F) * glm::vec2(health_share(vitals), 1)},
               faded(colour, opacity));
    if (is_last_hit) canvas.frame(rect.inset(-1), faded(palette::text, opacity));
    if (!vitals.guarded) continue;
    canvas.disc(rect.centre(), 11, faded(palette::dark, opacity));
    draw_icon(canvas, Icon::lock, rect.centre(), 7, faded(palette::text, opacity));
  }
}

}  // namespace

void draw_health(const Canvas& canvas, Rect rect, const view::Vitals& vitals, Colour colour) {
  constexpr int least_notch = 250;
  constexpr int max_notches = 20;
  const int whole = std::max({1, vitals.max_health, vitals.health + vitals.shield});
  const auto share = [&](int points) { return static_cast<float>(points) / static_cast<float>(whole); };
  canvas.bar(rect, share(vitals.health + vitals.shield), palette::text);
  canvas.box({rect.corner, rect.size * glm::vec2(share(vitals.health), 1)}, colour);
  const int notch = std::max(least_notch, whole / max_notches);
  for (int points = notch; points < vitals.health; points += notch) {
    canvas.box({rect.corner + glm::vec2(std::round(rect.size.x * share(points)), 0), {1, 4}},
               faded(palette::dark, 0.7F));
  }
}

std::vector<Rect> draw_health_bars(const Canvas& canvas, const render::Camera& camera,
                                   const MatchState& state, const EventFeed& feed) {
  const view::Picture& picture = state.picture;
  std::vector<HeroBar> bars;
  std::vector<Rect> rects;
  for (const std::size_t seat : feed.bar_order) {
    const sim::UnitId id = sim::hero_id(static_cast<Seat>(seat));
    const scene::Figure* figure = picture.figure_of(id);
    if (figure == nullptr) continue;
    const view::Vitals& vitals = seat == index_of(picture.own.seat)
                                     ? picture.own.vitals
                                     : *std::ranges::find(picture.units, id, &view::UnitPicture::id)->vitals;
    const std::optional<glm::vec2> at = canvas.project(camera, bar_anchor(*figure));
    const std::optional<glm::vec2> head = canvas.project(camera, bar_anchor(*figure) - glm::vec3(0, 0, 0.9F));
    if (!at || !head || vitals.dead) continue;
    const bool is_players = seat == index_of(picture.own.seat) && !state.is_watched();
    const glm::vec2 size = is_players ? own_bar_size : hero_bar_size;
    bars.push_back({seat, &vitals, *head, is_players});
    rects.push_back({*at - size * glm::vec2(0.5F, 1), size});
  }
  const std::vector<Rect> wanted = rects;
  const std::optional<Rect> own_body =
      picture.own.vitals.dead ? std::nullopt : body_of(canvas, camera, state.figure());
  separate_bars(rects, own_body);
  if (own_body) rects.push_back(*own_body);
  draw_creature_bars(canvas, camera, state, rects);

  // A bar that has had to make way points back at its hero.
  for (std::size_t index = 0; index < bars.size(); ++index) {
    Rect& rect = rects[index];
    const float opacity =
        std::clamp(glm::distance(rect.corner, wanted[index].corner) / 12 - 0.6F, 0.0F, 1.0F);
    rect.corner = glm::round(rect.corner * canvas.unit) / canvas.unit;
    if (opacity <= 0) continue;
    const HeroBar& bar = bars[index];
    const Colour colour = faded(bar.is_players ? palette::own : team_text_colour(bar.vitals->team), opacity);
    const std::array<glm::vec2, 2> line{
        {{std::clamp(bar.head.x, rect.corner.x + 6, rect.end().x - 6), rect.end().y}, bar.head}};
    canvas.line(line, faded(palette::dark, 0.6F * opacity), 3.5F);
    canvas.line(line, colour, 1.5F);
    canvas.disc(bar.head, 2.5F, colour);
  }
  for (std::size_t index = 0; index < bars.size(); ++index)
    draw_hero_bar(canvas, state, bars[index], rects[index], feed.low_health_since.has_value());
  return rects;
}

}  // namespace forestep::ui
