#include "client/ui/match_hud.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/ui/dock.hpp"
#include "client/ui/joystick.hpp"
#include "client/ui/scoreboard.hpp"
#include "client/ui/status.hpp"
#include "client/ui/world_marks.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {

input::Intent MatchHud::update(const MatchState& state, const platform::Controls& controls,
                               std::optional<glm::vec2> cursor) {
  using platform::Command;
  using Page = MatchPanels::Page;
  constexpr Duration time_to_watch_the_core_fall = std::chrono::seconds{2};
  // The result hides the chat, where a line that is being typed would keep the keys.
  if (news_.ended_at && state.now - *news_.ended_at > time_to_watch_the_core_fall && !chat.is_typing() &&
      panels_.page() != Page::result)
    panels_.open(state, Page::result);

  // The mouse aims nothing while it is on one of the HUD's buttons.
  Hands hands{std::exchange(clicks_, {}), controls.intent.stick, {.tilt = controls.pad_aim}};
  if (!controls.uses_pad && hands.edges.empty()) hands.pointing.cursor = cursor;
  hands.edges.insert(hands.edges.end(), controls.edges.begin(), controls.edges.end());
  if (panels_.page() != Page::none || state.match().winner) {
    steer_panel(state, controls);
    std::erase_if(hands.edges, [](platform::Edge edge) { return edge.is_press; });
    hands.edges.insert(hands.edges.begin(), {Command::cancel, true});
    hands.stick = glm::vec2(0);
  }
  for (const platform::Edge edge : hands.edges) obey(state, edge, controls.uses_pad);

  input::Intent intent = hero_.update(state, hands);
  if (!hero_.refusal().empty()) refusal_.show(std::string(hero_.refusal()), state.now);
  if (const auto ping = pinger_.update(state.now, hands, controls.pointer.value_or(glm::vec2(0)),
                                       ping_place(state, hands.pointing)))
    intent.orders.push_back(*ping);
  for (const protocol::Order& order : std::exchange(outbox.orders, {})) intent.orders.push_back(order);
  if (std::ranges::count(intent.orders, protocol::Verb::learn, &protocol::Order::verb) > 0)
    outbox.sounds.push_back(audio::Sound::click);
  intent.quit = controls.intent.quit;
  return intent;
}

void MatchHud::steer_panel(const MatchState& state, const platform::Controls& controls) {
  using platform::Command;
  using Page = MatchPanels::Page;
  for (const platform::Step step : controls.steps) panels_.step(state, step, outbox);
  // A key that steps through a panel does nothing else.
  if (!controls.steps.empty() || state.match().winner) return;
  for (const platform::Edge edge : controls.edges) {
    if (!edge.is_press) continue;
    if (edge.command == Command::pause || (edge.command == Command::shop && panels_.page() == Page::shop))
      panels_.open(state, Page::none);
    if (edge.command == Command::quick_buy) obey(state, edge, controls.uses_pad);
  }
}

void MatchHud::obey(const MatchState& state, platform::Edge edge, bool uses_pad) {
  using platform::Command;
  using Page = MatchPanels::Page;
  if (edge.command == Command::scoreboard) shows_scores_ = edge.is_press;
  if (!edge.is_press) return;
  if (edge.command == Command::shop) panels_.open(state, Page::shop);
  if (edge.command == Command::pause) panels_.open(state, Page::pause);
  if (edge.command == Command::chat) uses_pad ? panels_.open(state, Page::phrases) : chat.begin_typing();
  if (edge.command != Command::quick_buy) return;
  const std::optional<std::uint8_t> item = sim::suggested_item(state.hero(), state.rules);
  if (item && sim::can_buy(state.hero(), *item, state.rules)) {
    outbox.orders.push_back({protocol::Verb::buy, {}, *item});
  } else {
    refusal_.show(item ? "Not enough gold" : "Nothing more to suggest", state.now);
  }
}

/// With a pad: where the right stick points, else on the best enemy in view, else on the hero.
glm::vec2 MatchHud::ping_place(const MatchState& state, const Pointing& pointing) const {
  constexpr float view_m = 12;
  if (pointing.cursor) return minimap_.hovered_place().value_or(*pointing.cursor);
  if (pointing.tilt != glm::vec2(0)) return state.position() + pointing.tilt * view_m;
  const view::UnitPicture* const enemy = find_target(state, {.range_m = view_m});
  return enemy != nullptr ? glm::vec2(enemy->active.figure.position) : state.position();
}

void MatchHud::decorate(const MatchState& state, scene::Scene& scene) const {
  add_tower_ranges(state, scene);
  hero_.decorate(state, scene);
}

float MatchHud::draw(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                     const HudState& extras, const Toast& toast) {
  using Page = MatchPanels::Page;
  Pen pen(canvas);
  const Page page = panels_.page();
  float free_from = 0;
  joystick_tilt_ = glm::vec2(0);
  if (page != Page::result) {
    pen.ignores_mouse = page != Page::none || shows_scores_;
    if (state.picture.own.vitals.dead) pen.box({{0, 0}, pen.size()}, {0.3F, 0.28F, 0.3F, 0.4F});
    draw_unit_bars(pen, camera, state);
    draw_world_news(pen, camera, state, news_);
    draw_labels(canvas, camera, extras.labels);

    const Rect map = minimap_.draw(pen, state, news_);
    if (const std::optional<glm::vec2> place = minimap_.hovered_place(); place && pen.is_clicked(map))
      outbox.orders.push_back(ping_order(*place, 0));
    free_from = draw_allies(pen, state, {map.corner.x, map.end().y});
    draw_score(pen, state);
    draw_connection_and_hints(pen, state, extras.glyphs);
    draw_kill_feed(pen, state, news_, 54);
    draw_headline(pen, state, news_);
    constexpr float stick_radius = 42;
    const glm::vec2 stick{stick_radius + 10,
                          pen.size().y - stick_radius - (pen.size().x >= 860 ? 10 : dock_height)};
    if (!pen.ignores_mouse) {
      const float radius = pen.point({stick_radius, 0}).x - pen.point({0, 0}).x;
      joystick_tilt_ = draw_joystick(canvas, to_glm(pen.point(stick)), radius, state.picture.own.stick);
    }
    chat.draw(pen, state, {7, std::min(stick.y - stick_radius - 6, pen.size().y - dock_height)});
    if (const std::optional<Outage> outage = outage_in(state.picture)) {
      draw_outage(pen, *outage);
    } else if (!state.match().winner) {
      draw_waiting(pen, state, news_, extras.glyphs);
    }
    draw_notices(pen, state, extras, toast);
    draw_dock(pen, state, hero_, extras.glyphs, clicks_);
    pinger_.draw(pen, state.now, extras.glyphs.uses_pad);
    if (shows_scores_) draw_scoreboard(pen, state);
  }
  pen.ignores_mouse = false;
  panels_.draw(pen, state, extras.glyphs, outbox);
  return pen.point({0, free_from}).y;
}

void MatchHud::draw_notices(const Pen& pen, const MatchState& state, const HudState& extras,
                            const Toast& toast) const {
  float bottom = pen.size().y - dock_height - 6;
  const auto add = [&](std::string_view words, ImVec4 colour) {
    if (!words.empty() && colour.w > 0) bottom = draw_notice_line(pen, bottom, words, colour);
  };
  add(extras.caption, palette::accent);
  if (extras.autopilot) add("Autopilot: move to take over", palette::accent);
  for (const std::string& warning : warnings_about(state.picture, state.names))
    add(warning, palette::warning);
  add(toast.text(), ink::faded(palette::text, toast.opacity(state.now)));
  add(refusal_.text(), ink::faded(palette::bad, refusal_.opacity(state.now)));
  if (hero_.held_skill())
    add(fmt::format("{} cancels", extras.glyphs(platform::Command::cancel)), palette::muted);
}

}  // namespace forestep::ui
