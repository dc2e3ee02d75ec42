#include <fmt/format.h>

#include <algorithm>

#include "client/platform/system.hpp"
#include "client/ui/menu/saved_bindings.hpp"
#include "client/ui/menu/state.hpp"

namespace forestep::menu {
namespace {

constexpr float setting_height = 40;
constexpr float setting_gap = 4;

/// Over a match it keeps to the right, clear of the hero.
Rect add_settings_panel(Page& page, const State& state, const std::string& title, glm::vec2 size) {
  const Rect window = page.area;
  if (state.is_over_match()) page.area = Rect(window).take_right(size.x + 2 * ui::sizes::margin);
  const Rect room = page.panel(title, size);
  page.area = window;
  return room;
}

std::string explanation_of(const std::string& focus, const storage::Settings& values) {
  if (focus == "Control scheme") {
    return values.scheme == storage::ControlScheme::stick
               ? "Keys or a stick move the hero. Hold a skill to aim it."
               : "Click to move and to attack. Skills are cast at the pointer.";
  }
  if (focus == "Look by screen edge") return "The camera moves while the pointer is at the window's edge.";
  if (focus == "Stick dead zone") return "Raise it if the hero walks while you do not touch the stick.";
  if (focus == "Interface scale") return "Nothing grows past what fits the window.";
  return "";
}

void add_percentage(Page& page, Rect& room, const std::string& text, int& value,
                    storage::PercentRange range) {
  page.option(
      room.take_top(setting_height, setting_gap), text, fmt::format("{} %", value),
      [&value, range](int step) { value = std::clamp(value + step * range.step, range.least, range.most); });
}

template <class Choice>
void add_choice(Page& page, Rect& room, const std::string& text, Choice& value,
                const std::vector<const char*>& labels) {
  page.option(room.take_top(setting_height, setting_gap), text, labels[static_cast<std::size_t>(value)],
              [&value, count = labels.size()](int step) {
                value = static_cast<Choice>(ui::cycled(static_cast<std::size_t>(value), step, count));
              });
}

void add_window_size(Page& page, Rect& room, storage::Settings& values) {
  static constexpr std::array<std::array<int, 2>, 5> sizes{
      {{960, 700}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}}};
  const bool applies = values.window_mode == storage::WindowMode::windowed;
  page.option(room.take_top(setting_height, setting_gap), "Window size",
              applies ? fmt::format("{} × {}", values.window_size[0], values.window_size[1]) : "The screen's",
              [&values, applies](int step) {
                const auto index =
                    static_cast<std::size_t>(std::ranges::find(sizes, values.window_size) - sizes.begin());
                if (applies) values.window_size = sizes[ui::cycled(index, step, sizes.size())];
                values.window_mode = storage::WindowMode::windowed;
              });
}

void add_settings(Page& page, State& state, Rect& room) {
  storage::Settings& values = state.settings;
  page.row(room.take_top(setting_height, setting_gap), page.first_focus = "Name", "Name", values.name,
           [&state] { ask_for_name(state); });
  page.row(room.take_top(setting_height, setting_gap), "Controls", "Keys and buttons", "Change…",
           state.going_to(PageId::controls));
  add_choice(page, room, "Control scheme", values.scheme, {"Keys or stick", "Mouse"});
  add_choice(page, room, "Look by screen edge", values.looks_by_screen_edge, {"Off", "On"});
  add_percentage(page, room, "Stick dead zone", values.dead_zone_pct, storage::dead_zone_range);
  add_percentage(page, room, "Volume", values.volume_pct, storage::volume_range);
  add_percentage(page, room, "Music volume", values.music_volume_pct, storage::volume_range);
  if (!platform::is_page()) {
    add_choice(page, room, "Window", values.window_mode, {"Fill the desktop", "Windowed", "Full screen"});
    add_window_size(page, room, values);
  }
  add_percentage(page, room, "Interface scale", values.ui_scale_pct, storage::ui_scale_range);
  add_choice(page, room, "Graphics", values.quality, {"Low", "High"});
}

/// Where there is no room beside the hero, a few rows at a time go below it.
void add_low_settings(Page& page, State& state) {
  constexpr std::size_t rows_per_page = 4;
  constexpr float row_height = 40;
  Page all;
  Rect nowhere;
  add_settings(all, state, nowhere);

  const Rect box = Rect(page.area).take_bottom(288).centred({560, 280});
  page.add({WidgetKind::panel, box});
  Rect room = box.inset(10);
  page.button(room.take_bottom(row_height, setting_gap), "Back", page.back);
  const auto [first, last] =
      paged(page, state, room.take_bottom(row_height, setting_gap), all.widgets.size(), rows_per_page);
  for (std::size_t index = first; index < last; ++index) {
    all.widgets[index].box = room.take_top(row_height, setting_gap);
    page.add(all.widgets[index]);
  }
  page.first_focus = all.widgets[first].id;
}

}  // namespace

void settings_page(Page& page, State& state) {
  page.name = "settings";
  page.back = state.going_to(state.after_settings);
  if (state.is_over_match() && page.area.size.x < ui::sizes::wide_layout)
    return add_low_settings(page, state);
  const float height = 646 - (platform::is_page() ? 2 * (setting_height + setting_gap) : 0);
  Rect room = add_settings_panel(page, state, "Settings", {state.is_over_match() ? 470 : 560, height});
  add_settings(page, state, room);
  page.button(room.take_bottom(44, 4), "Back", page.back);
  page.label(room, {explanation_of(state.focus, state.settings), Font::small, palette::muted},
             ui::Align::centre);
}

void controls_page(Page& page, State& state, const std::vector<Control>& controls) {
  constexpr std::size_t controls_per_page = 10;
  page.name = "controls";
  page.back = state.going_to(PageId::settings);
  Rect room = add_settings_panel(page, state, "Keys and buttons", {620, 630});
  const Rect bottom = room.take_bottom(46, 10);
  page.button(bottom.column(0, 2), page.first_focus = "Back", page.back);
  page.button(bottom.column(1, 2), "Reset all", [&state] { state.settings.bindings.clear(); });
  const auto [first, last] = paged(page, state, room.take_bottom(40), controls.size(), controls_per_page);

  constexpr float label_width = 250;
  Rect titles = room.take_top(22, 6);
  titles.take_left(label_width);
  page.write(WidgetKind::heading, titles.column(0, 2), {{"Keyboard", Font::regular, palette::muted}});
  page.write(WidgetKind::heading, titles.column(1, 2), {{"Gamepad", Font::regular, palette::muted}});
  for (std::size_t index = first; index < last; ++index) {
    const Control& control = controls[index];
    Rect row = room.take_top(34, 6);
    page.row(row.take_left(label_width), "", control.label, "", {}).font = Font::regular;
    for (const bool on_pad : {false, true}) {
      const std::string& name = on_pad ? control.pad : control.key;
      page.button(row.column(on_pad ? 1 : 0, 2), name.empty() ? "–" : name,
                  [&state, index, on_pad] {
                    state.rebinding = Rebinding{index, on_pad};
                  })
          .id = fmt::format("{} {}", on_pad ? "pad" : "key", index);
    }
  }
  if (first < last) page.first_focus = fmt::format("key {}", first);
}

void choose_input(State& state, std::size_t control, platform::Button input) {
  const auto settings_after = [&](auto change) {
    storage::Settings values = state.settings;
    platform::Bindings bindings = bindings_of(values);
    (bindings.*change)(bindings.all()[control].action, input);
    save_bindings(values, bindings);
    return values;
  };
  const storage::Settings taken = settings_after(&platform::Bindings::rebind);
  const storage::Settings swapped = settings_after(&platform::Bindings::swap);
  const auto keeping = [&state](const storage::Settings& values) {
    return [&state, bindings = values.bindings] { state.settings.bindings = bindings; };
  };

  // A key for walking has a rival in each kind of match.
  const std::vector<Control> now = controls_of(state.settings, state.pad);
  const std::vector<Control> if_taken = controls_of(taken, state.pad);
  const std::vector<Control> if_swapped = controls_of(swapped, state.pad);
  const auto inputs_of = [&](const Control& of) { return input.is_on_pad() ? of.pad : of.key; };
  const std::string name = platform::label_of(input, state.pad);
  Alert question{name + " is in use"};
  for (std::size_t other = 0; other < now.size(); ++other) {
    if (other == control || inputs_of(now[other]) == inputs_of(if_taken[other])) continue;
    question.text += fmt::format("“{}” has it, and would lose it.", now[other].label);
    if (inputs_of(if_swapped[other]) != inputs_of(if_taken[other]))
      question.text += fmt::format(" A swap gives it {}.", inputs_of(if_swapped[other]));
    question.text += '\n';
  }
  if (question.text.empty()) return keeping(taken)();
  if (swapped != taken) question.answers.push_back({"Swap", keeping(swapped)});
  question.answers.insert(question.answers.end(), {{"Take it", keeping(taken)}, {"Cancel"}});
  state.alert = std::move(question);
}

}  // namespace forestep::menu
