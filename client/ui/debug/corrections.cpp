#include "client/ui/debug/corrections.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace forestep::debug {

std::vector<PastCorrection> corrections_before(Time end, Duration length, const History& history) {
  std::vector<PastCorrection> found;
  for (const view::Picture& picture : history.before(end, length)) {
    for (const presentation::Correction& correction : picture.own.active().shown.corrections)
      found.push_back({correction, end - picture.time});
  }
  std::ranges::reverse(found);
  return found;
}

void add_correction_arrows(const view::Picture& picture, const History& history, scene::Scene& scene) {
  constexpr Duration linger = std::chrono::seconds{3};
  int labels_left = 3;
  for (const PastCorrection& past : corrections_before(picture.time, linger, history)) {
    const auto& [cause, from, shift] = past.correction;
    const glm::vec4 colour(glm::vec3(past.colour()),
                           std::min(1.0F, presentation::in_seconds(linger - past.ago)));
    scene.strokes.push_back({{from, from + shift}, colour, 4, true});
    scene.marks.push_back({scene::MarkShape::ring, from, colour, 0.08F});
    if (labels_left-- <= 0) continue;
    scene.labels.push_back({fmt::format("{:.1f} cm, {}", past.size_cm(), tuning::name_of(cause)),
                            from - glm::vec3(0, 0.9F, 0), colour});
  }
}

void CorrectionTotals::add(const view::Picture& picture) {
  for (const presentation::Correction& correction : picture.own.active().shown.corrections) {
    Total& total = by_cause[static_cast<std::size_t>(correction.cause)];
    ++total.count;
    total.metres += glm::length(correction.shift);
  }
}

}  // namespace forestep::debug
