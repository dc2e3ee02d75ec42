#pragma once

// What the marksman and the duellists have in common. They know nothing but their own pictures.

#include <deque>

#include "client/sandbox/sandbox.hpp"
#include "tools/lab/common/experiment.hpp"
#include "tools/lab/duel/weapon.hpp"

namespace forestep::lab::duel {

struct Side {
  NamedLink link;
  std::optional<Duration> claimed_view_delay;  ///< a liar sends this with every cast

  /// A cheat holds its moves back for this long, and sends them with their true stamps. One that rewrites
  /// them sends what it wishes by then that it had done, casts too.
  Duration holds_back{0};
  bool rewrites = false;

  [[nodiscard]] std::string name() const;
};

/// Its `input` and `on_picture` are left to the caller.
sandbox::PlayerSetup setup_of(const Side& side, const tuning::Tuning& tuning);

/// Evenly spread.
float random_between(Random& random, float least, float most);

/// The moment of the match in which a picture shows its own hero.
inline Seconds own_time_of(const view::Picture& picture) {
  return picture.shown_time + picture.view_delay;
}

/// Follows both heroes from picture to picture, and aims.
class Eyes {
 public:
  Eyes(const Weapon& weapon, const Side& side) : weapon_(weapon), side_(side) {}

  void see(const view::Picture& picture);

  /// Led as one would offline. A liar knows how far ahead its lie puts the shot.
  [[nodiscard]] protocol::Order shot() const;

  [[nodiscard]] float distance_m() const { return glm::distance(own.position, enemy.position); }

  /// Of length 1.
  [[nodiscard]] glm::vec2 toward_enemy() const;

  Motion own;
  Motion enemy;

 private:
  const Weapon& weapon_;
  const Side& side_;
  std::deque<glm::vec2> enemy_places_;
  Seconds ahead_{0};
};

}  // namespace forestep::lab::duel
