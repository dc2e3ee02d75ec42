#pragma once

#include <gmock/gmock.h>

#include "client/ui/hud/match_hud.hpp"
#include "client/view/adapters.hpp"

namespace forestep::ui {

/// A blue hero at the origin with an attack of 5 m, a bolt, a dash, and an ultimate that needs a target.
class InAMatch : public testing::Test {
 protected:
  static constexpr Duration picture_time = std::chrono::milliseconds{16};

  InAMatch() {
    sim::UnitRules& type = rules.heroes.emplace_back();
    for (int slot = 0; slot < protocol::skill_slots; ++slot) type.skills[slot].name = "Skill";
    type.skills[0].range = millimetres(9000);
    type.skills[0].missile.emplace().speed = millimetres(10000);
    type.skills[1].dash = millimetres(4000);
    type.skills[2].aim = sim::Aim::target;
    type.skills[2].range = millimetres(3000);
    type.skills[protocol::attack_slot].range = millimetres(5000);
    type.builds = {{"Test", {6, 2}}};
    type.speed = picture.own.mover.speed = metres(4);
    rules.terrain = {Vec2{metres(50), metres(50)}};
    rules.items.assign(14, {.price = 500});
    picture.own.modes[static_cast<std::size_t>(picture.own.mode)].emplace();
    picture.own.can_cast.fill(true);
    picture.match.emplace().own.team = picture.own.vitals.team = sim::Team::blue;
    hero().ranks = {1, 1, 1};
    hero().gold = 600;
  }

  sim::SkillRules& skill(int slot) { return rules.heroes[0].skills[slot]; }
  sim::Hero& hero() { return picture.match->own; }

  std::uint32_t add(sim::Kind kind, glm::vec2 place, int health = 100, sim::Team team = sim::Team::orange) {
    view::UnitPicture& unit = picture.units.emplace_back();
    unit.id = static_cast<sim::UnitId>(picture.units.size());
    unit.active.figure.position = {place, 0};
    unit.vitals = view::Vitals{.kind = kind, .team = team, .health = health, .radius = 0.5F};
    return static_cast<std::uint32_t>(unit.id);
  }

  input::Intent after(Duration time, std::vector<platform::Edge> edges = {},
                      std::vector<platform::MenuKey> steps = {}) {
    now += time;
    controls.edges = std::move(edges);
    controls.menu_keys = std::move(steps);
    return hud.update({now, picture, rules, {}}, controls, cursor);
  }
  std::vector<protocol::Order> tap(platform::Action action) {
    return after(picture_time, {{action, true}, {action, false}}).orders;
  }
  std::vector<protocol::Order> walk(std::vector<platform::MenuKey> steps) {
    return after(picture_time, {}, std::move(steps)).orders;
  }

  static Angle toward(glm::vec2 way) { return *view::quantised(way); }

  sim::Rules rules;
  view::Picture picture;
  platform::Controls controls;
  std::optional<glm::vec2> cursor;
  Time now{0};
  MatchHud hud;
};

}  // namespace forestep::ui
