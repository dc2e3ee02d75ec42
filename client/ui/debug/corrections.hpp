#pragma once

#include <array>

#include "client/ui/debug/history.hpp"

namespace forestep::debug {

/// In the order of presentation::Cause.
inline constexpr std::array<glm::vec4, tuning::cause_names.size()> cause_colours{{{0.45F, 1.0F, 0.88F, 1},
                                                                                  {1.0F, 0.45F, 0.40F, 1},
                                                                                  {0.82F, 0.62F, 1.0F, 1},
                                                                                  {1.0F, 0.75F, 0.45F, 1},
                                                                                  {1.0F, 0.55F, 0.85F, 1},
                                                                                  {0.45F, 0.70F, 1.0F, 1},
                                                                                  {0.75F, 1.0F, 0.40F, 1},
                                                                                  {1.0F, 0.95F, 0.45F, 1},
                                                                                  {0.75F, 0.75F, 0.75F, 1},
                                                                                  {1, 1, 1, 1}}};

struct PastCorrection {
  presentation::Correction correction;
  Duration ago{0};

  [[nodiscard]] float size_cm() const { return 100 * glm::length(correction.shift); }
  [[nodiscard]] glm::vec4 colour() const { return cause_colours[static_cast<std::size_t>(correction.cause)]; }
};

/// Those of the active mode, newest first.
std::vector<PastCorrection> corrections_before(Time end, Duration length, const History& history);

/// An arrow for each correction of the last few seconds. Only the newest have labels.
void add_correction_arrows(const view::Picture& picture, const History& history, scene::Scene& scene);

struct CorrectionTotals {
  struct Total {
    int count = 0;
    float metres = 0;
  };

  void add(const view::Picture& picture);

  std::array<Total, tuning::cause_names.size()> by_cause;
};

}  // namespace forestep::debug
