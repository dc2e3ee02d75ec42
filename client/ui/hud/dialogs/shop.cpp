#include "client/ui/hud/dialogs/shop.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/ui/hud/messages/rules_text.hpp"
#include "client/ui/icons.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {
namespace {

bool carries(const MatchState& state, int item) {
  return std::ranges::count(state.hero().items, item) > 0;
}

std::string why_not_for_sale(const MatchState& state, int item) {
  if (carries(state, item)) return "You have it";
  if (state.hero().items.size() == sim::max_items) return "Bag is full";
  return fmt::format("{} gold short", state.rules.items[item].price - state.hero().gold);
}

}  // namespace

void Shop::open(const MatchState& state) {
  selected_ = sim::suggested_item(state.hero(), state.rules).value_or(0);
  bag_place_.reset();
}

std::optional<protocol::Order> Shop::step(const MatchState& state, platform::MenuKey step) {
  using platform::MenuKey;
  if (step == MenuKey::accept) return deal(state);
  const int last = std::max(static_cast<int>(state.rules.items.size()) - 1, 0);
  const int across = step == MenuKey::right ? 1 : (step == MenuKey::left ? -1 : 0);
  if (bag_place_) {
    bag_place_ = std::clamp(*bag_place_ + across, 0, int{sim::max_items} - 1);
    if (step == MenuKey::up) bag_place_.reset();
  } else if (step == MenuKey::down && selected_ / columns == last / columns) {
    bag_place_ = 0;
  } else if (step == MenuKey::down) {
    selected_ = std::min(selected_ + columns, last);
  } else if (step == MenuKey::up && selected_ >= columns) {
    selected_ -= columns;
  } else {
    selected_ = std::clamp(selected_ + across, 0, last);
  }
  return std::nullopt;
}

std::optional<protocol::Order> Shop::deal(const MatchState& state) const {
  if (bag_place_ ? *bag_place_ >= std::ssize(state.hero().items)
                 : !sim::can_buy(state.hero(), selected_, state.rules))
    return std::nullopt;
  return protocol::Order{bag_place_ ? protocol::Verb::sell : protocol::Verb::buy,
                         {},
                         static_cast<std::uint8_t>(bag_place_.value_or(selected_))};
}

std::optional<platform::MenuKey> Shop::draw(const Canvas& canvas, const MatchState& state, bool uses_pad) {
  constexpr glm::vec2 size{600, 478};
  const Rect panel{
      {canvas.bounds().centred(size).corner.x, std::max(6.0F, (canvas.size().y - 104 - size.y) / 2)}, size};
  const glm::vec2 corner = glm::round(panel.corner) + glm::vec2(14, 0);
  canvas.panel(panel);
  canvas.take_mouse("shop", panel);
  canvas.text(corner + glm::vec2(0, 26), "Shop", palette::text, Font::title);
  draw_gold(canvas, corner + glm::vec2(84, 27), state.hero().gold, palette::gold, Font::large);
  canvas.hint(corner + glm::vec2(350, 26), {uses_pad ? "A" : "Enter", bag_place_ ? "Sell" : "Buy"});
  canvas.hint(corner + glm::vec2(450, 26), {uses_pad ? "B" : "Esc", "Close"});
  const Rect close = square_around(corner + glm::vec2(558, 26), 14);
  const bool closes = canvas.button(close, "×", {.has_focus = canvas.is_hovered(close)});

  const bool buys = draw_items(canvas, state, corner + glm::vec2(0, 50));
  draw_bag_and_build(canvas, state, corner + glm::vec2(0, 308));
  const bool deals = draw_details(canvas, state, corner + glm::vec2(0, 372));
  canvas.paragraph(corner + glm::vec2(0, 438), "You have " + stats_text(state.hero().stats, ""),
                   palette::muted, Font::small, 572);
  if (closes) return platform::MenuKey::back;
  return buys || deals ? std::optional(platform::MenuKey::accept) : std::nullopt;
}

bool Shop::draw_items(const Canvas& canvas, const MatchState& state, glm::vec2 corner) {
  const auto count = static_cast<int>(state.rules.items.size());
  if (ImGui::GetIO().MouseWheel != 0 && count > columns * visible_rows)
    selected_ = std::clamp(selected_ + (ImGui::GetIO().MouseWheel > 0 ? -columns : columns), 0, count - 1);
  first_row_ = std::clamp(first_row_, selected_ / columns - visible_rows + 1, selected_ / columns);
  const std::optional<std::uint8_t> suggested = sim::suggested_item(state.hero(), state.rules);
  bool is_clicked = false;
  for (int index = first_row_ * columns; index < std::min(count, (first_row_ + visible_rows) * columns);
       ++index) {
    const sim::ItemRules& item = state.rules.items[index];
    const Rect card{corner + glm::vec2(index % columns, index / columns - first_row_) * glm::vec2(115, 82),
                    {112, 78}};
    if (canvas.is_entered(card) || canvas.is_clicked(card)) {
      selected_ = index;
      bag_place_.reset();
      is_clicked = canvas.is_clicked(card);
    }
    const bool can_buy = sim::can_buy(state.hero(), index, state.rules);
    canvas.control(card, {index == selected_ && !bag_place_, can_buy});
    draw_item(canvas, item, {card.corner + 7.0F, {42, 42}}, can_buy ? 1 : 0.55F);
    canvas.text(card.corner + glm::vec2(56, 63), canvas.fitted(item.name, Font::small, 108),
                can_buy ? palette::text : palette::muted, Font::small, Align::centre);
    if (carries(state, index)) {
      canvas.text(card.corner + glm::vec2(55, 20), "Owned", palette::good);
    } else {
      draw_gold(canvas, card.corner + glm::vec2(55, 20), item.price,
                can_buy ? palette::gold : palette::muted);
    }
    if (suggested == index) canvas.text(card.corner + glm::vec2(55, 38), "Next", palette::accent);
  }
  return is_clicked;
}

void Shop::draw_bag_and_build(const Canvas& canvas, const MatchState& state, glm::vec2 corner) {
  const auto tile_at = [&](float x, int place) {
    return Rect{corner + glm::vec2(x + 42 * static_cast<float>(place), 14), {38, 38}};
  };
  const sim::Hero& hero = state.hero();
  canvas.text(corner, "Your items", palette::muted);
  for (int place = 0; place < int{sim::max_items}; ++place) {
    const Rect tile = tile_at(0, place);
    canvas.box(tile, palette::dark, 4);
    if (place < std::ssize(hero.items)) draw_item(canvas, state.rules.items[hero.items[place]], tile);
    if (canvas.is_clicked(tile)) bag_place_ = place;
    if (bag_place_ == place) canvas.frame(tile, palette::text, 4, sizes::focus_ring);
  }
  constexpr float build_x = 324;
  const std::vector<std::uint8_t>& build = state.hero_rules().build;
  canvas.text(corner + glm::vec2(build_x, 0), "Suggested build", palette::muted);
  for (int place = 0; place < std::ssize(build); ++place) {
    const Rect tile = tile_at(build_x, place);
    draw_item(canvas, state.rules.items[build[place]], tile);
    if (carries(state, build[place])) canvas.frame(tile, palette::good, 4, 1.5F);
    if (!canvas.is_clicked(tile)) continue;
    selected_ = build[place];
    bag_place_.reset();
  }
}

bool Shop::draw_details(const Canvas& canvas, const MatchState& state, glm::vec2 corner) const {
  canvas.box({corner, {572, 58}}, palette::dark, 6);
  if (bag_place_ ? *bag_place_ >= std::ssize(state.hero().items) : state.rules.items.empty()) {
    canvas.text(corner + glm::vec2(12, 29), "Nothing here yet", palette::muted, Font::regular);
    return false;
  }
  const sim::ItemRules& item = state.rules.items[bag_place_ ? state.hero().items[*bag_place_] : selected_];
  draw_item(canvas, item, {corner + 8.0F, {42, 42}});
  canvas.text(corner + glm::vec2(60, 18), item.name, palette::text, Font::bold);
  canvas.text(corner + glm::vec2(60, 40), canvas.fitted(stats_text(item.stats, "+"), Font::small, 372),
              palette::good);
  const bool can_deal = deal(state).has_value();
  const std::string words =
      bag_place_ ? fmt::format("Sell for {}", item.price * sim::resale_pct / 100)
                 : (can_deal ? fmt::format("Buy for {}", item.price) : why_not_for_sale(state, selected_));
  return canvas.button({corner + glm::vec2(434, 10), {130, 38}}, words,
                       {.is_enabled = can_deal, .highlight = can_deal ? full_highlight : 0});
}

}  // namespace forestep::ui
