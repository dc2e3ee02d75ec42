#include <fmt/format.h>

#include <utility>

#include "client/ui/menu/state.hpp"
#include "shared/core/text.hpp"

namespace forestep::menu {
namespace {

using KeyRows = std::array<std::string_view, 4>;
constexpr KeyRows plain_keys{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm,.-"};
constexpr KeyRows shifted_keys{"!?'()+/@#%", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM<>_"};

std::string masked(std::string_view text) {
  std::string stars;
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) stars += '*';
  return stars;
}

void add_screen_keyboard(Page& page, TextEntry& entry, Rect& room) {
  const KeyRows& rows = entry.shifted ? shifted_keys : plain_keys;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Rect strip = room.take_top(44, 6);
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const std::string letter(1, rows[row][column]);
      page.button(strip.column(column, rows[row].size(), 6), letter, [&entry, letter] { entry.type(letter); })
          .id = plain_keys[row].substr(column, 1);
    }
  }
  Rect strip = room.take_top(40, 14);
  page.button(strip.take_left(110, 6), "Shift", [&entry] { entry.shifted = !entry.shifted; }).is_lit =
      entry.shifted;
  page.button(strip.take_right(110, 6), "Erase", [&entry] { erase_last_character(entry.text); });
  page.button(strip, "Space", [&entry] { entry.type(" "); });
}

void entry_dialog(Page& page, State& state) {
  TextEntry& entry = *state.entry;
  const bool shows_keys = entry.shows_keys;
  page.cover(shows_keys ? "keys" : "entry");
  Rect room = page.panel(entry.title, {600, shows_keys ? 454 : 200});
  page.add({.kind = WidgetKind::field,
            .box = room.take_top(48, 14),
            .text = entry.is_password ? masked(entry.text) : entry.text,
            .font = Font::large,
            .is_lit = true});
  if (shows_keys) add_screen_keyboard(page, entry, room);
  page.back = [&state] { state.entry.reset(); };
  page.button(room.column(0, 2), "Cancel", page.back);
  page.button(room.column(1, 2), "Done",
              [&state] {
                const TextEntry finished = *std::exchange(state.entry, std::nullopt);
                if (finished.is_password) return finished.done(finished.text);
                const std::size_t first = finished.text.find_first_not_of(' ');
                if (!is_visible(finished.text)) return;
                finished.done(finished.text.substr(first, finished.text.find_last_not_of(' ') + 1 - first));
              })
      .is_lit = true;
  page.first_focus = shows_keys ? "q" : "Done";
}

void alert_dialog(Page& page, State& state) {
  page.cover("message");
  const bool is_long = state.alert->text.size() > 120;
  Rect room = page.panel(state.alert->title, {560, is_long ? 310 : 220});
  page.back = [&state] { state.alert.reset(); };
  page.button(room.take_bottom(46), page.first_focus = "OK", page.back).is_lit = true;
  page.write(WidgetKind::text, room, {{state.alert->text}});
}

void rebinding_dialog(Page& page, const Rebinding& rebinding, const Control& control) {
  page.cover("rebinding");
  page.back = {};
  page.write(WidgetKind::heading, page.panel(control.label, {480, 160}),
             {{rebinding.on_pad ? "Press a button on the gamepad" : "Press a key or a mouse button",
               Font::large, palette::accent},
              {"Esc, or a wait of five seconds, keeps it as it is", Font::regular, palette::muted, 8}});
}

}  // namespace

void TextEntry::type(std::string_view letters) {
  while (!letters.empty()) {
    const std::string_view character = first_character(letters);
    if (text.size() + character.size() > max_bytes) return;
    if (is_printable(character)) text += character;
    letters.remove_prefix(character.size());
  }
}

void ask_for_name(State& state) {
  state.ask({"Your name", state.name(), protocol::max_name_bytes, [&state](const std::string& name) {
               state.settings.name = name;
               state.name_for_this_run.reset();
             }});
}

void add_dialog(Page& page, State& state, const MenuData& data) {
  if (state.alert) {
    alert_dialog(page, state);
  } else if (state.entry) {
    entry_dialog(page, state);
  } else if (state.rebinding) {
    rebinding_dialog(page, *state.rebinding, data.controls.at(state.rebinding->control));
  }
}

}  // namespace forestep::menu
