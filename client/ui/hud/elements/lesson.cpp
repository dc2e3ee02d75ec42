#include "client/ui/hud/elements/lesson.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/geometric.hpp>

#include "client/input/stick.hpp"
#include "client/ui/hud/controls/route.hpp"
#include "client/view/adapters.hpp"

namespace forestep::ui {
namespace {

constexpr float marked_radius_m = 2;

glm::vec2 fountain_of(const MatchState& state) {
  return view::to_glm(state.rules.battle.fountains[index_of(state.team())]);
}

/// A few seconds' walk from the fountain, toward the enemy and past the core.
glm::vec2 first_goal(const MatchState& state) {
  constexpr float walk_m = 13;
  const glm::vec2 home = fountain_of(state);
  return standing_room_near(state, home - input::direction_of(home) * walk_m);
}

std::optional<glm::vec2> nearest_enemy(const MatchState& state, const auto& counts) {
  const view::UnitPicture* best = nullptr;
  for (const view::UnitPicture& unit : state.picture.units) {
    if (!unit.vitals || unit.vitals->dead || unit.vitals->team == state.team() || !counts(*unit.vitals))
      continue;
    if (best == nullptr || gap_to(state, unit) < gap_to(state, *best)) best = &unit;
  }
  return best != nullptr ? std::optional(glm::vec2(best->active.figure.position)) : std::nullopt;
}

int first_learnt_slot(const MatchState& state) {
  const auto& ranks = state.hero().ranks;
  return ranks[0] == 0 && ranks[1] > 0 ? 1 : 0;
}

void draw_pointing_arrow(const Canvas& canvas, glm::vec2 tip, glm::vec2 way) {
  const glm::vec2 side{-way.y, way.x};
  for (const auto& [grown, colour] : {std::pair(3.0F, palette::dark), std::pair(0.0F, palette::gold)}) {
    const glm::vec2 base = tip - way * (22 + grown / 2);
    canvas.polygon(std::array{tip + way * grown, base + side * (13 + grown), base - side * (13 + grown)},
                   colour);
  }
}

}  // namespace

void Lesson::follow(const MatchState& state) {
  constexpr Duration reading_time = std::chrono::seconds{10};
  if (step_ == Step::over) return;
  begun_at_ = begun_at_.value_or(state.now);
  note_deeds(state);
  if (!done_at_ && done_[static_cast<std::size_t>(step_)]) done_at_ = state.now;
  if (step_ == Step::finish ? state.now - *begun_at_ < reading_time
                            : !done_at_ || state.now - *done_at_ < praise_time)
    return;
  step_ = static_cast<Step>(static_cast<int>(step_) + 1);
  if (step_ == Step::spell && skill_in(state, protocol::spell_slot).name.empty()) step_ = Step::tower;
  done_at_.reset();
  begun_at_ = state.now;
}

/// What is done before its turn counts, so that nobody waits for a cooldown to do it again.
void Lesson::note_deeds(const MatchState& state) {
  const auto note = [&](Step step, bool is_done) {
    if (is_done) done_.set(static_cast<std::size_t>(step));
  };
  const sim::Hero& hero = state.hero();
  const float from_home_m = glm::distance(state.position(), fountain_of(state));
  if (step_ == Step::move)
    note(Step::move, from_home_m > glm::distance(first_goal(state), fountain_of(state)) - marked_radius_m);
  note(Step::learn, std::ranges::max(hero.ranks) > 0);
  note(Step::buy, !hero.items.empty() || state.rules.items.empty());
  note(Step::tower, hero.score.damage_to_structures > 0);
  note(Step::recall, step_ == Step::recall && was_recalling_ &&
                         from_home_m < view::to_float(state.rules.battle.fountain_radius));
  was_recalling_ = hero.mover.goes_home_at > hero.mover.now && !hero.dead;

  for (const view::CommandOutcome& outcome : state.picture.outcomes) {
    const protocol::Order& order = outcome.sent.request.order;
    if (order.verb != protocol::Verb::cast || outcome.refused || outcome.lost) continue;
    const view::UnitPicture* const target =
        order.target ? unit_in(state, sim::UnitId{*order.target}) : nullptr;
    note(Step::attack, order.slot == protocol::attack_slot && target != nullptr &&
                           target->vitals->kind == sim::Kind::minion);
    note(Step::cast, order.slot < protocol::skill_slots && step_ >= Step::attack);
    note(Step::spell, order.slot == protocol::spell_slot);
  }
}

std::optional<Lesson::Prompt> Lesson::touch_prompt() const {
  switch (step_) {
    case Step::move:
      return Prompt{"Move", "Put your left thumb down and slide it, to walk to the golden ring."};
    case Step::learn: return Prompt{"Learn a skill", "Tap the plus beside a skill. Each level gives a rank."};
    case Step::buy:
      return Prompt{
          "Buy an item",
          "Tap the suggested item to buy it, or your bag for the whole shop. It is open everywhere."};
    case Step::cast:
      return Prompt{"Cast a skill",
                    "Tap it to aim at the best enemy, or drag from it to aim. Slide far away to cancel."};
    case Step::spell:
      return Prompt{"Use your spell", "Tap it, or drag from it to aim. It takes long to come back."};
    case Step::recall:
      return Prompt{"Go home",
                    "Step back to safety, tap the house and stand still. Your fountain heals you."};
    case Step::finish:
      return Prompt{"You are ready", "Destroy the tower and then the core behind it to win."};
    default: return std::nullopt;
  }
}

Lesson::Prompt Lesson::prompt(const MatchState& state, const KeyLabels& key_labels) const {
  using platform::Action;
  const auto key = [&](Action action) { return "[" + key_labels(action) + "]"; };
  const bool by_mouse = key_labels.by_mouse();
  const std::string skill = key(action_of_slot(first_learnt_slot(state)));
  const std::string attack =
      by_mouse ? key(Action::go) + " on"
               : "Hold " + (key_labels.by_touch ? "the sword" : key(Action::farm)) + " near";
  if (const std::optional<Prompt> own = key_labels.by_touch ? touch_prompt() : std::nullopt) return *own;
  switch (step_) {
    case Step::move: {
      const std::string stick =
          key_labels.uses_pad ? "the left stick" : "[" + move_keys_label(key_labels.bindings) + "]";
      return {"Move", by_mouse ? key(Action::go) + " on the golden ring to walk there, or hold it to steer."
                               : "Walk to the golden ring with " + stick + "."};
    }
    case Step::learn:
      return {"Learn a skill",
              fmt::format("Press {} to learn {}. Each level gives a rank: hold {} and press a "
                          "skill to raise it.",
                          skill, state.hero_rules().skills[0].name, key(Action::learn))};
    case Step::buy:
      return {"Buy an item",
              fmt::format("Press {} to buy the suggested item, or {} for the whole shop. It is "
                          "open everywhere.",
                          key(Action::quick_buy), key(Action::shop))};
    case Step::attack:
      return {"Attack a minion", fmt::format("Follow your minions. {} an enemy minion. The last hit pays the "
                                             "most gold.",
                                             attack)};
    case Step::cast:
      return {"Cast a skill",
              by_mouse ? fmt::format("Point at an enemy and press {}. Hold it to see its reach first.", skill)
                       : fmt::format("Tap {} to aim at the best enemy, or hold it and aim with the {}.",
                                     skill, key_labels.uses_pad ? "right stick" : "mouse")};
    case Step::spell: {
      const sim::SkillRules& spell = skill_in(state, protocol::spell_slot);
      return {"Use your spell", fmt::format("Press {} for {}. {} It takes long to come back.",
                                            key(Action::spell), spell.name, spell.description)};
    }
    case Step::tower:
      return {"Strike the tower", fmt::format("A tower shoots minions first, so go in behind yours. {} it. "
                                              "Skills cannot hurt it.",
                                              attack)};
    case Step::recall:
      return {"Go home",
              fmt::format("Step back to safety, press {} and stand still. Your fountain heals you.",
                          key(Action::recall))};
    default:
      return {"You are ready",
              fmt::format("Destroy the tower and then the core behind it to win. The menu {} "
                          "lists all the controls.",
                          key(Action::pause))};
  }
}

std::optional<glm::vec2> Lesson::place(const MatchState& state) const {
  if (done_at_ || state.picture.own.vitals.dead) return std::nullopt;
  if (step_ == Step::move) return first_goal(state);
  if (step_ == Step::tower)
    return nearest_enemy(
        state, [](const view::Vitals& unit) { return sim::is_structure(unit.kind) && !unit.guarded; });
  if (step_ != Step::attack) return std::nullopt;
  return nearest_enemy(state, [](const view::Vitals& unit) { return unit.kind == sim::Kind::minion; })
      .value_or(glm::vec2(0));
}

void Lesson::decorate(const MatchState& state, scene::Scene& scene) const {
  const std::optional<glm::vec2> marked = place(state);
  if (!marked || step_ != Step::move) return;
  for (const scene::AimShape shape : {scene::AimShape::ring, scene::AimShape::sector})
    scene.aims.push_back({shape, {*marked, 0}, {1, 0.82F, 0.3F, 1}, marked_radius_m});
}

void Lesson::draw_pointer(const Canvas& canvas, const render::Camera& camera, const MatchState& state) const {
  const float bob = 5 * std::sin(6 * presentation::in_seconds(state.picture.age));
  std::optional<glm::vec2> button;
  if (step_ == Step::learn || step_ == Step::cast)
    button = top_of_button(canvas, state, first_learnt_slot(state));
  if (step_ == Step::spell) button = top_of_button(canvas, state, protocol::spell_slot);
  if (step_ == Step::recall) button = top_of_button(canvas, state, protocol::recall_slot);
  if (step_ == Step::buy) button = top_of_suggestion(canvas);
  if (button && !done_at_) return draw_pointing_arrow(canvas, *button - glm::vec2(0, 8 + bob), {0, 1});

  const std::optional<glm::vec2> marked = place(state);
  if (!marked) return;
  const float height_m = step_ == Step::tower ? 6.5F : (step_ == Step::attack ? 2.6F : 0.3F);
  const std::optional<glm::vec2> seen = canvas.project(camera, {*marked, height_m});
  if (seen && canvas.bounds().inset(40).contains(*seen))
    return draw_pointing_arrow(canvas, *seen - glm::vec2(0, bob), {0, 1});
  const glm::vec2 way = input::direction_of(*marked - glm::vec2(camera.focus())) * glm::vec2(1, -1);
  draw_pointing_arrow(canvas, canvas.size() / 2.0F + way * (150 + bob), way);
}

float Lesson::draw(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                   const KeyLabels& key_labels, glm::vec2 corner) {
  if (step_ == Step::over || state.match().winner) return corner.y;
  draw_pointer(canvas, camera, state);

  const float width = canvas.is_wide() ? 300 : 250;
  const Prompt words = prompt(state, key_labels);
  const float text_height = canvas.measure(words.text, Font::regular, width - 24).y;
  const Rect card{corner, {width, text_height + 88}};
  const Colour colour = done_at_ ? palette::good : palette::gold;
  canvas.plate(card);
  canvas.frame(card, colour, sizes::plate_rounding, 2);
  canvas.take_mouse("lesson", card);
  canvas.text(corner + glm::vec2(12, 22), words.title + (done_at_ ? "  ✓" : ""), colour, Font::large);
  if (step_ != Step::finish)
    canvas.text(corner + glm::vec2(width - 12, 22),
                fmt::format("{} of {}", static_cast<int>(step_) + 1, static_cast<int>(Step::finish)),
                palette::muted, Font::small, Align::right);
  canvas.paragraph(corner + glm::vec2(12, 40), words.text, palette::text, Font::regular, width - 24);

  const Rect button{card.end() - glm::vec2(76, 38), {64, 28}};
  if (!key_labels.by_touch)
    canvas.hint({corner.x + 12, button.centre().y},
                {key_labels(platform::Action::pause), "Pause, or skip", palette::muted});
  if (canvas.button(button, step_ == Step::finish ? "Close" : "Skip",
                    {.has_focus = canvas.is_hovered(button)}))
    skip();
  return card.end().y;
}

}  // namespace forestep::ui
