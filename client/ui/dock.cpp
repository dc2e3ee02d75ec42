#include "client/ui/dock.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <cmath>

#include "client/ui/icons.hpp"
#include "client/ui/wording.hpp"
#include "client/ui/world_marks.hpp"
#include "shared/sim/progress.hpp"

namespace forestep::ui {
namespace {

/// What a dock has only for the hero's own player.
struct DockHands {
  const HeroControls& controls;
  const Glyphs& glyphs;
  std::vector<platform::Edge>& clicks;
};

class Dock {
 public:
  Dock(const Pen& pen, const MatchState& state, const DockHands* hands, float bottom)
      : pen_(pen),
        state_(state),
        hands_(hands),
        plate_{{std::round(pen.size().x / 2) - 300, bottom - watched_dock_height}, {600, 98}} {}

  void draw() {
    pen_.plate(plate_);
    pen_.take_mouse("dock", plate_);
    draw_hero();
    draw_plain_button(protocol::attack_slot, Command::attack, Icon::sword, at(124, 34));
    for (int slot = 0; slot < protocol::skill_slots; ++slot)
      draw_skill(slot, at(190 + 68 * static_cast<float>(slot), 34));
    draw_plain_button(protocol::recall_slot, Command::recall, Icon::home, at(392, 34));
    draw_items();
    if (hands_ != nullptr) draw_suggestion();
    draw_tooltip();
  }

 private:
  using Command = platform::Command;

  [[nodiscard]] glm::vec2 at(float x, float y) const { return plate_.corner + glm::vec2(x, y); }
  [[nodiscard]] std::string key_of(Command command) const {
    return hands_ != nullptr ? hands_->glyphs(command) : "";
  }
  [[nodiscard]] bool holds(int slot) const {
    return hands_ != nullptr && hands_->controls.held_skill() == slot;
  }
  void tap(Command command) const {
    if (hands_ != nullptr) hands_->clicks.insert(hands_->clicks.end(), {{command, true}, {command, false}});
  }

  void draw_hero() {
    const sim::Hero& hero = state_.hero();
    const view::Vitals& vitals = state_.picture.own.vitals;
    const int needed = sim::experience_needed(hero.level);
    const glm::vec2 face = at(48, 46);
    draw_portrait(pen_, state_.hero_rules(), face, 31, vitals.dead ? palette::muted : ink::of(hero.team));
    pen_.ring(face, 37, ink::tile, 4);
    pen_.ring(
        face, 37, ink::experience, 4,
        hero.level == sim::max_level ? 1 : static_cast<float>(hero.experience) / static_cast<float>(needed));
    pen_.disc(at(48, 82), 13, ink::dark);
    pen_.ring(at(48, 82), 13, ink::experience, 1.5F);
    pen_.text(at(48, 82), std::to_string(hero.level), palette::text, Font::bold, Align::centre);
    if (pen_.is_hovered(square_around(face, 37)))
      tip_ = {state_.hero_rules().name,
              fmt::format("Level {}: {} of {} experience", hero.level, hero.experience, needed),
              stats_text(hero.stats, "")};

    const Rect health{at(100, 76), {316, 16}};
    draw_health(pen_, health, vitals,
                ink::mixed(vitals.health * 4 < vitals.max_health ? palette::bad : ink::own, ink::dark, 0.3F));
    pen_.text(health.centre(), fmt::format("{} / {}", vitals.health, vitals.max_health), palette::text,
              Font::small, Align::centre);
  }

  void draw_face(int slot, Icon icon, glm::vec2 centre, float radius, ImVec4 colour, bool is_learnt) const {
    const view::OwnHeroPicture& own = state_.picture.own;
    const float left_s = own.cooldown_left_s[slot];
    const bool is_lit = is_learnt && !own.vitals.dead;
    const bool is_held = holds(slot);
    pen_.disc(centre, radius, is_lit ? ink::mixed(ink::dark, colour, is_held ? 0.5F : 0.25F) : ink::dark);
    const float brightness = !is_lit ? 0.25F : (left_s > 0 && slot < protocol::skill_slots ? 0.35F : 1);
    draw_icon(pen_, icon, centre, radius * 0.56F, ink::mixed(ink::tile, colour, brightness));
    if (left_s > 0)
      pen_.sweep(centre, radius, ink::faded(ink::dark, 0.78F),
                 left_s / std::max(left_s, own.cooldown_s[slot]));
    pen_.ring(centre, radius, is_lit && left_s <= 0 ? colour : ink::tile, is_held ? 4 : 2);
    if (left_s > 0 && slot < protocol::skill_slots)
      pen_.text(centre,
                left_s < 1 ? fmt::format("{:.1f}", std::ceil(left_s * 10) / 10)
                           : fmt::format("{:.0f}", std::ceil(left_s)),
                palette::text, Font::large, Align::centre);
  }

  void draw_plain_button(int slot, Command command, Icon icon, glm::vec2 centre) {
    constexpr float radius = 21;
    draw_face(slot, icon, centre, radius, palette::text, true);
    pen_.key_cap(centre + glm::vec2(0, 29), key_of(command));
    if (pen_.is_clicked(square_around(centre, radius))) tap(command);
    if (hands_ == nullptr || !pen_.is_hovered(square_around(centre, radius))) return;
    if (slot == protocol::recall_slot) {
      tip_ = {"Recall", "Takes you to your fountain, unless you move or are hurt first."};
    } else {
      tip_ = {"Attack",
              fmt::format("Hold to keep attacking. {} prefers minions and towers.", key_of(Command::farm))};
    }
  }

  void draw_skill(int slot, glm::vec2 centre) {
    constexpr float radius = 27;
    const sim::SkillRules& skill = state_.hero_rules().skills[slot];
    const int rank = state_.hero().ranks[slot];
    draw_face(slot, icon_of(skill), centre, radius, colour_of(skill), rank > 0);
    pen_.key_cap(centre + glm::vec2(-23, -20), key_of(command_of_skill(slot)));
    const int ranks = sim::max_rank(slot);
    const float pitch = 54.0F / static_cast<float>(ranks);
    for (int pip = 0; pip < ranks; ++pip)
      pen_.box({centre + glm::vec2(-26 + pitch * static_cast<float>(pip), 32), {pitch - 2, 4}},
               pip < rank ? ink::gold : ink::faded(palette::muted, 0.35F));

    const Rect plus{centre + glm::vec2(-32, -68), {64, 32}};
    const bool can_learn = hands_ != nullptr && sim::can_learn(state_.hero(), slot);
    if (can_learn) draw_plus(slot, plus);
    if (pen_.is_clicked(square_around(centre, radius))) tap(command_of_skill(slot));
    const bool is_read_by_pad = holds(slot) && hands_->glyphs.uses_pad && is_safe();
    if (!pen_.is_hovered(square_around(centre, radius)) && !(can_learn && pen_.is_hovered(plus)) &&
        !is_read_by_pad)
      return;
    tip_ = {fmt::format("{}  ({})", skill.name,
                        rank > 0 ? fmt::format("rank {} of {}", rank, ranks) : "not learnt"),
            skill.description,
            fmt::format("{}; every {:.1f} s", effects_text(skill, std::max(rank, 1), state_.hero().stats),
                        state_.picture.own.cooldown_s[slot])};
  }

  /// With no enemy near, a tooltip covers nothing that matters.
  [[nodiscard]] bool is_safe() const {
    constexpr float near_m = 14;
    return find_target(state_, {.range_m = near_m}) == nullptr;
  }

  void draw_plus(int slot, Rect plus) {
    const float glow = hands_->controls.is_learning()
                           ? 1
                           : 0.7F + 0.3F * std::sin(5 * presentation::in_seconds(state_.picture.age));
    pen_.plate(plus);
    pen_.frame(plus, ink::faded(ink::gold, glow), 7, 2);
    pen_.take_mouse(fmt::format("learn {}", slot).c_str(), plus);
    draw_icon(pen_, Icon::cross, plus.centre() - glm::vec2(0, 6), 6, ink::gold);
    const std::string keys = fmt::format("{}+{}", key_of(Command::learn), key_of(command_of_skill(slot)));
    pen_.text(plus.centre() + glm::vec2(0, 7), pen_.fitted(keys, Font::small, plus.size.x - 2), palette::text,
              Font::small, Align::centre);
    if (!pen_.is_clicked(plus)) return;
    hands_->clicks.push_back({Command::learn, true});
    tap(command_of_skill(slot));
    hands_->clicks.push_back({Command::learn, false});
  }

  void draw_items() {
    const sim::Hero& hero = state_.hero();
    for (std::size_t place = 0; place < sim::max_items; ++place) {
      const Rect tile{at(462, 6) + glm::vec2(place % 3, place / 3) * glm::vec2(36, 33), {31, 31}};
      pen_.box(tile, ink::dark, 4);
      if (place >= hero.items.size()) continue;
      const sim::ItemRules& item = state_.rules.items[hero.items[place]];
      draw_item(pen_, item, tile);
      if (pen_.is_hovered(tile)) tip_ = {item.name, "", stats_text(item.stats, "+")};
    }
    draw_gold(pen_, at(436, 84), hero.gold, ink::gold, Font::bold);
    if (hands_ == nullptr) {
      pen_.text(at(590, 84),
                fmt::format("{} / {} / {}", hero.score.kills, hero.score.deaths, hero.score.assists),
                palette::text, Font::small, Align::right);
      return;
    }
    const std::string key = key_of(Command::shop);
    const float key_width = pen_.key_cap(at(594, 84), key, Align::right);
    if (key_width < 50) pen_.text(at(589 - key_width, 84), "Shop", palette::text, Font::small, Align::right);
    if (pen_.is_clicked({at(430, 0), {170, 98}})) tap(Command::shop);
  }

  void draw_suggestion() {
    const std::optional<std::uint8_t> index = sim::suggested_item(state_.hero(), state_.rules);
    if (!index) return;
    const sim::ItemRules& item = state_.rules.items[*index];
    const bool is_affordable = sim::can_buy(state_.hero(), *index, state_.rules);
    const Rect card{at(410, -44), {190, 40}};
    pen_.plate(card, is_affordable ? 1 : 0.75F);
    pen_.take_mouse("suggestion", card);
    if (is_affordable) pen_.frame(card, ink::gold, 7, 2);
    draw_item(pen_, item, {card.corner + 5.0F, {30, 30}}, is_affordable ? 1 : 0.5F);
    pen_.text(card.corner + glm::vec2(42, 11), pen_.fitted(item.name, Font::small, 142),
              is_affordable ? palette::text : palette::muted);
    draw_gold(pen_, card.corner + glm::vec2(42, 28), item.price, is_affordable ? ink::gold : palette::muted);
    if (is_affordable)
      pen_.key_cap(card.corner + glm::vec2(184, 28), key_of(Command::quick_buy), Align::right);
    if (pen_.is_hovered(card))
      tip_ = {item.name, "Next in the suggested build.", stats_text(item.stats, "+")};
    if (pen_.is_clicked(card)) tap(Command::quick_buy);
  }

  void draw_tooltip() const {
    constexpr float width = 330;
    if (tip_.title.empty()) return;
    const auto height_of = [&](const std::string& text) {
      return text.empty() ? 0 : pen_.measure(text, Font::small, width).y + 4;
    };
    const float height = 36 + height_of(tip_.text) + height_of(tip_.numbers);
    const glm::vec2 corner = at(100, -50 - height);
    pen_.box({corner - glm::vec2(10, 0), {width + 20, height}}, ink::faded(ink::dark, 0.95F), 7);
    pen_.text(corner + glm::vec2(0, 17), tip_.title, palette::text, Font::bold);
    pen_.paragraph(corner + glm::vec2(0, 31), tip_.text, palette::text, Font::small, width);
    pen_.paragraph(corner + glm::vec2(0, 31 + height_of(tip_.text)), tip_.numbers, ink::gold, Font::small,
                   width);
  }

  struct Tooltip {
    std::string title;
    std::string text;
    std::string numbers;
  };

  const Pen& pen_;
  const MatchState& state_;
  const DockHands* hands_;
  Rect plate_;
  Tooltip tip_;
};

}  // namespace

void draw_dock(const Pen& pen, const MatchState& state, const HeroControls& controls, const Glyphs& glyphs,
               std::vector<platform::Edge>& clicks) {
  const DockHands hands{controls, glyphs, clicks};
  Dock(pen, state, &hands, pen.size().y).draw();
}

void draw_watched_dock(const Pen& pen, const MatchState& state, float bottom) {
  Dock(pen, state, nullptr, bottom).draw();
}

}  // namespace forestep::ui
