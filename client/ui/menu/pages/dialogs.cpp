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
      page.button(strip.column(column, rows[row].size(), 6), letter,
                  [&entry, letter] { entry.line.type(letter); })
          .id = plain_keys[row].substr(column, 1);
    }
  }
  Rect strip = room.take_top(40, 14);
  page.button(strip.take_left(110, 6), "Shift", [&entry] { entry.shifted = !entry.shifted; }).is_lit =
      entry.shifted;
  page.button(strip.take_right(110, 6), "Erase", [&entry] { entry.line.erase(); });
  page.button(strip, "Space", [&entry] { entry.line.type(" "); });
}

void entry_dialog(Page& page, State& state) {
  TextEntry& entry = *state.entry;
  const bool shows_keys = entry.shows_keys;
  page.cover(shows_keys ? "keys" : "entry");
  Rect room = page.panel(entry.title, {600, shows_keys ? 454 : 200});
  const platform::TextLine& line = entry.line;
  page.add({.kind = WidgetKind::field,
            .box = room.take_top(48, 14),
            .text = line.is_secret ? masked(line.text) : line.text,
            .detail = line.is_secret ? masked(line.unfinished) : line.unfinished,
            .font = Font::large,
            .colour = line.is_selected ? std::optional(ui::faded(palette::accent, 0.5F)) : std::nullopt,
            .is_lit = true});
  if (shows_keys) add_screen_keyboard(page, entry, room);
  page.back = [&state] { state.entry.reset(); };
  page.button(room.column(0, 2), "Cancel", page.back);
  page.button(room.column(1, 2), "Done",
              [&state] {
                const TextEntry finished = *std::exchange(state.entry, std::nullopt);
                const std::string& text = finished.line.text;
                if (finished.line.is_secret) return finished.done(text);
                const std::size_t first = text.find_first_not_of(' ');
                if (!is_visible(text)) return;
                finished.done(text.substr(first, text.find_last_not_of(' ') + 1 - first));
              })
      .is_lit = true;
  page.first_focus = shows_keys ? "q" : "Done";
}

void alert_dialog(Page& page, State& state) {
  page.cover("message");
  // It grows by what the text is likely to need, which is set smaller if that is not enough.
  constexpr std::size_t bytes_per_line = 56;
  const std::size_t lines = std::min<std::size_t>(2 + state.alert->text.size() / bytes_per_line, 24);
  Rect room = page.panel(state.alert->title, {560, 152 + 18 * static_cast<float>(lines)});
  std::vector<ui::MenuEntry> answers = state.alert->answers;
  if (answers.empty()) answers.push_back({"OK"});
  for (ui::MenuEntry& answer : answers) {
    answer.accept = [&state, then = answer.accept] {
      state.alert.reset();
      if (then) then();
    };
  }
  page.back = answers.back().accept;
  page.first_focus.clear();
  const std::size_t main_answer = page.widgets.size();
  page.button_row(room.take_bottom(46), std::move(answers));
  page.widgets[main_answer].is_lit = true;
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

void ask_for_name(State& state) {
  state.ask({"Your name", {state.name(), protocol::max_name_bytes}, [&state](const std::string& name) {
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
