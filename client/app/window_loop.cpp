#include "client/app/window_loop.hpp"

#include <utility>

#include "client/app/shortcuts.hpp"
#include "shared/os/process.hpp"

namespace forestep::app {
namespace {

/// Behind a progress bar no key works the hidden HUD, and the one for its menu leaves.
void keep_only_the_way_out(platform::Controls& controls) {
  using platform::Action;
  if (std::ranges::count(controls.edges, platform::Edge{Action::pause}) > 0 ||
      std::ranges::count(controls.actions, Action::watch_menu) > 0 ||
      std::ranges::count(controls.actions, Action::quit) > 0)
    controls.intent.quit = true;
  std::erase_if(controls.edges, [](platform::Edge edge) { return edge.is_press; });
  controls.actions.clear();
  std::erase_if(controls.menu_keys, [](platform::MenuKey step) { return step != platform::MenuKey::back; });
}

}  // namespace

WindowLoop::WindowLoop(platform::Window& window, Screen& screen, Client& client)
    : window_(window),
      screen_(screen),
      client_(&client),
      devices_(window.has_focus(), client.options().flags.pad) {}

WindowLoop::WindowLoop(platform::Window& window, Screen& screen, Screening& screening)
    : window_(window),
      screen_(screen),
      screening_(&screening),
      devices_(window.has_focus(), screening.options().flags.pad) {
  if (!screening.history().empty())
    screen.watch_hud.watch_controls.viewpoint = screening.viewer().choices.viewpoint;
}

void WindowLoop::step() {
  client_ != nullptr ? step_client() : step_replay();
}

void WindowLoop::step_client() {
  Client& client = *client_;
  platform::Controls controls = read_devices();
  if (client.status().catching_up) keep_only_the_way_out(controls);
  if (scope_ == platform::Scope::watch) {
    const view::Picture& latest = client.history().latest();
    watch({latest.time, latest, client.game.rules(), client.status().roster.names}, *watch_status_of(client),
          controls);
    client.choices.viewpoint = screen_.watch_hud.watch_controls.viewpoint;
  } else if (std::ranges::count(controls.actions, platform::Action::autopilot) > 0) {
    client.input.on_autopilot = !client.input.on_autopilot;
  }
  obey(controls, client.choices);
  if (scope_ == platform::Scope::match) play_match(controls);
  const bool was_waiting = client.history().empty();
  // A spectator has no lobby, with a button that a pad could leave by.
  if (was_waiting && client.status().roster.is_spectator &&
      std::ranges::count(controls.menu_keys, platform::MenuKey::back) > 0)
    controls.intent.quit = true;
  client.step(controls.intent);
  if (was_waiting && !client.history().empty() && !client.options().flags.no_focus) window_.raise();
  if (window_.is_minimised()) return;
  screen_.draw(client, controls);
  devices_.set_virtual_stick(scope_ == platform::Scope::match ? screen_.match_hud.joystick_tilt()
                                                              : screen_.hud.joystick_tilt());
  window_.present();
}

void WindowLoop::step_replay() {
  Screening& screening = *screening_;
  const Time now = os::now();
  platform::Controls controls = read_devices();
  if (scope_ == platform::Scope::watch) work_replay(controls, now);
  if (!screening.history().empty()) {
    obey(controls, screening.viewer().choices);
  } else if (std::ranges::count(controls.actions, platform::Action::quit) > 0) {
    screen_.watch_hud.requests.choice = ui::MenuChoice::leave;
  }
  screening.step(now);
  if (!screening.history().empty())
    screen_.watch_hud.watch_controls.viewpoint = screening.viewer().choices.viewpoint;
  if (window_.is_minimised()) return;
  screen_.draw(screening, controls);
  window_.present();
}

platform::Scope WindowLoop::scope() const {
  const debug::History& history = client_ != nullptr ? client_->history() : screening_->history();
  if (history.empty() || screen_.holds_hero) return platform::Scope::study;
  if (screening_ != nullptr || history.latest().spectated_from) return platform::Scope::watch;
  return history.latest().match ? platform::Scope::match : platform::Scope::study;
}

platform::Controls WindowLoop::read_devices() {
  ui::MatchHud& hud = screen_.match_hud;
  if (std::exchange(scope_, scope()) != scope()) {
    devices_.set_scope(scope());
    screen_.bindings = devices_.bindings();
  }
  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    platform::Capture capture = screen_.gui.handle(event);
    if (hud.chat.is_typing()) {
      capture.keys = true;
      if (std::optional<protocol::Remark> remark = hud.chat.type(event))
        hud.requests.remarks.push_back(std::move(*remark));
    }
    devices_.handle(event, capture);
  }
  const std::optional<glm::vec2> pointer = devices_.pointer();
  platform::Controls controls = devices_.poll(pointer ? screen_.aim_at(*pointer) : glm::vec2(0));
  if (const std::optional<int> slot = screen_.hud.take_clicked_skill())
    controls.intent.casts.push_back({*slot});
  return controls;
}

void WindowLoop::play_match(platform::Controls& controls) {
  ui::MatchHud& hud = screen_.match_hud;
  const ui::MatchState state = *Screen::match_state(*client_);
  if (screen_.hud.shows_help && std::erase(controls.edges, platform::Edge{platform::Action::pause}) > 0)
    screen_.hud.shows_help = false;
  std::optional<glm::vec2> cursor;
  if (controls.pointer) cursor = state.position() + screen_.aim_at(*controls.pointer);
  controls.intent = hud.update(state, controls, cursor);
  for (const protocol::Remark& remark : std::exchange(hud.requests.remarks, {})) {
    if (!client_->game.say(remark.text, remark.team_only))
      screen_.hud.toast.show("Not sent: too much is waiting", state.now);
  }
  if (std::exchange(is_typing_, hud.chat.is_typing()) != hud.chat.is_typing())
    is_typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
}

void WindowLoop::watch(const ui::MatchState& state, const ui::WatchStatus& watch_status,
                       platform::Controls& controls) {
  if (screen_.hud.shows_help && std::erase(controls.actions, platform::Action::watch_menu) > 0)
    screen_.hud.shows_help = false;
  screen_.watch_hud.update(state, watch_status, controls, screen_.distance_m());
  controls.intent = {.quit = controls.intent.quit};
}

void WindowLoop::work_replay(platform::Controls& controls, Time now) {
  constexpr float fastest_winding = 120;
  Screening& screening = *screening_;
  ui::WatchHud& hud = screen_.watch_hud;
  const view::Picture& latest = screening.history().latest();
  const ui::WatchStatus watch_status = screening.watch_status();
  watch({latest.time, latest, screening.rules(), screening.status().roster.names}, watch_status, controls);
  screening.look_from(hud.watch_controls.viewpoint);
  for (const platform::Action command : controls.actions) {
    screening.obey(command);
    if (command != platform::Action::take_over) continue;
    wishes_to_play_ = watch_status.replay->can_take_over;
    if (!wishes_to_play_) screen_.hud.toast.show("The match is over here: go back to take over", now);
  }

  std::optional<Time> wound_to = hud.held_at();
  if (const glm::vec2 tilt = controls.pad_aim; std::abs(tilt.x) > std::abs(tilt.y)) {
    const float winding = fastest_winding * tilt.x * std::abs(tilt.x);
    wound_to = watch_status.replay->position +
               std::chrono::round<Duration>((now - watch_status.now) * winding + frame_length / 2);
  }
  if (hud.requests.seek_to) wound_to = std::exchange(hud.requests.seek_to, std::nullopt);
  if (wound_to) screening.seek(*wound_to);
  screening.is_held = wound_to || hud.shows_menu();
}

void WindowLoop::obey(platform::Controls& controls, view::Choices& choices) {
  using platform::Action;
  bool& shows_help = screen_.hud.shows_help;
  if (screen_.holds_hero) controls.intent = {.quit = controls.intent.quit};
  for (const Action command : controls.actions) {
    apply_shortcut(command, choices);
    if (command == Action::help) shows_help = !shows_help;

    if (command == Action::quit && !std::exchange(shows_help, false) && !screen_.holds_hero)
      controls.intent.quit = true;
  }
}

}  // namespace forestep::app
