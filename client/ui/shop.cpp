#include "client/ui/shop.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "client/ui/icons.hpp"
#include "client/ui/wording.hpp"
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
  ware_ = sim::suggested_item(state.hero(), state.rules).value_or(0);
  bag_place_.reset();
}

std::optional<protocol::Order> Shop::step(const MatchState& state, platform::Step step) {
  using platform::Step;
  if (step == Step::accept) return deal(state);
  const int last = std::max(static_cast<int>(state.rules.items.size()) - 1, 0);
  const int across = step == Step::right ? 1 : (step == Step::left ? -1 : 0);
  if (bag_place_) {
    bag_place_ = std::clamp(*bag_place_ + across, 0, int{sim::max_items} - 1);
    if (step == Step::up) bag_place_.reset();
  } else if (step == Step::down && ware_ / columns == last / columns) {
    bag_place_ = 0;
  } else if (step == Step::down) {
    ware_ = std::min(ware_ + columns, last);
  } else if (step == Step::up && ware_ >= columns) {
    ware_ -= columns;
  } else {
    ware_ = std::clamp(ware_ + across, 0, last);
  }
  return std::nullopt;
}

std::optional<protocol::Order> Shop::deal(const MatchState& state) const {
  if (bag_place_ ? *bag_place_ >= std::ssize(state.hero().items)
                 : !sim::can_buy(state.hero(), ware_, state.rules))
    return std::nullopt;
  return protocol::Order{bag_place_ ? protocol::Verb::sell : protocol::Verb::buy,
                         {},
                         static_cast<std::uint8_t>(bag_place_.value_or(ware_))};
}

std::optional<platform::Step> Shop::draw(const Pen& pen, const MatchState& state, bool uses_pad) {
  constexpr glm::vec2 size{600, 478};
  const Rect panel{{pen.centred(size).corner.x, std::max(6.0F, (pen.size().y - 104 - size.y) / 2)}, size};
  const glm::vec2 corner = glm::round(panel.corner) + glm::vec2(14, 0);
  pen.panel("shop", panel);
  pen.text(corner + glm::vec2(0, 26), "Shop", palette::text, Font::title);
  draw_gold(pen, corner + glm::vec2(84, 27), state.hero().gold, ink::gold, Font::large);
  pen.hint(corner + glm::vec2(350, 26), uses_pad ? "A" : "Enter", bag_place_ ? "Sell" : "Buy");
  pen.hint(corner + glm::vec2(450, 26), uses_pad ? "B" : "Esc", "Close");
  const Rect close = square_around(corner + glm::vec2(558, 26), 14);
  const bool closes = pen.button(close, "×", pen.is_hovered(close));

  const bool buys = draw_wares(pen, state, corner + glm::vec2(0, 50));
  draw_bag_and_build(pen, state, corner + glm::vec2(0, 308));
  const bool deals = draw_details(pen, state, corner + glm::vec2(0, 372));
  pen.paragraph(corner + glm::vec2(0, 438), "You have " + stats_text(state.hero().stats, ""), palette::muted,
                Font::small, 572);
  if (closes) return platform::Step::back;
  return buys || deals ? std::optional(platform::Step::accept) : std::nullopt;
}

bool Shop::draw_wares(const Pen& pen, const MatchState& state, glm::vec2 corner) {
  const auto count = static_cast<int>(state.rules.items.size());
  if (ImGui::GetIO().MouseWheel != 0 && count > columns * visible_rows)
    ware_ = std::clamp(ware_ + (ImGui::GetIO().MouseWheel > 0 ? -columns : columns), 0, count - 1);
  first_row_ = std::clamp(first_row_, ware_ / columns - visible_rows + 1, ware_ / columns);
  const std::optional<std::uint8_t> suggested = sim::suggested_item(state.hero(), state.rules);
  bool is_clicked = false;
  for (int index = first_row_ * columns; index < std::min(count, (first_row_ + visible_rows) * columns);
       ++index) {
    const sim::ItemRules& item = state.rules.items[index];
    const Rect card{corner + glm::vec2(index % columns, index / columns - first_row_) * glm::vec2(115, 82),
                    {112, 78}};
    if (pen.is_entered(card) || pen.is_clicked(card)) {
      ware_ = index;
      bag_place_.reset();
      is_clicked = pen.is_clicked(card);
    }
    const bool can_buy = sim::can_buy(state.hero(), index, state.rules);
    pen.box(card, ink::faded(ink::tile, can_buy ? 1 : 0.5F), 6);
    if (index == ware_ && !bag_place_) pen.frame(card, palette::accent, 6, 2.5F);
    draw_item(pen, item, {card.corner + 7.0F, {42, 42}}, can_buy ? 1 : 0.55F);
    pen.text(card.corner + glm::vec2(56, 63), pen.fitted(item.name, Font::small, 108),
             can_buy ? palette::text : palette::muted, Font::small, Align::centre);
    if (carries(state, index)) {
      pen.text(card.corner + glm::vec2(55, 20), "Owned", palette::good);
    } else {
      draw_gold(pen, card.corner + glm::vec2(55, 20), item.price, can_buy ? ink::gold : palette::muted);
    }
    if (suggested == index) pen.text(card.corner + glm::vec2(55, 38), "Next", palette::accent);
  }
  return is_clicked;
}

void Shop::draw_bag_and_build(const Pen& pen, const MatchState& state, glm::vec2 corner) {
  const auto tile_at = [&](float x, int place) {
    return Rect{corner + glm::vec2(x + 42 * static_cast<float>(place), 14), {38, 38}};
  };
  const sim::Hero& hero = state.hero();
  pen.text(corner, "Your items", palette::muted);
  for (int place = 0; place < int{sim::max_items}; ++place) {
    const Rect tile = tile_at(0, place);
    pen.box(tile, ink::dark, 4);
    if (place < std::ssize(hero.items)) draw_item(pen, state.rules.items[hero.items[place]], tile);
    if (pen.is_clicked(tile)) bag_place_ = place;
    if (bag_place_ == place) pen.frame(tile, palette::accent, 4, 2.5F);
  }
  constexpr float build_x = 324;
  const std::vector<std::uint8_t>& build = state.hero_rules().build;
  pen.text(corner + glm::vec2(build_x, 0), "Suggested build", palette::muted);
  for (int place = 0; place < std::ssize(build); ++place) {
    const Rect tile = tile_at(build_x, place);
    draw_item(pen, state.rules.items[build[place]], tile);
    if (carries(state, build[place])) pen.frame(tile, palette::good, 4, 1.5F);
    if (!pen.is_clicked(tile)) continue;
    ware_ = build[place];
    bag_place_.reset();
  }
}

bool Shop::draw_details(const Pen& pen, const MatchState& state, glm::vec2 corner) const {
  pen.box({corner, {572, 58}}, ink::dark, 6);
  if (bag_place_ ? *bag_place_ >= std::ssize(state.hero().items) : state.rules.items.empty()) {
    pen.text(corner + glm::vec2(12, 29), "Nothing here yet", palette::muted, Font::regular);
    return false;
  }
  const sim::ItemRules& item = state.rules.items[bag_place_ ? state.hero().items[*bag_place_] : ware_];
  draw_item(pen, item, {corner + 8.0F, {42, 42}});
  pen.text(corner + glm::vec2(60, 18), item.name, palette::text, Font::bold);
  pen.text(corner + glm::vec2(60, 40), pen.fitted(stats_text(item.stats, "+"), Font::small, 372),
           palette::good);
  const bool can_deal = deal(state).has_value();
  const std::string words =
      bag_place_ ? fmt::format("Sell for {}", item.price * sim::resale_pct / 100)
                 : (can_deal ? fmt::format("Buy for {}", item.price) : why_not_for_sale(state, ware_));
  return pen.button({corner + glm::vec2(434, 10), {130, 38}}, words, can_deal, can_deal);
}

}  // namespace forestep::ui
