#include "client/screen/match_input.hpp"

#include <algorithm>
#include <utility>

namespace forestep::screen {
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

template <class Choice>
Choice stepped(Choice choice, std::size_t steps, std::size_t count) {
  return static_cast<Choice>((static_cast<std::size_t>(choice) + steps) % count);
}

/// From no simulation through the standard profiles, ever worse, to the link file if any, and back.
net::LinkSettings next_link(const view::Choices& choices) {
  const net::LinkSettings& link = choices.tuning.link;
  net::LinkSettings previous;
  for (const net::LinkProfile& profile : net::link_profiles().first(net::standard_profile_count)) {
    if (link == previous) return profile.settings();
    previous = profile.settings();
  }
  return link == previous ? choices.recorded_link.value_or(net::LinkSettings{}) : net::LinkSettings{};
}

/// Steps the prediction mode, the link or the strategy, if that is what the command is for.
void apply_shortcut(platform::Action command, view::Choices& choices) {
  using platform::Action;
  constexpr std::size_t modes = tuning::mode_names.size();
  switch (command) {
    case Action::next_prediction: choices.mode = stepped(choices.mode, 1, modes); break;
    case Action::previous_prediction: choices.mode = stepped(choices.mode, modes - 1, modes); break;
    case Action::cycle_remote:
      choices.strategy = stepped(choices.strategy, 1, tuning::strategy_names.size());
      break;
    case Action::cycle_link: choices.tuning.link = next_link(choices); break;
    default: break;
  }
}

}  // namespace

platform::Controls MatchInput::read(source::MatchSource& source, Time now) {
  using platform::Scope;
  const debug::History& history = source.history();
  const std::optional<ui::WatchStatus> watched = source.watch_status();
  const platform::Situation situation = screen_.situation(source);
  const Scope scope = situation.scope;
  platform::Controls controls = poll_devices(situation);
  if (source.status().catching_up) keep_only_the_way_out(controls);
  if (scope == Scope::watch) watch(source, *watched, controls);
  if (scope == Scope::watch && watched->replay) control_replay(source, *watched, controls, now);
  perform_actions(source, controls);
  if (scope == Scope::match) play(source, controls);
  if (scope == Scope::study && !history.empty() && !screen_.holds_hero)
    controls.intent = screen_.hud.update(live_state_of(source), controls);
  // A spectator has no lobby, with a button that a pad could leave by.
  if (history.empty() && source.status().roster.is_spectator &&
      std::ranges::count(controls.menu_keys, platform::MenuKey::back) > 0)
    controls.intent.quit = true;
  return controls;
}

platform::Controls MatchInput::poll_devices(const platform::Situation& situation) {
  ui::MatchHud& hud = screen_.match_hud;
  if (scope_)
    devices.set_virtual_stick(scope_ == platform::Scope::match ? hud.joystick_tilt()
                                                               : screen_.hud.joystick_tilt());
  devices.set_situation(situation);
  if (!std::exchange(scope_, situation.scope) ||
      screen_.bindings.situation() != devices.bindings().situation())
    screen_.bindings = devices.bindings();

  for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
    platform::Capture capture = screen_.gui.handle(event);
    if (hud.chat.is_typing() &&
        !(event.type == SDL_KEYDOWN && event.key.keysym.scancode == SDL_SCANCODE_F1)) {
      capture.keys = true;
      if (std::optional<protocol::Remark> remark = hud.chat.type(event))
        hud.requests.remarks.push_back(std::move(*remark));
    }
    devices.handle(event, capture);
  }
  const std::optional<glm::vec2> pointer = devices.pointer();
  platform::Controls controls = devices.poll(pointer ? screen_.aim_at(*pointer) : glm::vec2(0));
  if (screen_.gui.uses_touch()) {
    controls.by_touch = true;
    controls.pointer.reset();
  }
  screen_.gui.fingers.add_to(controls, devices.bindings());
  if (const std::optional<int> slot = screen_.hud.take_clicked_skill())
    controls.intent.casts.push_back({*slot});
  return controls;
}

void MatchInput::play(source::MatchSource& source, platform::Controls& controls) {
  ui::MatchHud& hud = screen_.match_hud;
  const ui::MatchState state = live_state_of(source);
  if (screen_.hud.shows_help && std::erase(controls.edges, platform::Edge{platform::Action::pause}) > 0)
    screen_.hud.shows_help = false;
  std::optional<glm::vec2> cursor;
  if (controls.pointer) cursor = screen_.ground_at(*controls.pointer);
  controls.intent = hud.update(state, controls, cursor);
  if (source.options().is_practice)
    source.hold_time(hud.holds_time() || screen_.is_out_of_sight() ||
                     hud.requests.choice == ui::MenuChoice::settings);
  for (const protocol::Remark& remark : std::exchange(hud.requests.remarks, {})) {
    if (!source.say(remark)) screen_.hud.toast.show("Not sent: too much is waiting", state.now);
  }
  for (const std::string& name : std::exchange(hud.requests.mutes, {})) source.toggle_mute(name);
  hud.set_muted(source.status().lobby_choices.muted);
  if (std::exchange(is_typing_, hud.chat.is_typing()) != hud.chat.is_typing())
    is_typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
}

void MatchInput::watch(source::MatchSource& source, const ui::WatchStatus& watched,
                       platform::Controls& controls) {
  ui::WatchHud& hud = screen_.watch_hud;
  if (screen_.hud.shows_help && std::erase(controls.actions, platform::Action::watch_menu) > 0)
    screen_.hud.shows_help = false;
  // A replay changes the viewpoint itself, when it turns to the player's view.
  if (viewpoint_ != source.choices().viewpoint) hud.watch_controls.viewpoint = source.choices().viewpoint;
  hud.update(live_state_of(source), watched, controls, screen_.distance_m());
  viewpoint_ = hud.watch_controls.viewpoint;
  source.look_from(*viewpoint_);
  controls.intent = {.quit = controls.intent.quit};
}

void MatchInput::control_replay(source::MatchSource& source, const ui::WatchStatus& watched,
                                platform::Controls& controls, Time now) {
  constexpr float fastest_winding = 120;
  ui::WatchHud& hud = screen_.watch_hud;
  if (!watched.replay->can_take_over && std::erase(controls.actions, platform::Action::take_over) > 0)
    screen_.hud.toast.show("The match is over here: go back to take over", now);

  std::optional<Time> wound_to = hud.held_at();
  if (const glm::vec2 tilt = controls.pad_aim; std::abs(tilt.x) > std::abs(tilt.y)) {
    const float winding = fastest_winding * tilt.x * std::abs(tilt.x);
    wound_to = watched.replay->position +
               std::chrono::round<Duration>((now - watched.now) * winding + frame_length / 2);
  }
  if (hud.requests.seek_to) wound_to = std::exchange(hud.requests.seek_to, std::nullopt);
  if (wound_to) source.seek(*wound_to);
  source.hold_time(wound_to || hud.shows_menu());
}

void MatchInput::perform_actions(source::MatchSource& source, platform::Controls& controls) {
  bool& shows_help = screen_.hud.shows_help;
  if (screen_.holds_hero) controls.intent = {.quit = controls.intent.quit};
  for (const platform::Action action : controls.actions) {
    source.perform(action);
    apply_shortcut(action, source.choices());
    if (action == platform::Action::help) shows_help = !shows_help;
    if (action == platform::Action::quit && !std::exchange(shows_help, false) && !screen_.holds_hero)
      controls.intent.quit = true;
  }
}

}  // namespace forestep::screen
