#pragma once

#include "client/presentation/baselines.hpp"
#include "client/presentation/classic_prediction.hpp"
#include "client/presentation/feel_meter.hpp"
#include "client/view/mover_rule.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {

constexpr bool stamps_commands(tuning::Mode mode, const presentation::OwnTuning& tuning) {
  return mode == tuning::Mode::exact && tuning.timed_commands;
}

/// Feeds the player's commands and the logic's frames to each way of showing the own hero.
class OwnHero {
 public:
  /// With `all_modes`, every mode runs in every picture, so that they can be compared and switched between.
  OwnHero(const sim::Hero& hero, const sim::Rules& rules, bool all_modes);
  OwnHero(const OwnHero&) = delete;
  OwnHero& operator=(const OwnHero&) = delete;

  /// `acts_at` is its stamp, or what its stamp would have been.
  void sent(const session::SentCommand& command, Ticks acts_at);
  void frame_ran(const sim::World& world, const sim::FrameReport& report);
  OwnHeroPicture draw(const sim::World& world, tuning::Mode mode, Duration dt, Time acting_time,
                      const presentation::OwnTuning& tuning);

  void continue_from(const OwnHeroPicture& last);
  void reset_meters();

  /// The hero after all that has been sent. Null if `exact` does not run.
  [[nodiscard]] const MoverRule::State* predicted() const {
    return exact_.state().mover.now >= confirmed_.mover.now ? &exact_.state() : nullptr;
  }

 private:
  using Exact = presentation::ExactPrediction<MoverRule>;

  struct ModeState {
    presentation::FeelMeter meter;
    std::optional<ModePicture> last;
  };

  [[nodiscard]] bool is_obstructed(const sim::Mover& mover,
                                   std::span<const sim::Obstacle> stood_before) const;
  ModePicture draw_mode(const sim::World& world, tuning::Mode mode, const presentation::PictureInput& input,
                        Time acting_time, const presentation::OwnTuning& tuning);
  [[nodiscard]] float moved_by_game_m(tuning::Mode mode, const ModePicture& picture, const ModePicture& last,
                                      presentation::Seconds dt) const;
  void limit_and_measure(tuning::Mode mode, ModePicture& picture, glm::vec2 stick_before,
                         presentation::Seconds dt);
  void describe_casts(OwnHeroPicture& picture, Time acting_time) const;

  const sim::Rules& rules_;
  const sim::UnitRules& type_;
  Seat seat_;
  sim::Team team_;
  bool all_modes_;
  std::vector<sim::Obstacle> bodies_;  ///< as they stood in the last frame
  TerrainGround ground_;
  sim::Terrain no_terrain_;  ///< for `exact` with its walls switched off
  MoverRule::State confirmed_;
  presentation::LogicFrame logic_;

  presentation::NoPrediction off_;
  presentation::ThresholdPrediction threshold_;
  presentation::ClassicPrediction classic_;
  Exact exact_;
  std::array<ModeState, tuning::mode_names.size()> modes_;

  bool is_stamped_ = false;
  std::optional<glm::vec3> shown_prediction_;  ///< Q of the last picture
  glm::vec2 stick_{0};
  std::vector<presentation::StickChange> stick_changes_;
  std::vector<Exact::Sent> commands_;
  std::vector<presentation::LogicFrame> frames_;
};

}  // namespace forestep::view
