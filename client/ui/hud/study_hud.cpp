#include "client/ui/hud/study_hud.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/elements/joystick.hpp"
#include "client/ui/hud/messages/message_stack.hpp"

namespace forestep::ui {
namespace {

std::vector<Hint> status_hints(const HudState& state) {
  const double round_trip_ms = presentation::Milliseconds(state.picture.link.round_trip).count();
  const net::LinkSettings& link = state.link;
  std::vector<Hint> hints{
      {"", fmt::format("Prediction: {}", tuning::name_of(state.picture.own.mode))},
      {"", fmt::format("Link: {}", link == net::LinkSettings{} ? "direct" : net::name_of(link))},
      {"", fmt::format("{:.0f} ms", round_trip_ms), round_trip_colour(round_trip_ms)}};
  if (state.autopilot)
    hints.push_back({state.key_labels(platform::Action::autopilot), "Autopilot", palette::accent});
  return hints;
}

std::vector<Hint> control_hints(const KeyLabels& key_labels) {
  const bool uses_pad = key_labels.uses_pad;
  using platform::Action;
  if (key_labels.by_touch) {
    const auto button = [](const char* text, Action action) { return Hint{.text = text, .action = action}; };
    return {button("Mode", Action::next_prediction), button("Link", Action::cycle_link),
            button("Overlays", Action::cycle_overlays), button("Leave", Action::quit)};
  }
  return {{uses_pad ? "Left stick" : move_keys_label(key_labels.bindings), "Move"},
          {uses_pad ? "Right stick" : "Mouse", "Aim"},
          {key_labels(Action::next_prediction), "Mode"},
          {key_labels(Action::cycle_link), "Link"},
          {key_labels(Action::cycle_overlays), "Overlays"},
          {key_labels(Action::help), "All controls"}};
}

}  // namespace

input::Intent StudyHud::update(const MatchState& state, const platform::Controls& controls) {
  input::Intent intent = controls.intent;
  for (const input::SkillPress& cast : std::exchange(intent.casts, {})) {
    // The mouse aims at a place, and a pad along a direction.
    const bool is_at_pointer = !controls.uses_pad && !controls.by_touch && cast.aim != glm::vec2(0);
    casts_.add({cast.slot - 1, state.now,
                is_at_pointer ? Pointing{state.position() + cast.aim} : Pointing{.tilt = cast.aim}});
  }
  if (const std::optional<QueuedCast> press = casts_.take_next(state)) {
    const Pointing aim = press->aim.value_or(Pointing{});
    intent.casts = {
        {press->slot + 1, aim.cursor ? aim_by_hand(state, press->slot, intent.stick, aim).offset : aim.tilt}};
  }
  if (const std::string_view cause = casts_.take_refusal(); !cause.empty())
    toast.show(std::string(cause), state.now);
  return intent;
}

float StudyHud::draw(const Canvas& canvas, const render::Camera& camera, const HudState& state) {
  const glm::vec2 size = canvas.size();
  draw_names(canvas, camera, state);
  draw_labels(canvas, camera, state.labels);
  const float below_status = canvas.hints_at_top(status_hints(state));

  const bool by_touch = state.key_labels.by_touch;
  // A tiny view keeps only the last hint, which leads to all the others.
  const std::vector<Hint> hints = control_hints(state.key_labels);
  const bool is_tiny = !by_touch && size.x * size.y < 340 * 440;
  const float floor =
      canvas.hints_at_bottom(std::span(hints).last(is_tiny ? 1 : hints.size())) - sizes::margin;
  const float radius = by_touch ? 48 : std::min({size.x / 7.2F, size.y / 11, 72.0F});
  const float inset = std::min(size.x / 28, 36.0F);
  const glm::vec2 stick{inset + radius, floor - radius};
  joystick_tilt_ = by_touch ? glm::vec2(0) : draw_joystick(canvas, stick, radius, state.picture.own.stick);
  clicked_skill_ = draw_skill_buttons(canvas, {size.x - inset, floor}, radius * 0.56F, state);
  if (by_touch) draw_thumb_controls(canvas, stick);

  for (std::string& change : presence_.follow(state.picture, state.names))
    toast.show(std::move(change), state.now);
  draw_message_stack(canvas, floor - 2 * radius - sizes::margin, state, toast);
  return below_status * canvas.unit;
}

}  // namespace forestep::ui
