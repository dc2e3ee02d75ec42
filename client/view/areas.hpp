#pragma once

#include "client/view/anticipation.hpp"
#include "client/view/picture.hpp"

namespace forestep::view {

/// Shows the ground that skills are about to strike, the strikes, and where an enemy's wind-up is aimed.
class Areas {
 public:
  /// The viewpoint must outlive it, and may change.
  Areas(const sim::Rules& rules, const Viewpoint& viewpoint) : rules_(rules), viewpoint_(viewpoint) {}

  void frame_ran(const sim::World& world, const sim::FrameReport& report);

  /// Into a picture whose figures are in place.
  void draw(Picture& picture, const sim::World& world, const std::optional<Anticipation>& anticipation);

 private:
  /// Whose time an area is drawn in.
  enum class Clock { own_shot, incoming, others };

  [[nodiscard]] Clock clock_of(const sim::Blast& blast, const Picture& picture) const;
  [[nodiscard]] bool sees(const sim::Blast& blast, const sim::World& world) const;
  [[nodiscard]] scene::Zone zone_of(const sim::Blast& blast, const Picture& picture) const;
  [[nodiscard]] bool was_anticipated(const sim::Blast& blast) const;
  void draw_area(sim::Area area, Picture& picture, const std::optional<Anticipation>& anticipation);
  void strike(const sim::Blast& blast, Picture& picture,
              const std::optional<Anticipation>& anticipation) const;
  void add_aims(const sim::Hero& enemy, Picture& picture) const;

  const sim::Rules& rules_;
  const Viewpoint& viewpoint_;
  std::vector<sim::Blast> tested_;       ///< since the last picture
  std::vector<sim::Blast> pending_;      ///< confirmed, and not yet due
  std::vector<sim::Blast> anticipated_;  ///< shown before the logic had them
};

}  // namespace forestep::view
