#include <fmt/format.h>

#include <algorithm>

#include "client/ui/menu/state.hpp"

namespace forestep::menu {
namespace {

constexpr float setting_height = 44;

void add_percentage(Page& page, Rect& room, const std::string& text, int& value,
                    storage::PercentRange range) {
  page.option(room.take_top(setting_height), text, fmt::format("{} %", value), [&value, range](int step) {
    value = std::clamp(value + step * range.step, range.least, range.most);
  });
}

template <class Choice>
void add_choice(Page& page, Rect& room, const std::string& text, Choice& value,
                const std::vector<const char*>& labels) {
  page.option(room.take_top(setting_height), text, labels[static_cast<std::size_t>(value)],
              [&value, count = labels.size()](int step) {
                value = static_cast<Choice>(ui::cycled(static_cast<std::size_t>(value), step, count));
              });
}

void add_window_size(Page& page, Rect& room, storage::Settings& values) {
  static constexpr std::array<std::array<int, 2>, 5> sizes{
      {{960, 700}, {1280, 720}, {1600, 900}, {1920, 1080}, {2560, 1440}}};
  const bool applies = values.window_mode == storage::WindowMode::windowed;
  page.option(room.take_top(setting_height), "Window size",
              applies ? fmt::format("{} × {}", values.window_size[0], values.window_size[1]) : "The screen's",
              [&values, applies](int step) {
                const auto index =
                    static_cast<std::size_t>(std::ranges::find(sizes, values.window_size) - sizes.begin());
                if (applies) values.window_size = sizes[ui::cycled(index, step, sizes.size())];
                values.window_mode = storage::WindowMode::windowed;
              });
}

}  // namespace

void settings_page(Page& page, State& state) {
  storage::Settings& values = state.settings;
  page.name = "settings";
  page.back = state.going_to(state.after_settings);
  Rect room = page.panel("Settings", {600, 566});
  page.row(room.take_top(setting_height), page.first_focus = "Name", "Name", values.name,
           [&state] { ask_for_name(state); });
  page.row(room.take_top(setting_height), "Controls", "Keys and buttons", "Change…",
           state.going_to(PageId::controls));
  add_percentage(page, room, "Stick dead zone", values.dead_zone_pct, storage::dead_zone_range);
  add_percentage(page, room, "Volume", values.volume_pct, storage::volume_range);
  add_choice(page, room, "Window", values.window_mode, {"Fill the desktop", "Windowed", "Full screen"});
  add_window_size(page, room, values);
  add_percentage(page, room, "Interface scale", values.ui_scale_pct, storage::ui_scale_range);
  add_choice(page, room, "Graphics", values.quality, {"Low", "High"});
  page.button(room.take_bottom(50), "Back", page.back);
}

void controls_page(Page& page, State& state, const std::vector<Control>& controls) {
  constexpr std::size_t controls_per_page = 10;
  page.name = "controls";
  page.back = state.going_to(PageId::settings);
  Rect room = page.panel("Keys and buttons", {600, 630});
  const Rect bottom = room.take_bottom(46, 10);
  page.button(bottom.column(0, 2), page.first_focus = "Back", page.back);
  page.button(bottom.column(1, 2), "Reset all", [&state] { state.settings.bindings.clear(); });
  const auto [first, last] = paged(page, state, room.take_bottom(40), controls.size(), controls_per_page);

  constexpr float label_width = 220;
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

}  // namespace forestep::menu
