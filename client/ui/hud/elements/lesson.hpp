#pragma once

#include <bitset>
#include <optional>
#include <string>

#include "client/ui/canvas.hpp"
#include "client/ui/hud/elements/hero_panel.hpp"
#include "client/ui/hud/key_labels.hpp"
#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// The guide of a first practice: one task at a time, each of which ends when the player has done it.
class Lesson {
 public:
  enum class Step { move, learn, buy, attack, cast, spell, tower, recall, finish, over };
  /// For so long a step shows as done.
  static constexpr Duration praise_time = std::chrono::milliseconds{1200};

  struct Prompt {
    std::string title;
    std::string text;
  };

  /// Once for each picture.
  void follow(const MatchState& state);
  void skip() { step_ = Step::over; }

  [[nodiscard]] Step step() const { return step_; }
  [[nodiscard]] Prompt prompt(const MatchState& state, const KeyLabels& key_labels) const;
  /// Where on the map the step is done.
  [[nodiscard]] std::optional<glm::vec2> place(const MatchState& state) const;

  void decorate(const MatchState& state, scene::Scene& scene) const;
  /// The card, from `corner` down, and the arrow to the place or the button. Returns the card's bottom.
  float draw(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
             const KeyLabels& key_labels, glm::vec2 corner);

 private:
  /// Where fingers need other words.
  [[nodiscard]] std::optional<Prompt> touch_prompt() const;
  void note_deeds(const MatchState& state);
  void draw_pointer(const Canvas& canvas, const render::Camera& camera, const MatchState& state) const;

  Step step_ = Step::move;
  std::optional<Time> done_at_;
  std::bitset<static_cast<std::size_t>(Step::over) + 1> done_;  ///< by step
  bool was_recalling_ = false;
  std::optional<Time> begun_at_;
};

}  // namespace forestep::ui
