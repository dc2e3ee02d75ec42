#include "client/ui/hud/elements/watch_bar.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "client/ui/hud/messages/rules_text.hpp"

namespace forestep::ui {
namespace {

constexpr float bar_row_height = 28;
constexpr float bar_gap = 4;

struct BarButton {
  platform::Action action;
  std::string words;
  bool is_lit = false;
  std::string widest_words;  ///< if they change, so that the buttons stay where they are
  Rect rect;                 ///< from the bar's corner
};

std::vector<BarButton> bar_buttons(const MatchState& state, const WatchStatus& watch_status,
                                   const WatchControls& controls) {
  using platform::Action;
  const std::optional<ReplayProgress>& replay = watch_status.replay;
  std::vector<BarButton> buttons;
  if (replay) {
    buttons = {{Action::play_or_pause, replay->is_paused ? "Play" : "Pause", replay->is_paused, "Pause"},
               {Action::seek_back, "-10 s"},
               {Action::seek_forward, "+10 s"},
               {Action::frame_back, "-1 frame"},
               {Action::frame_forward, "+1 frame"},
               {Action::slower, "Slower"},
               {Action::faster, "Faster"}};
  }
  const bool is_free = controls.free_focus().has_value();
  buttons.push_back({Action::next_hero, "Next hero"});
  buttons.push_back({Action::free_camera, "Free camera", is_free});
  if (state.picture.match) {
    const sim::Team fog = state.is_watched() ? state.picture.spectated_from->fog : state.team();
    const bool has_fog = fog != sim::Team::neutral;
    buttons.push_back({Action::cycle_fog, has_fog ? fmt::format("{}'s fog", team_name(fog)) : "No fog",
                       has_fog, "Orange's fog"});
    buttons.push_back({Action::show_scores, "Scores"});
  }
  if (replay && replay->has_players_view)
    buttons.push_back({Action::players_view, "As played", replay->shows_players_view});
  if (replay) buttons.push_back({Action::take_over, "Take over"});
  return buttons;
}

/// In as few rows as fit, of about equal length and each in the middle. Returns their height.
float lay_out_buttons(std::vector<BarButton>& buttons, const Canvas& canvas, const KeyLabels& key_labels,
                      float width) {
  float total = 0;
  for (BarButton& button : buttons) {
    const std::string& words = button.widest_words.empty() ? button.words : button.widest_words;
    button.rect.size = {std::round(canvas.width_of({key_labels(button.action), words})) + 10,
                        bar_row_height - bar_gap};
    total += button.rect.size.x + bar_gap;
  }
  const float even_width = total / std::ceil(total / width);
  float y = 0;
  for (auto first = buttons.begin(); first != buttons.end(); y += bar_row_height) {
    float used = 0;
    auto last = first;
    for (; last != buttons.end() && used < even_width && (last == first || used + last->rect.size.x <= width);
         ++last) {
      last->rect.corner = {used, y};
      used += last->rect.size.x + bar_gap;
    }
    for (; first != last; ++first) first->rect.corner.x += std::round((width - used + bar_gap) / 2);
  }
  return y;
}

std::string replay_clock(Time time) {
  return clock_text(std::chrono::floor<Ticks>(time));
}

}  // namespace

float WatchBar::draw(const Canvas& canvas, const MatchState& state, const WatchStatus& watch_status,
                     const WatchControls& controls, const KeyLabels& key_labels,
                     std::vector<platform::Action>& clicks) {
  constexpr float inset = 8;
  const float width = canvas.size().x - 2 * inset;
  std::vector<BarButton> buttons = bar_buttons(state, watch_status, controls);
  const float head = watch_status.replay ? 30 : 7;
  const float top = canvas.size().y - lay_out_buttons(buttons, canvas, key_labels, width) - head - 2;
  const Rect plate{{0, top}, {canvas.size().x, canvas.size().y - top}};
  canvas.box(plate, faded(palette::panel, 0.95F));
  canvas.take_mouse("watch bar", plate);
  if (watch_status.replay) draw_timeline(canvas, *watch_status.replay, {{inset, top + 2}, {width, 26}});

  for (const BarButton& button : buttons) {
    const Rect rect{button.rect.corner + glm::vec2(inset, top + head), button.rect.size};
    const float resting = canvas.is_hovered(rect) ? faint_highlight : 0;
    canvas.control(rect, {.highlight = button.is_lit ? full_highlight : resting});
    canvas.hint({rect.corner.x + 3, rect.centre().y}, {key_labels(button.action), button.words});
    if (canvas.is_clicked(rect)) clicks.push_back(button.action);
  }
  return top;
}

void WatchBar::draw_timeline(const Canvas& canvas, const ReplayProgress& replay, Rect row) {
  const float middle = row.centre().y;
  const Rect track{{row.corner.x + 160, middle - 3}, {row.size.x - 216, 6}};
  canvas.text({row.corner.x + 2, middle}, replay_clock(held_at_.value_or(replay.position)), palette::text,
              Font::bold);
  const std::string pace =
      replay.is_paused ? fmt::format("frame {}", std::chrono::floor<Ticks>(replay.position) / frame_length)
                       : fmt::format("{:g}× speed", replay.speed);
  canvas.text({row.corner.x + 62, middle}, pace,
              replay.is_paused || replay.speed != 1 ? palette::accent : palette::muted);
  canvas.text({row.end().x - 2, middle}, replay_clock(replay.end), palette::muted, Font::small, Align::right);

  const Rect reach{{track.corner.x - 8, row.corner.y}, {track.size.x + 16, row.size.y}};
  const bool is_held = canvas.is_clicked(reach) || (held_at_ && ImGui::IsMouseDown(ImGuiMouseButton_Left));
  const Duration length = std::max(replay.end - replay.start, Duration{1});
  const double pointed_share = std::clamp((canvas.mouse().x - track.corner.x) / track.size.x, 0.0F, 1.0F);
  const Time pointed = replay.start + std::chrono::round<Duration>(length * pointed_share);
  held_at_ = is_held ? std::optional(pointed) : std::nullopt;

  const float share = presentation::in_seconds(held_at_.value_or(replay.position) - replay.start) /
                      presentation::in_seconds(length);
  canvas.box(track, faded(palette::muted, 0.35F), 3);
  canvas.box({track.corner, track.size * glm::vec2(share, 1)}, palette::accent, 3);
  canvas.disc({track.corner.x + track.size.x * share, middle}, is_held ? 9 : 7, palette::text);
  if (is_held || !canvas.is_hovered(reach)) return;
  // On the track, since the hero panel may be just above it.
  const glm::vec2 tag{track.corner.x + track.size.x * static_cast<float>(pointed_share) +
                          (pointed_share > 0.9 ? -32.0F : 32.0F),
                      middle};
  canvas.box({tag - glm::vec2(24, 10), {48, 20}}, palette::dark, 4);
  canvas.text(tag, replay_clock(pointed), palette::text, Font::small, Align::centre);
}

}  // namespace forestep::ui
