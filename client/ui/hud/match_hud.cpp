#include "client/ui/hud/match_hud.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "client/ui/hud/dialogs/scoreboard.hpp"
#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/elements/hero_panel.hpp"
#include "client/ui/hud/elements/joystick.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {

input::Intent MatchHud::update(const MatchState& shown, const platform::Controls& controls,
                               std::optional<glm::vec2> cursor) {
  using platform::Action;
  using Dialog = MatchMenu::Dialog;
  const MatchState state = upgrades_.begin_picture(shown);
  take_deals(state);
  // The Enter that sends a line must not choose a button of the result.
  if (feed_.ended_at && state.now - *feed_.ended_at > time_to_watch_the_core_fall && !chat.is_typing() &&
      !menu_.is_past_the_end())
    menu_.open(state, Dialog::result);

  HeroInput pressed = input_of(controls, cursor);
  const bool was_modal = (menu_.dialog() != Dialog::none && !browses()) || state.match().winner;
  const bool has_no_keys = controls.uses_pad || controls.by_touch;
  const bool was_typing = chat.is_typing();
  if (was_modal || browses()) steer_panel(state, controls);
  // A key that steps through a panel does nothing else.
  if (was_modal) pressed.edges.clear();
  for (const platform::Edge edge : pressed.edges) obey(state, edge, has_no_keys);
  if (std::exchange(requests.types, false)) begin_chat(state, has_no_keys);
  if (was_modal || chat.is_typing() != was_typing || (menu_.dialog() != Dialog::none && !browses())) {
    pressed.edges = {{Action::cancel, true}};
    hero_.let_go();
    shows_scores_ = false;
  }
  if (was_modal) pressed.stick = glm::vec2(0);
  if (holds_time()) return {.quit = controls.intent.quit, .orders = std::exchange(requests.orders, {})};

  input::Intent intent = hero_.update(state, pressed, upgrades_);
  const std::vector<protocol::Order> upgrades = upgrades_.take_orders();
  intent.orders.insert(intent.orders.begin(), upgrades.begin(), upgrades.end());
  for (const std::string_view cause : {hero_.refusal(), Upgrades::refusal_in(state.picture)}) {
    if (!cause.empty()) refusal_.show(std::string(cause), state.now);
  }
  look(state, controls, pressed);
  if (const auto ping = ping_wheel_.update(state.now, pressed, controls.pointer.value_or(view_.centre()),
                                           ping_place(state, pressed.pointing)))
    intent.orders.push_back(*ping);
  for (const protocol::Order& order : std::exchange(requests.orders, {})) intent.orders.push_back(order);
  if (std::ranges::count(intent.orders, protocol::Verb::learn, &protocol::Order::verb) > 0)
    requests.sounds.push_back(audio::Sound::click);
  intent.quit = controls.intent.quit;
  return intent;
}

HeroInput MatchHud::input_of(const platform::Controls& controls, std::optional<glm::vec2> cursor) {
  using platform::Action;
  HeroInput pressed{
      std::exchange(clicks_, {}), controls.intent.stick, {.tilt = controls.pad_aim}, controls.by_mouse};
  const std::optional<glm::vec2> on_map =
      controls.pointer ? minimap_.place_under(*controls.pointer) : std::nullopt;
  pressed.is_on_map = on_map.has_value();
  // The mouse aims nothing while it is on one of the HUD's buttons.
  if (!controls.uses_pad && pressed.edges.empty()) pressed.pointing.cursor = on_map ? on_map : cursor;
  for (const platform::Edge edge : controls.edges) {
    const bool is_stray = edge == platform::Edge{Action::go} && controls.pointer_is_on_panel && !on_map;
    if (!is_stray) pressed.edges.push_back(edge);
  }
  return pressed;
}

void MatchHud::look(const MatchState& state, const platform::Controls& controls, const HeroInput& pressed) {
  using platform::Action;
  const auto has = [&](Action action) {
    return std::ranges::count(pressed.edges, platform::Edge{action}) > 0;
  };
  const bool is_free = menu_.dialog() == MatchMenu::Dialog::none;
  const bool heeds_edge = looks_by_screen_edge && is_free && controls.pointer && !controls.uses_pad &&
                          !controls.pointer_has_left && !controls.pointer_is_on_panel;
  const bool is_alive = !state.picture.own.vitals.dead;
  const glm::vec2 beside_the_shop = is_wide_ ? glm::vec2(4, 0) : glm::vec2(0, 6);
  look_.update(
      state, {.map_place = held_map_place_,
              .pan = is_free ? controls.pan : glm::vec2(0),
              .edge = heeds_edge ? edge_toward(*controls.pointer, view_) : glm::vec2(0),
              .pointer_moved = std::exchange(pointer_, controls.pointer) != controls.pointer,
              .tilt = controls.pad_aim,
              .is_aiming = hero_.is_aiming() || ping_wheel_.is_held() || (is_alive && hero_.is_attacking()),
              .is_steering = is_alive &&
                             (pressed.stick != glm::vec2(0) || (hero_.drags_pointer() && !pressed.is_on_map)),
              .comes_back = has(Action::centre_camera) || state.match().winner,
              .next_ally = has(Action::attack) || has(Action::farm) || has(Action::attack_move),
              .rest = browses() ? beside_the_shop : glm::vec2(0)});
}

void MatchHud::begin_chat(const MatchState& state, bool has_no_keys) {
  has_no_keys ? menu_.open(state, MatchMenu::Dialog::quick_chat) : chat.begin_typing(state);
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
  if (!controls.menu_keys.empty() || state.match().winner || browses()) return;
  for (const platform::Edge edge : controls.edges) {
    if (edge == platform::Edge{Action::pause} ||
        (edge == platform::Edge{Action::hold_practice} && holds_time()))
      menu_.open(state, Dialog::none);
  }
}

void MatchHud::obey(const MatchState& state, platform::Edge edge, bool has_no_keys) {
  using platform::Action;
  using Dialog = MatchMenu::Dialog;
  if (edge.action == Action::scoreboard) shows_scores_ = edge.is_press;
  if (!edge.is_press) return;
  if (edge.action == Action::shop) menu_.open(state, browses() ? Dialog::none : Dialog::shop);
  if (edge.action == Action::pause) menu_.open(state, Dialog::pause);
  if (edge.action == Action::hold_practice && menu_.setup.is_practice) menu_.open(state, Dialog::paused);
  if (edge.action == Action::chat) begin_chat(state, has_no_keys);
  if (edge.action != Action::quick_buy) return;
  const std::optional<std::uint8_t> item = menu_.shop().suggested_item(state);
  if (!item || !upgrades_.order({protocol::Verb::buy, {}, *item}, state.rules))
    refusal_.show(item ? "Not enough gold" : "Nothing more to suggest", state.now);
}

/// With a pad: where the right stick points, else on the best enemy in view, else on the hero.
glm::vec2 MatchHud::ping_place(const MatchState& state, const Pointing& pointing) const {
  constexpr float view_m = 12;
  if (pointing.cursor) return *pointing.cursor;
  if (pointing.tilt != glm::vec2(0)) return state.position() + pointing.tilt * view_m;
  if (look_.followed_ally()) return look_.focus(state);
  const view::UnitPicture* const enemy = find_target(state, {.range_m = view_m});
  return enemy != nullptr ? glm::vec2(enemy->active.figure.position) : state.position();
}

void MatchHud::follow(const MatchState& state) {
  feed_.follow(state, requests.sounds);
  if (!menu_.setup.is_lesson) return;
  const Lesson::Step before = lesson_.step();
  lesson_.follow(state);
  if (lesson_.step() != before) requests.sounds.push_back(audio::Sound::ping);
  menu_.setup.is_lesson = lesson_.step() != Lesson::Step::over;
}

void MatchHud::decorate(const MatchState& state, scene::Scene& scene) const {
  add_tower_ranges(state, scene);
  hero_.decorate(state, scene);
  if (menu_.setup.is_lesson) lesson_.decorate(state, scene);
  scene.focus = look_.focus(state);
}

float MatchHud::draw(const Canvas& unfitted, const render::Camera& camera, const MatchState& state,
                     const HudState& extras, const Toast& toast) {
  using Dialog = MatchMenu::Dialog;
  Canvas canvas(unfitted.gui, unfitted.area, least_hud_size);
  view_ = canvas.area;
  is_wide_ = canvas.is_wide();
  joystick_tilt_ = glm::vec2(0);
  float free_from = 0;
  if (!menu_.is_past_the_end()) {
    canvas.ignores_mouse =
        shows_scores_ || (browses() && !extras.key_labels.by_touch ? canvas.is_hovered(Shop::place_on(canvas))
                                                                   : menu_.dialog() != Dialog::none);
    free_from = draw_play(canvas, camera, state, extras, toast);
  }
  canvas.ignores_mouse = false;
  menu_.draw(canvas, state, extras.key_labels, requests);
  if (menu_.dialog() == Dialog::result &&
      chat.draw_within(canvas, state, result_chat(canvas.bounds(), state)))
    requests.types = true;
  if (shows_scores_) draw_scoreboard(canvas, state);
  return canvas.point({0, free_from}).y;
}

float MatchHud::draw_play(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                          const HudState& extras, const Toast& toast) {
  const KeyLabels& key_labels = extras.key_labels;
  const glm::vec2 size = canvas.size();
  draw_fight(canvas, camera, state, feed_);
  draw_labels(canvas, camera, extras.labels);
  const Rect map = minimap_.draw(canvas, state, feed_);
  minimap_.outline_view(canvas, camera, canvas.area.size);
  if (const std::optional<glm::vec2> goal = hero_.goal()) minimap_.mark_goal(canvas, state.position(), *goal);
  work_minimap(canvas, map, key_labels.by_mouse());
  float free_from = draw_ally_portraits(canvas, state, {map.corner.x, map.end().y});
  draw_connection_meter(canvas, state, key_labels);
  if (!browses()) key_labels.by_touch ? draw_touch_menu(canvas) : draw_key_hints(canvas, key_labels);
  draw_news(canvas, state, feed_, map, key_labels);

  constexpr float stick_radius = 42;
  const glm::vec2 stick{stick_radius + 10, size.y - stick_radius - (size.x >= 860 ? 10 : hero_panel_height)};
  const bool is_covered = browses() ? square_around(stick, stick_radius - 8).overlaps(Shop::place_on(canvas))
                                    : canvas.ignores_mouse;
  if (!is_covered && !key_labels.by_mouse() && !key_labels.by_touch)
    joystick_tilt_ = draw_joystick(canvas, stick, stick_radius, state.picture.own.stick);
  const glm::vec2 thumb{150, size.y - 120};
  const float stick_top = key_labels.by_touch ? thumb.y - 72 : stick.y - stick_radius;
  chat.draw(canvas, state, {7, std::min(stick_top - 6, size.y - hero_panel_height)});
  const float panel_top =
      draw_hero_panel(canvas, state, hero_, key_labels,
                      browses() ? std::nullopt : menu_.shop().suggested_item(state), clicks_);
  if (key_labels.by_touch && !canvas.ignores_mouse) draw_thumb_controls(canvas, thumb);
  draw_message_stack(canvas, panel_top - 4, extras, toast, messages(state, extras));
  if (menu_.setup.is_lesson) free_from = lesson_.draw(canvas, camera, state, key_labels, {7, free_from + 8});
  ping_wheel_.draw(canvas, state.now, key_labels.uses_pad || key_labels.by_touch);
  return free_from;
}

/// The left button looks. With Alt or Ctrl it pings, as does the right one unless it is for moving.
void MatchHud::work_minimap(const Canvas& canvas, Rect map, bool by_mouse) {
  const std::optional<glm::vec2> place = minimap_.hovered_place();
  const bool is_clicked = place && canvas.is_clicked(map);
  const bool has_modifier = ImGui::GetIO().KeyAlt || ImGui::GetIO().KeyCtrl;
  if (is_clicked ? has_modifier : place && !by_mouse && ImGui::IsMouseClicked(ImGuiMouseButton_Right)) {
    requests.orders.push_back(ping_order(*place, 0));
  } else if (is_clicked || (held_map_place_ && ImGui::IsMouseDown(ImGuiMouseButton_Left))) {
    held_map_place_ = place ? place : held_map_place_;
  } else {
    held_map_place_.reset();
  }
}

std::vector<HudMessage> MatchHud::messages(const MatchState& state, const HudState& extras) const {
  using platform::Action;
  const KeyLabels& key_labels = extras.key_labels;
  std::vector<HudMessage> lines{{refusal_.text(), faded(palette::bad, refusal_.opacity(extras.now))}};
  if (extras.autopilot) lines.push_back({"Autopilot: move to take over", palette::accent});
  if (hero_.is_aiming())
    lines.push_back(
        {key_labels.by_touch ? "Slide away to cancel" : fmt::format("{} cancels", key_labels(Action::cancel)),
         palette::muted});
  if (const std::optional<Seat> ally = look_.followed_ally();
      ally && index_of(*ally) < state.match().standings.size()) {
    const std::string key = key_labels.by_touch
                                ? "Attack"
                                : key_labels(key_labels.by_mouse() ? Action::attack_move : Action::attack);
    lines.push_back({look_.is_away()
                         ? fmt::format("{}: follow an ally", key)
                         : fmt::format("Watching {}. {}: the next ally", state.name_of(index_of(*ally)), key),
                     palette::text});
  } else if (look_.is_away() && key_labels.by_mouse()) {
    lines.push_back(
        {fmt::format("{}: back to your hero", key_labels(Action::centre_camera)), palette::muted});
  }
  return lines;
}

}  // namespace forestep::ui
