#include "tools/lab/duel/player.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace forestep::lab::duel {

std::string Side::name() const {
  if (holds_back > Duration{0}) {
    return fmt::format("{} {} {:g} ms", link.name, rewrites ? "rewriting" : "holding",
                       presentation::Milliseconds(holds_back).count());
  }
  if (!claimed_view_delay) return link.name;
  return fmt::format("{} claiming {:g} ms", link.name,
                     presentation::Milliseconds(*claimed_view_delay).count());
}

sandbox::PlayerSetup setup_of(const Side& side, const tuning::Tuning& tuning) {
  sandbox::PlayerSetup setup{.choices = {.tuning = tuning, .all_modes = false}};
  setup.choices.tuning.link = side.link.settings;
  return setup;
}

float random_between(Random& random, float least, float most) {
  constexpr std::uint64_t steps = 1'000'000;
  return least + (most - least) * static_cast<float>(random.below(steps)) / steps;
}

void Eyes::see(const view::Picture& picture) {
  own = {picture.own.active().figure.position, picture.own.stick * picture.own.speed};
  enemy.position = enemy_places_.emplace_back(picture.units.front().active.figure.position);
  if (enemy_places_.size() > pictures_per_glance) {
    enemy.velocity = (enemy.position - enemy_places_.front()) /
                     presentation::in_seconds(pictures_per_glance * picture_interval);
    enemy_places_.pop_front();
  }
  if (side_.claimed_view_delay) {
    const Duration cap = std::chrono::milliseconds{weapon_.bundle.max_compensation_ms};
    ahead_ = std::min(*side_.claimed_view_delay, cap) - picture.view_delay;
  }
}

protocol::Order Eyes::shot() const {
  protocol::Order order = weapon_.order_for(weapon_.lead(own, enemy, ahead_));
  if (side_.claimed_view_delay) order.view_delay = std::chrono::ceil<Ticks>(*side_.claimed_view_delay);
  return order;
}

glm::vec2 Eyes::toward_enemy() const {
  return distance_m() > 0 ? (enemy.position - own.position) / distance_m() : glm::vec2(1, 0);
}

}  // namespace forestep::lab::duel
