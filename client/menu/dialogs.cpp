#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "client/menu/state.hpp"
#include "shared/core/text.hpp"

namespace forestep::menu {
namespace {

using KeyRows = std::array<std::string_view, 4>;
constexpr KeyRows plain_keys{"1234567890", "qwertyuiop", "asdfghjkl:", "zxcvbnm,.-"};
constexpr KeyRows shifted_keys{"!?'()+/@#%", "QWERTYUIOP", "ASDFGHJKL;", "ZXCVBNM<>_"};

bool continues_character(char byte) {
  return (static_cast<std::uint8_t>(byte) & 0xC0) == 0x80;
}

std::string masked(std::string_view text) {
  return std::string(text.size() - std::ranges::count_if(text, continues_character), '*');
}

void add_screen_keyboard(Page& page, Entry& entry, Box& room) {
  const KeyRows& rows = entry.shifted ? shifted_keys : plain_keys;
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const Box strip = room.take_top(44, 6);
    for (std::size_t column = 0; column < rows[row].size(); ++column) {
      const std::string letter(1, rows[row][column]);
      page.button(strip.column(column, rows[row].size(), 6), letter, [&entry, letter] { entry.type(letter); })
          .id = plain_keys[row].substr(column, 1);
    }
  }
  Box strip = room.take_top(40, 14);
  page.button(strip.take_left(110, 6), "Shift", [&entry] { entry.shifted = !entry.shifted; }).is_lit =
      entry.shifted;
  page.button(strip.take_right(110, 6), "Erase", [&entry] { entry.erase(); });
  page.button(strip, "Space", [&entry] { entry.type(" "); });
}

void entry_dialog(Page& page, State& state) {
  Entry& entry = *state.entry;
  const bool shows_keys = entry.shows_keys;
  page.cover(shows_keys ? "keys" : "entry");
  Box room = page.panel(entry.title, {600, shows_keys ? 454 : 200});
  page.add({.kind = Kind::field,
            .box = room.take_top(48, 14),
            .text = entry.is_password ? masked(entry.text) : entry.text,
            .type = Type::large,
            .is_lit = true});
  if (shows_keys) add_screen_keyboard(page, entry, room);
  page.back = [&state] { state.entry.reset(); };
  page.button(room.column(0, 2), "Cancel", page.back);
  page.button(room.column(1, 2), "Done",
              [&state] {
                const Entry finished = *std::exchange(state.entry, std::nullopt);
                if (finished.is_password) return finished.done(finished.text);
                const std::size_t first = finished.text.find_first_not_of(' ');
                if (first == std::string::npos) return;
                finished.done(finished.text.substr(first, finished.text.find_last_not_of(' ') + 1 - first));
              })
      .is_lit = true;
  page.first_focus = shows_keys ? "q" : "Done";
}

void message_dialog(Page& page, State& state) {
  page.cover("message");
  const bool is_long = state.message->text.size() > 120;
  Box room = page.panel(state.message->title, {560, is_long ? 310 : 220});
  page.back = [&state] { state.message.reset(); };
  page.button(room.take_bottom(46), page.first_focus = "OK", page.back).is_lit = true;
  page.write(Kind::prose, room, {{state.message->text}});
}

void rebinding_dialog(Page& page, const Rebinding& rebinding, const Control& control) {
  page.cover("rebinding");
  page.back = {};
  page.write(Kind::heading, page.panel(control.label, {480, 160}),
             {{rebinding.on_pad ? "Press a button on the gamepad" : "Press a key or a mouse button",
               Type::large, Ink::accent},
              {"Esc, or a wait of five seconds, keeps it as it is", Type::regular, Ink::muted, 8}});
}

}  // namespace

void Entry::type(std::string_view letters) {
  while (!letters.empty()) {
    std::size_t size = 1;
    while (size < letters.size() && continues_character(letters[size])) ++size;
    if (text.size() + size > max_bytes) return;
    if (is_printable(letters.substr(0, size))) text += letters.substr(0, size);
    letters.remove_prefix(size);
  }
}

void Entry::erase() {
  while (!text.empty() && continues_character(text.back())) text.pop_back();
  if (!text.empty()) text.pop_back();
}

void ask_for_name(State& state) {
  state.ask({"Your name", state.name(), protocol::max_name_bytes, [&state](const std::string& name) {
               state.settings.name = name;
               state.name_for_this_run.reset();
             }});
}

void add_dialog(Page& page, State& state, const Situation& situation) {
  if (state.message) {
    message_dialog(page, state);
  } else if (state.entry) {
    entry_dialog(page, state);
  } else if (state.rebinding) {
    rebinding_dialog(page, *state.rebinding, situation.controls.at(state.rebinding->control));
  }
}

}  // namespace forestep::menu
