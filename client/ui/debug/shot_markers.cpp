#include "client/ui/debug/shot_markers.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "client/view/adapters.hpp"

namespace forestep::debug {
namespace {

struct ViewStyle {
  std::string_view name;
  std::string_view verb;
  ShotView Shot::Victim::*view;
  scene::MarkShape shape;
  glm::vec4 colour;
  float size;      ///< of its mark, in bodies
  float width_px;  ///< each narrower than the last, so that all show where they run together
};

constexpr std::array<ViewStyle, 3> view_styles{{
    {"shooter", "saw", &Shot::Victim::shooter, scene::MarkShape::ring, {0.35F, 1.0F, 0.92F, 1}, 2.3F, 11},
    {"logic", "tested", &Shot::Victim::logic, scene::MarkShape::diamond, logic_colour, 2, 6.5F},
    {"victim", "saw", &Shot::Victim::own, scene::MarkShape::box, {1.0F, 0.36F, 0.62F, 1}, 0.9F, 2.5F},
}};

std::string_view outcome_of(const ShotView& seen) {
  return seen.hits ? "hit" : "miss";
}

std::vector<glm::vec3> outline_of(const sim::Blast& blast) {
  constexpr int sides = 48;
  const glm::vec3 centre(view::to_glm(blast.position), 0);
  const float arc = view::to_radians(blast.arc_steps);
  std::vector<glm::vec3> points;
  for (int corner = 0; corner <= sides; ++corner) {
    const float angle =
        view::to_radians(blast.direction.steps) + arc * (static_cast<float>(corner) / sides - 0.5F);
    points.push_back(centre + view::to_float(blast.radius) * glm::vec3(std::cos(angle), std::sin(angle), 0));
  }
  if (blast.arc_steps < Angle::per_turn) points.insert(points.end(), {centre, points.front()});
  return points;
}

/// On the ground, as far as it had come at that time.
std::vector<glm::vec3> path_of(const sim::Missile& missile, Ticks until) {
  const float height = view::to_float(missile.height);
  return {{view::to_glm(missile.flight.from), height}, {view::to_glm(missile.flight.at(until)), height}};
}

void add_shot(const Shot& shot, bool has_labels, const sim::Rules& rules, scene::Scene& scene) {
  constexpr float fade_s = 0.5F;
  const float opacity =
      std::min(has_labels ? 1 : 0.45F, presentation::in_seconds(shots_linger - shot.ago) / fade_s);
  if (!shot.victim) {
    scene.strokes.push_back(
        {shot.missile ? path_of(*shot.missile, shot.missile->flight.end) : outline_of(*shot.blast),
         {glm::vec3(logic_colour), opacity},
         3});
    return;
  }
  const Shot::Victim& victim = *shot.victim;
  for (const ViewStyle& style : view_styles) {
    const ShotView& seen = victim.*style.view;
    const glm::vec4 colour(glm::vec3(style.colour), opacity);
    scene.strokes.push_back({shot.missile ? path_of(*shot.missile, std::chrono::round<Ticks>(seen.time))
                                          : outline_of(*shot.blast),
                             colour, style.width_px * 0.7F});
    if (shot.missile) {
      scene.marks.push_back({scene::MarkShape::ring, scene.strokes.back().points.back(), colour,
                             view::to_float(shot.missile->radius(rules))});
    }
    scene.strokes.push_back({{seen.victim_at_first, seen.victim}, colour, style.width_px});
    scene.marks.push_back({style.shape, seen.victim_at_first, colour, victim.radius * style.size / 4});
    scene.marks.push_back({style.shape, seen.victim, colour, victim.radius * style.size});
    if (!has_labels) continue;
    // Toward the middle of the screen. Labels at one place are stacked.
    const glm::vec3 beside(victim.logic.victim.x > scene.focus.x ? -2 : 2, -1.7F, 0);
    scene.labels.push_back(
        {fmt::format("{}: {}", style.name, outcome_of(seen)), victim.logic.victim + beside, colour});
  }
  if (victim.offline)
    scene.marks.push_back({scene::MarkShape::cross, *victim.offline, {1, 1, 1, opacity}, victim.radius});
}

}  // namespace

void add_shot_markers(std::span<const Shot> shots, const sim::Rules& rules, scene::Scene& scene) {
  for (const Shot& shot : shots) add_shot(shot, &shot == &shots.front(), rules, scene);
}

std::vector<LegendRow> legend_of(const Shot& shot, const sim::Rules& rules) {
  const auto in_ms = [](presentation::Seconds span) { return presentation::Milliseconds(span).count(); };
  const sim::Origin& origin = shot.origin;
  const std::string sent =
      origin.view_delay == Ticks{0} ? "no V sent" : fmt::format("V {:.0f} ms", in_ms(origin.view_delay));
  std::vector<LegendRow> rows{{fmt::format("{}:  {},  C {:.0f} ms", origin.skill(rules).name, sent,
                                           in_ms(origin.compensation(rules)))}};
  if (!shot.victim) {
    rows.push_back({"logic tested: nobody near", scene::MarkShape::diamond, logic_colour});
    return rows;
  }
  const Shot::Victim& victim = *shot.victim;
  for (const ViewStyle& style : view_styles) {
    const ShotView& seen = victim.*style.view;
    rows.push_back({fmt::format("{} {}{}: {}", style.name, style.verb, seen.is_reconstructed ? "*" : "",
                                outcome_of(seen)),
                    style.shape, style.colour});
  }
  if (const auto time = victim.time_to_dodge)
    rows.back().text +=
        time->count() > 0 ? fmt::format(", {:.0f} ms to dodge", in_ms(*time)) : ", no time to dodge";
  if (victim.offline) rows.push_back({"the victim, had it been offline", scene::MarkShape::cross});
  rows.push_back({"* reconstructed from the shot's times", std::nullopt, {0.7F, 0.74F, 0.8F, 1}});
  return rows;
}

}  // namespace forestep::debug
