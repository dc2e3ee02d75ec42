#include "client/ui/watch_bar.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/ui/wording.hpp"

namespace forestep::ui {
namespace {

constexpr float bar_row_height = 28;
constexpr float bar_gap = 4;

struct BarButton {
  platform::Command command;
  std::string words;
  bool is_lit = false;
  std::string widest_words;  ///< if they change, so that the buttons stay where they are
  Rect rect;                 ///< from the bar's corner
};

std::vector<BarButton> bar_buttons(const MatchState& state, const Programme& programme,
                                   const WatchControls& controls) {
  using platform::Command;
  const std::optional<Reel>& reel = programme.reel;
  std::vector<BarButton> buttons;
  if (reel) {
    buttons = {{Command::play_or_pause, reel->is_paused ? "Play" : "Pause", reel->is_paused, "Pause"},
               {Command::seek_back, "-10 s"},
               {Command::seek_forward, "+10 s"},
               {Command::frame_back, "-1 frame"},
               {Command::frame_forward, "+1 frame"},
               {Command::slower, "Slower"},
               {Command::faster, "Faster"}};
  }
  const bool is_free = controls.free_focus().has_value();
  buttons.push_back({Command::next_hero, "Next hero"});
  buttons.push_back({Command::free_camera, "Free camera", is_free});
  if (state.picture.match) {
    const sim::Team fog = state.is_watched() ? state.picture.spectated_from->fog : state.team();
    const bool has_fog = fog != sim::Team::neutral;
    buttons.push_back({Command::cycle_fog, has_fog ? fmt::format("{}'s fog", team_name(fog)) : "No fog",
                       has_fog, "Orange's fog"});
    buttons.push_back({Command::show_scores, "Scores"});
  }
  if (reel && reel->has_players_view)
    buttons.push_back({Command::players_view, "As played", reel->shows_players_view});
  if (reel) buttons.push_back({Command::take_over, "Take over"});
  return buttons;
}

/// In as few rows as fit, of about equal length and each in the middle. Returns their height.
float lay_out_buttons(std::vector<BarButton>& buttons, const Pen& pen, const Glyphs& glyphs, float width) {
  float total = 0;
  for (BarButton& button : buttons) {
    const float key_width = std::max(pen.measure(glyphs(button.command), Font::small).x + 8, 18.0F);
    const float words_width =
        pen.measure(button.widest_words.empty() ? button.words : button.widest_words, Font::small).x;
    button.rect.size = {std::round(key_width + words_width) + 15, bar_row_height - bar_gap};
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

std::string reel_clock(Time time) {
  return clock_text(std::chrono::floor<Ticks>(time));
}

}  // namespace

float WatchBar::draw(const Pen& pen, const MatchState& state, const Programme& programme,
                     const WatchControls& controls, const Glyphs& glyphs,
                     std::vector<platform::Command>& clicks) {
  constexpr float inset = 8;
  const float width = pen.size().x - 2 * inset;
  std::vector<BarButton> buttons = bar_buttons(state, programme, controls);
  const float head = programme.reel ? 30 : 7;
  const float top = pen.size().y - lay_out_buttons(buttons, pen, glyphs, width) - head - 2;
  const Rect plate{{0, top}, {pen.size().x, pen.size().y - top}};
  pen.box(plate, ink::faded(palette::panel, 0.95F));
  pen.take_mouse("watch bar", plate);
  if (programme.reel) draw_timeline(pen, *programme.reel, {{inset, top + 2}, {width, 26}});

  for (const BarButton& button : buttons) {
    const Rect rect{button.rect.corner + glm::vec2(inset, top + head), button.rect.size};
    pen.box(rect,
            ink::mixed(ink::tile, palette::accent, button.is_lit ? 0.45F : (pen.is_hovered(rect) ? 0.2F : 0)),
            5);
    pen.hint({rect.corner.x + 3, rect.centre().y}, glyphs(button.command), button.words);
    if (pen.is_clicked(rect)) clicks.push_back(button.command);
  }
  return top;
}

void WatchBar::draw_timeline(const Pen& pen, const Reel& reel, Rect row) {
  const float middle = row.centre().y;
  const Rect track{{row.corner.x + 160, middle - 3}, {row.size.x - 216, 6}};
  pen.text({row.corner.x + 2, middle}, reel_clock(held_at_.value_or(reel.position)), palette::text,
           Font::bold);
  const std::string pace =
      reel.is_paused ? fmt::format("frame {}", std::chrono::floor<Ticks>(reel.position) / frame_length)
                     : fmt::format("{:g}× speed", reel.speed);
  pen.text({row.corner.x + 62, middle}, pace,
           reel.is_paused || reel.speed != 1 ? palette::accent : palette::muted);
  pen.text({row.end().x - 2, middle}, reel_clock(reel.end), palette::muted, Font::small, Align::right);

  const Rect reach{{track.corner.x - 8, row.corner.y}, {track.size.x + 16, row.size.y}};
  const bool is_held = pen.is_clicked(reach) || (held_at_ && ImGui::IsMouseDown(ImGuiMouseButton_Left));
  const Duration length = std::max(reel.end - reel.start, Duration{1});
  const double pointed_share = std::clamp((pen.mouse().x - track.corner.x) / track.size.x, 0.0F, 1.0F);
  const Time pointed = reel.start + std::chrono::round<Duration>(length * pointed_share);
  held_at_ = is_held ? std::optional(pointed) : std::nullopt;

  const float share = presentation::in_seconds(held_at_.value_or(reel.position) - reel.start) /
                      presentation::in_seconds(length);
  pen.box(track, ink::faded(palette::muted, 0.35F), 3);
  pen.box({track.corner, track.size * glm::vec2(share, 1)}, palette::accent, 3);
  pen.disc({track.corner.x + track.size.x * share, middle}, is_held ? 9 : 7, palette::text);
  if (is_held || !pen.is_hovered(reach)) return;
  // On the track, since the dock may be just above it.
  const glm::vec2 tag{track.corner.x + track.size.x * static_cast<float>(pointed_share) +
                          (pointed_share > 0.9 ? -32.0F : 32.0F),
                      middle};
  pen.box({tag - glm::vec2(24, 10), {48, 20}}, ink::dark, 4);
  pen.text(tag, reel_clock(pointed), palette::text, Font::small, Align::centre);
}

}  // namespace forestep::ui
