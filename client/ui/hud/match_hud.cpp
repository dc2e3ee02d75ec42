#include "client/ui/hud/match_hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/elements/hero_panel.hpp"
#include "client/ui/hud/elements/joystick.hpp"
#include "client/ui/hud/messages/warnings.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {

input::Intent MatchHud::update(const MatchState& shown, const platform::Controls& controls,
                               std::optional<glm::vec2> cursor) {
  using platform::Action;
  using Dialog = MatchMenu::Dialog;
  constexpr Duration time_to_watch_the_core_fall = std::chrono::seconds{2};
  const MatchState state = upgrades_.begin_picture(shown);
  take_deals(state);
  // The result hides the chat, where a line that is being typed would keep the keys.
  if (feed_.ended_at && state.now - *feed_.ended_at > time_to_watch_the_core_fall && !chat.is_typing() &&
      menu_.dialog() != Dialog::result)
    menu_.open(state, Dialog::result);

  // The mouse aims nothing while it is on one of the HUD's buttons.
  HeroInput pressed{std::exchange(clicks_, {}), controls.intent.stick, {.tilt = controls.pad_aim}};
  if (!controls.uses_pad && pressed.edges.empty()) pressed.pointing.cursor = cursor;
  pressed.edges.insert(pressed.edges.end(), controls.edges.begin(), controls.edges.end());
  if (menu_.dialog() != Dialog::none || state.match().winner) {
    steer_panel(state, controls);
    std::erase_if(pressed.edges, [](platform::Edge edge) { return edge.is_press; });
    pressed.edges.insert(pressed.edges.begin(), {Action::cancel, true});
    pressed.stick = glm::vec2(0);
  }
  for (const platform::Edge edge : pressed.edges) obey(state, edge, controls.uses_pad);

  input::Intent intent = hero_.update(state, pressed, upgrades_);
  const std::vector<protocol::Order> upgrades = upgrades_.take_orders();
  intent.orders.insert(intent.orders.begin(), upgrades.begin(), upgrades.end());
  for (const std::string_view cause : {hero_.refusal(), Upgrades::refusal_in(state.picture)}) {
    if (!cause.empty()) refusal_.show(std::string(cause), state.now);
  }
  if (const auto ping = ping_wheel_.update(state.now, pressed, controls.pointer.value_or(glm::vec2(0)),
                                           ping_place(state, pressed.pointing)))
    intent.orders.push_back(*ping);
  for (const protocol::Order& order : std::exchange(requests.orders, {})) intent.orders.push_back(order);
  if (std::ranges::count(intent.orders, protocol::Verb::learn, &protocol::Order::verb) > 0)
    requests.sounds.push_back(audio::Sound::click);
  intent.quit = controls.intent.quit;
  return intent;
}

/// What the shop has asked for, by a key or by a click in the last `draw`.
void MatchHud::take_deals(const MatchState& state) {
  std::erase_if(requests.orders, [&](const protocol::Order& order) {
    const bool is_deal = sim::is_upgrade(order, state.hero());
    if (is_deal) upgrades_.order(order, state.rules);
    return is_deal;
  });
}

void MatchHud::steer_panel(const MatchState& state, const platform::Controls& controls) {
  using platform::Action;
  using Dialog = MatchMenu::Dialog;
  for (const platform::MenuKey step : controls.menu_keys) {
    menu_.press(state, step, requests);
    take_deals(state);
  }
  // A key that steps through a panel does nothing else.
  if (!controls.menu_keys.empty() || state.match().winner) return;
  for (const platform::Edge edge : controls.edges) {
    if (!edge.is_press) continue;
    if (edge.action == Action::pause || (edge.action == Action::shop && menu_.dialog() == Dialog::shop))
      menu_.open(state, Dialog::none);
    if (edge.action == Action::quick_buy) obey(state, edge, controls.uses_pad);
  }
}

void MatchHud::obey(const MatchState& state, platform::Edge edge, bool uses_pad) {
  using platform::Action;
  using Dialog = MatchMenu::Dialog;
  if (edge.action == Action::scoreboard) shows_scores_ = edge.is_press;
  if (!edge.is_press) return;
  if (edge.action == Action::shop) menu_.open(state, Dialog::shop);
  if (edge.action == Action::pause) menu_.open(state, Dialog::pause);
  if (edge.action == Action::chat) uses_pad ? menu_.open(state, Dialog::quick_chat) : chat.begin_typing();
  if (edge.action != Action::quick_buy) return;
  const std::optional<std::uint8_t> item = sim::suggested_item(state.hero(), state.rules);
  if (!item || !upgrades_.order({protocol::Verb::buy, {}, *item}, state.rules))
    refusal_.show(item ? "Not enough gold" : "Nothing more to suggest", state.now);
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

float MatchHud::draw(const Canvas& unfitted, const render::Camera& camera, const MatchState& state,
                     const HudState& extras, const Toast& toast) {
  using Dialog = MatchMenu::Dialog;
  Canvas canvas(unfitted.gui, unfitted.area, least_hud_size);
  const Dialog dialog = menu_.dialog();
  float free_from = 0;
  joystick_tilt_ = glm::vec2(0);
  if (dialog != Dialog::result) {
    canvas.ignores_mouse = dialog != Dialog::none || shows_scores_;
    if (state.picture.own.vitals.dead) canvas.box(canvas.bounds(), {0.3F, 0.28F, 0.3F, 0.4F});
    draw_health_bars(canvas, camera, state);
    draw_pings_and_numbers(canvas, camera, state, feed_);
    draw_labels(canvas, camera, extras.labels);

    const Rect map = minimap_.draw(canvas, state, feed_);
    if (const std::optional<glm::vec2> place = minimap_.hovered_place(); place && canvas.is_clicked(map))
      requests.orders.push_back(ping_order(*place, 0));
    free_from = draw_ally_portraits(canvas, state, {map.corner.x, map.end().y});
    draw_team_scores(canvas, state);
    draw_connection_meter(canvas, state, extras.key_labels);
    draw_key_hints(canvas, extras.key_labels);
    draw_kill_feed(canvas, state, feed_, 54);
    feed_.announcements.draw(canvas, state.now);
    constexpr float stick_radius = 42;
    const glm::vec2 stick{stick_radius + 10,
                          canvas.size().y - stick_radius - (canvas.size().x >= 860 ? 10 : hero_panel_height)};
    if (!canvas.ignores_mouse)
      joystick_tilt_ = draw_joystick(canvas, stick, stick_radius, state.picture.own.stick);
    chat.draw(canvas, state, {7, std::min(stick.y - stick_radius - 6, canvas.size().y - hero_panel_height)});
    if (!outage_in(state.picture) && !state.match().winner) {
      draw_death_timer(canvas, state, feed_, extras.key_labels);
      draw_recall_bar(canvas, state);
    }
    draw_message_stack(canvas, canvas.size().y - hero_panel_height - 6, extras, toast, messages(extras));
    draw_hero_panel(canvas, state, hero_, extras.key_labels, clicks_);
    ping_wheel_.draw(canvas, state.now, extras.key_labels.uses_pad);
    if (shows_scores_) draw_scoreboard(canvas, state);
  }
  canvas.ignores_mouse = false;
  menu_.draw(canvas, state, extras.key_labels, requests);
  return canvas.point({0, free_from}).y;
}

std::vector<HudMessage> MatchHud::messages(const HudState& state) const {
  std::vector<HudMessage> lines{{refusal_.text(), faded(palette::bad, refusal_.opacity(state.now))}};
  if (state.autopilot) lines.push_back({"Autopilot: move to take over", palette::accent});
  if (hero_.is_aiming())
    lines.push_back({fmt::format("{} cancels", state.key_labels(platform::Action::cancel)), palette::muted});
  return lines;
}

}  // namespace forestep::ui
