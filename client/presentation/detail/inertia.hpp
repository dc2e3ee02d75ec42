#pragma once

#include <deque>
#include <optional>

#include "../pose.hpp"

namespace forestep::presentation::detail {

/// `classic` for a craft that coasts, accelerates or has a turning circle. A mistimed command then does not
/// leave its error at once, but bit by bit, also after a release. So Q is corrected in every frame, and not
/// once for each command: it is L plus the way that Q itself has come since the moment that L stands for.
class Inertia {
 public:
  /// Its errors build up slowly, and many cancel if R is in no hurry. So R takes this many times as long.
  static constexpr float slower_blend = 3;

  /// Finds out, by trying it, whether the way from this pose depends on its velocity or its rotation.
  void probe(const Ground& ground, Pose pose, glm::vec2 stick, float speed);

  /// Each of Q's own steps.
  void add_step(glm::vec2 step, Seconds dt);

  /// When a confirmed command was sent, less when it ran.
  void add_gap(Seconds gap);

  /// Until L has come to this moment, the way so far says nothing: a lock or a blink has broken it.
  void restart();

  [[nodiscard]] bool applies() const { return coasts_ || steers_; }
  [[nodiscard]] bool steers() const { return steers_; }

  /// How far Q should be ahead of an L of that time, on the match's clock; nothing if that is not known.
  [[nodiscard]] std::optional<glm::vec2> lead_over(Seconds logic_time) const;

 private:
  struct Travelled {
    Seconds at{0};
    glm::dvec2 way{0};
  };

  std::deque<Travelled> travelled_{Travelled{}};
  Seconds usual_gap_{0};
  int gaps_ = 0;
  bool coasts_ = false;
  bool steers_ = false;
};

}  // namespace forestep::presentation::detail
