#include "client/ui/hud/dialogs/shop.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <glm/common.hpp>
#include <glm/geometric.hpp>

#include "client/ui/hud/messages/rules_text.hpp"
#include "client/ui/icons.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {
namespace {

constexpr glm::vec2 shop_size{600, 484};
constexpr glm::vec2 card_pitch{48, 56};
constexpr float shelves_width = 332;
constexpr float stock_top = 124;

bool carries(const MatchState& state, int item) {
  return std::ranges::count(state.hero().items, item) > 0;
}

std::string why_not_for_sale(const MatchState& state, int item) {
  const sim::Hero& hero = state.hero();
  if (carries(state, item)) return "You have it";
  if (sim::has_room_for(hero, item, state.rules))
    return fmt::format("{} gold short", sim::cost_of(hero, item, state.rules) - hero.gold);
  const auto is_used = [&](int held) { return state.rules.items[held].is_used; };
  return is_used(item) && std::ranges::any_of(hero.items, is_used) ? "One used item at most"
                                                                   : "The bag is full";
}

std::vector<std::uint8_t> items_made_of(const sim::Rules& rules, std::uint8_t part) {
  std::vector<std::uint8_t> wholes;
  for (std::size_t item = 0; item < rules.items.size(); ++item) {
    if (std::ranges::count(rules.items[item].parts, part) > 0)
      wholes.push_back(static_cast<std::uint8_t>(item));
  }
  return wholes;
}

void write_in(const Canvas& canvas, Rect& room, const std::string& words, Colour colour) {
  if (words.empty()) return;
  const Rect lines = room.take_top(canvas.measure(words, Font::small, room.size.x).y, 6);
  canvas.paragraph(lines.corner, words, colour, Font::small, lines.size.x);
}

/// Over the tile, and within the view.
void name_tile(const Canvas& canvas, Rect tile, const std::string& name) {
  const float half = canvas.measure(name, Font::small).x / 2 + 7;
  const glm::vec2 at{std::max(std::min(tile.centre().x, canvas.size().x - half), half), tile.corner.y - 11};
  canvas.box({at - glm::vec2(half, 10), {2 * half, 20}}, palette::key_cap, 4);
  canvas.text(at, name, palette::text, Font::small, Align::centre);
}

}  // namespace

void Shop::open(const MatchState& state) {
  cursor_ = {Shelf::stock, suggested_item(state).value_or(0)};
  opened_under_.reset();
  mouse_has_moved_ = false;
}

std::size_t Shop::build_of(const MatchState& state) const {
  return build_ && *build_ < state.hero_rules().builds.size() ? *build_ : state.hero().build;
}

std::optional<std::uint8_t> Shop::suggested_item(const MatchState& state) const {
  return sim::suggested_item(state.hero(), state.rules, build_of(state));
}

std::vector<std::vector<Shop::Cell>> Shop::rows_of(const MatchState& state) const {
  std::vector<std::vector<Cell>> rows;
  const auto add = [&](Shelf shelf, std::size_t count) {
    for (int index = 0; index < static_cast<int>(count); ++index) {
      if (index == 0 || (shelf == Shelf::stock && index % columns == 0)) rows.emplace_back();
      rows.back().push_back({shelf, index});
    }
  };
  const std::vector<sim::Build>& builds = state.hero_rules().builds;
  add(Shelf::builds, builds.size());
  add(Shelf::build, builds.empty() ? 0 : builds[build_of(state)].items.size());
  add(Shelf::stock, state.rules.items.size());
  add(Shelf::bag, sim::max_items);
  rows.back().push_back({Shelf::undo});
  return rows;
}

std::optional<std::uint8_t> Shop::item_in(const MatchState& state, Cell cell) const {
  const auto of = [&](const std::vector<std::uint8_t>& items) {
    return cell.index < std::ssize(items) ? std::optional(items[cell.index]) : std::nullopt;
  };
  if (cell.shelf == Shelf::build) return of(state.hero_rules().builds[build_of(state)].items);
  if (cell.shelf == Shelf::bag) return of(state.hero().items);
  if (cell.shelf != Shelf::stock || cell.index >= std::ssize(state.rules.items)) return std::nullopt;
  return static_cast<std::uint8_t>(cell.index);
}

std::optional<protocol::Order> Shop::deal(const MatchState& state, Cell cell) const {
  using protocol::Verb;
  const std::optional<std::uint8_t> item = item_in(state, cell);
  if (cell.shelf == Shelf::undo && sim::can_undo(state.hero()))
    return protocol::Order{Verb::sell, {}, protocol::undo_slot};
  if (item && cell.shelf == Shelf::bag)
    return protocol::Order{Verb::sell, {}, static_cast<std::uint8_t>(cell.index)};
  if (item && sim::can_buy(state.hero(), *item, state.rules)) return protocol::Order{Verb::buy, {}, *item};
  return std::nullopt;
}

std::optional<protocol::Order> Shop::step(const MatchState& state, platform::MenuKey step) {
  using platform::MenuKey;
  if (step == MenuKey::erase) return deal(state, {Shelf::undo});
  if (step == MenuKey::accept) return deal(state, cursor_);

  const std::vector<std::vector<Cell>> rows = rows_of(state);
  auto row =
      std::ranges::find_if(rows, [&](const auto& cells) { return std::ranges::count(cells, cursor_) > 0; });
  if (row == rows.end()) --row;
  std::ptrdiff_t column = std::ranges::find(*row, cursor_) - row->begin();
  column += step == MenuKey::right ? 1 : (step == MenuKey::left ? -1 : 0);
  if (step == MenuKey::down && row + 1 != rows.end()) ++row;
  if (step == MenuKey::up && row != rows.begin()) --row;
  // The builds are tabs: coming up to them changes nothing, and going along them chooses.
  if (row->front().shelf == Shelf::builds && cursor_.shelf != Shelf::builds)
    column = static_cast<std::ptrdiff_t>(build_of(state));
  cursor_ = (*row)[std::clamp<std::ptrdiff_t>(column, 0, std::ssize(*row) - 1)];
  if (cursor_.shelf == Shelf::builds) build_ = cursor_.index;
  return std::nullopt;
}

Rect Shop::place_on(const Canvas& canvas) {
  const glm::vec2 size = canvas.size();
  if (!canvas.is_wide()) return {{std::round((size.x - shop_size.x) / 2), 6}, shop_size};
  return {glm::round(glm::vec2(std::min(size.x - shop_size.x - 7, size.x / 2 + 40),
                               std::max(6.0F, (size.y - 104 - shop_size.y) / 2))),
          shop_size};
}

/// From the corner of the shelves.
Rect Shop::place_of(const MatchState& state, Cell cell) const {
  const std::vector<sim::Build>& builds = state.hero_rules().builds;
  switch (cell.shelf) {
    case Shelf::builds: return Rect{{48, 44}, {shelves_width - 48, 24}}.column(cell.index, builds.size(), 4);
    case Shelf::build: {
      const std::size_t count = std::max<std::size_t>(builds[build_of(state)].items.size(), columns);
      return Rect{{0, 72}, {shelves_width, 42}}.column(cell.index, count, 4);
    }
    case Shelf::stock:
      return {glm::vec2(0, stock_top) +
                  glm::vec2(cell.index % columns, cell.index / columns - first_row_) * card_pitch,
              card_pitch - glm::vec2(4, 3)};
    case Shelf::bag: return {{44 * cell.index, 413}, {40, 40}};
    default: return {{268, 413}, {shelves_width - 268, 40}};
  }
}

void Shop::scroll(const Canvas& canvas, const MatchState& state, glm::vec2 corner) {
  const int rows = (static_cast<int>(state.rules.items.size()) + columns - 1) / columns;
  if (rows <= visible_rows) return;
  if (const float wheel = ImGui::GetIO().MouseWheel; wheel != 0) first_row_ += wheel > 0 ? -1 : 1;
  if (std::exchange(scrolled_to_, cursor_) != cursor_ && cursor_.shelf == Shelf::stock)
    first_row_ = std::clamp(first_row_, cursor_.index / columns - visible_rows + 1, cursor_.index / columns);
  first_row_ = std::clamp(first_row_, 0, rows - visible_rows);
  const float row_height = card_pitch.y * visible_rows / static_cast<float>(rows);
  canvas.box({corner + glm::vec2(shelves_width + 3, stock_top + row_height * static_cast<float>(first_row_)),
              {4, row_height * visible_rows - 3}},
             palette::muted, 2);
}

std::optional<platform::MenuKey> Shop::draw(const Canvas& canvas, const MatchState& state,
                                            const KeyLabels& key_labels) {
  using platform::MenuKey;
  constexpr float deliberate_move = 8;
  const Rect panel = place_on(canvas);
  const glm::vec2 corner = panel.corner + glm::vec2(12, 0);
  opened_under_ = opened_under_.value_or(canvas.mouse());
  mouse_has_moved_ = mouse_has_moved_ || glm::distance(*opened_under_, canvas.mouse()) > deliberate_move;
  std::optional<MenuKey> clicked;

  canvas.panel(panel);
  canvas.take_mouse("shop", panel);
  canvas.text(corner + glm::vec2(0, 23), "Shop", palette::text, Font::title);
  draw_gold(canvas, corner + glm::vec2(80, 24), state.hero().gold, palette::gold, Font::large);
  const Rect close = square_around(corner + glm::vec2(562, 23), 14);
  if (canvas.button(close, "×", {.has_focus = canvas.is_hovered(close)})) clicked = MenuKey::back;
  if (!state.hero_rules().builds.empty()) canvas.text(corner + glm::vec2(0, 56), "Build", palette::muted);
  for (const float y : {stock_top - 6, 407.0F})
    canvas.box({corner + glm::vec2(0, y), {shelves_width, 1}}, faded(palette::muted, 0.3F));

  scroll(canvas, state, corner);
  std::optional<std::pair<Rect, std::uint8_t>> hovered;
  for (const std::vector<Cell>& row : rows_of(state)) {
    for (const Cell cell : row) {
      const int shown_row = cell.index / columns - first_row_;
      if (cell.shelf == Shelf::stock && (shown_row < 0 || shown_row >= visible_rows)) break;
      Rect tile = place_of(state, cell);
      tile.corner += corner;
      if (cell.shelf == Shelf::undo) {
        const bool can_undo = deal(state, cell).has_value();
        if (canvas.button(tile, "Undo", {cell == cursor_, can_undo})) clicked = MenuKey::erase;
        continue;
      }
      if (canvas.is_clicked(tile) && mouse_has_moved_) cursor_ = cell;
      if (cell.shelf == Shelf::builds) {
        if (cell == cursor_) build_ = cell.index;
        const bool is_chosen = build_of(state) == static_cast<std::size_t>(cell.index);
        canvas.control(tile, {cell == cursor_, true, is_chosen ? full_highlight : 0});
        canvas.text(tile.centre(),
                    canvas.fitted(state.hero_rules().builds[cell.index].name, Font::small, tile.size.x - 4),
                    palette::text, Font::small, Align::centre);
        continue;
      }
      draw_item_cell(canvas, state, cell, tile);
      if (const auto item = item_in(state, cell); item && canvas.is_hovered(tile)) hovered = {tile, *item};
    }
  }

  Rect details{corner + glm::vec2(shelves_width + 10, 44), {234, 409}};
  canvas.box(details, palette::dark, 6);
  details = details.inset(10);
  const Rect button = details.take_bottom(38);
  draw_details(canvas, state, details);
  const bool can_deal = deal(state, cursor_).has_value();
  if (const std::string words = deal_text(state);
      !words.empty() &&
      canvas.button(button, words, {.is_enabled = can_deal, .highlight = can_deal ? full_highlight : 0}))
    clicked = MenuKey::accept;

  glm::vec2 at = corner + glm::vec2(0, 469);
  for (const Hint& hint : {Hint{key_labels.uses_pad ? "D-pad" : "Arrows", "Choose"},
                           Hint{key_labels.either("Enter", SDL_CONTROLLER_BUTTON_A),
                                cursor_.shelf == Shelf::bag ? "Sell" : "Buy"},
                           Hint{key_labels.either("Backspace", SDL_CONTROLLER_BUTTON_Y), "Undo"},
                           Hint{key_labels.either("Esc", SDL_CONTROLLER_BUTTON_B), "Close"},
                           Hint{"", "You can walk meanwhile", palette::muted}})
    if (!key_labels.by_touch) at.x += canvas.hint(at, hint) + 14;
  mouse_has_moved_ = mouse_has_moved_ || key_labels.by_touch;
  if (hovered) name_tile(canvas, hovered->first, state.rules.items[hovered->second].name);
  return mouse_has_moved_ ? clicked : std::nullopt;
}

void Shop::draw_item_cell(const Canvas& canvas, const MatchState& state, Cell cell, Rect tile) const {
  const std::optional<std::uint8_t> item = item_in(state, cell);
  const bool can_deal = deal(state, cell).has_value();
  const std::optional<std::uint8_t> chosen = item_in(state, cursor_);
  const auto is_part_of = [&](int part, int whole) {
    return std::ranges::count(state.rules.items[whole].parts, part) > 0;
  };
  const bool is_relative = cell.shelf == Shelf::stock && item && chosen &&
                           (is_part_of(*item, *chosen) || is_part_of(*chosen, *item));
  canvas.control(tile, {cell == cursor_, can_deal, is_relative ? 0.45F : 0});
  if (!item) return;

  const bool is_owned = cell.shelf == Shelf::build ? sim::has_had(state.hero(), *item, state.rules)
                                                   : cell.shelf == Shelf::stock && carries(state, *item);
  const float side = std::min(34.0F, tile.size.x - 4);
  const Rect face{{tile.centre().x - side / 2, tile.corner.y + 3}, {side, side}};
  draw_item(canvas, state.rules.items[*item], face, can_deal || is_owned ? 1 : 0.55F);
  if (cell.shelf == Shelf::bag) return;
  if (is_owned) {
    canvas.disc(face.end() - 4.0F, 7, palette::dark);
    canvas.text(face.end() - 4.0F, "✓", palette::good, Font::small, Align::centre);
  }
  if (suggested_item(state) == item) canvas.frame(face.inset(-1), palette::gold, 4, 2);
  if (cell.shelf != Shelf::stock || is_owned) return;
  canvas.text({tile.centre().x, tile.end().y - 8},
              std::to_string(sim::cost_of(state.hero(), *item, state.rules)),
              can_deal ? palette::gold : palette::muted, Font::small, Align::centre);
}

void Shop::draw_details(const Canvas& canvas, const MatchState& state, Rect room) {
  const std::optional<std::uint8_t> index = item_in(state, cursor_);
  if (cursor_.shelf == Shelf::builds) {
    const sim::Build& build = state.hero_rules().builds[cursor_.index];
    canvas.text(room.take_top(20).corner + glm::vec2(0, 10),
                canvas.fitted(build.name, Font::bold, room.size.x), palette::text, Font::bold);
    write_in(canvas, room, "The suggestions follow this build.", palette::muted);
    for (const std::uint8_t item : build.items)
      write_in(canvas, room, state.rules.items[item].name, palette::text);
  } else if (cursor_.shelf == Shelf::undo) {
    write_in(
        canvas, room,
        fmt::format("The last purchase or sale can be undone for {:.0f} s, unless you fight a hero or use "
                    "an item first.",
                    presentation::in_seconds(sim::undo_time)),
        palette::text);
  } else if (!index) {
    write_in(canvas, room, "Nothing here yet", palette::muted);
  }
  if (!index) return;

  const sim::ItemRules& item = state.rules.items[*index];
  const Rect head = room.take_top(42);
  draw_item(canvas, item, {head.corner, {42, 42}});
  canvas.text(head.corner + glm::vec2(50, 10), canvas.fitted(item.name, Font::bold, head.size.x - 50),
              palette::text, Font::bold);
  const float price_width = draw_gold(canvas, head.corner + glm::vec2(50, 32), item.price);
  if (const int saved = item.price - sim::cost_of(state.hero(), *index, state.rules);
      saved > 0 && !carries(state, *index))
    canvas.text(head.corner + glm::vec2(56 + price_width, 32), fmt::format("less {} in parts", saved),
                palette::good);
  draw_relatives(canvas, state, room, "Builds into", items_made_of(state.rules, *index));
  draw_relatives(canvas, state, room, "Made of", item.parts);
  canvas.clip_to(room);
  write_in(canvas, room, stats_text(item.stats, "+"), palette::good);
  write_in(canvas, room, passive_text(item, state.rules), palette::text);
  write_in(canvas, room, use_text(item, state.rules), palette::accent);
  canvas.end_clip();
}

/// At the bottom of the room.
void Shop::draw_relatives(const Canvas& canvas, const MatchState& state, Rect& room, std::string_view heading,
                          const std::vector<std::uint8_t>& items) {
  constexpr std::size_t in_a_row = 6;
  constexpr std::size_t most = 2 * in_a_row;
  constexpr float pitch = 36;
  if (items.empty()) return;
  const Rect strip = room.take_bottom(18 + pitch * (items.size() > in_a_row ? 2 : 1), 2);
  canvas.text(strip.corner + glm::vec2(0, 8), heading, palette::muted);
  for (std::size_t place = 0; place < std::min(items.size(), most); ++place) {
    const Rect tile{strip.corner + glm::vec2(0, 18) + glm::vec2(place % in_a_row, place / in_a_row) * pitch,
                    {32, 32}};
    draw_item(canvas, state.rules.items[items[place]], tile);
    if (carries(state, items[place])) canvas.frame(tile, palette::good, 4, 2);
    if (canvas.is_hovered(tile)) name_tile(canvas, tile, state.rules.items[items[place]].name);
    if (canvas.is_clicked(tile) && mouse_has_moved_) cursor_ = {Shelf::stock, items[place]};
  }
}

std::string Shop::deal_text(const MatchState& state) const {
  const std::optional<std::uint8_t> item = item_in(state, cursor_);
  if (!item) return "";
  if (cursor_.shelf == Shelf::bag)
    return fmt::format("Sell for {}", state.rules.items[*item].price * sim::resale_pct / 100);
  if (!deal(state, cursor_)) return why_not_for_sale(state, *item);
  return fmt::format("Buy for {}", sim::cost_of(state.hero(), *item, state.rules));
}

}  // namespace forestep::ui
