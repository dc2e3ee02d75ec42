#pragma once

// Short matches in virtual time. Each provokes one error, and plays with its remedy off or on.

#include <span>

#include "client/sandbox/sandbox.hpp"
#include "client/ui/debug/history.hpp"

namespace forestep::debug {

enum class Remedy {
  // Of `classic`:
  skill_correction,
  rollback_correction,
  // Of `exact`:
  timed_commands,
  anticipate_casts,
  repeats_and_margin,
  predict_walls,
  compensation
};

/// Slow, so that the errors are large, and steady, so that each has one cause.
inline const net::LinkSettings scenario_link{{.delay_ms = 120}, {.delay_ms = 120}};

struct Scenario {
  std::string_view name;
  std::string_view what_to_watch;
  Remedy remedy = Remedy::skill_correction;
  std::string_view script;  ///< the scenario ends a little after its last event
  std::string_view rival_script;
  std::optional<Duration> loss_at;  ///< what is sent at this moment never arrives
  std::string_view map = "field";
  net::LinkSettings link = scenario_link;

  [[nodiscard]] tuning::Mode mode() const {
    return remedy <= Remedy::rollback_correction ? tuning::Mode::classic : tuning::Mode::exact;
  }
};

/// Those of `classic` come first.
std::span<const Scenario> scenarios();

/// The scenario's map as its match is set up: compensation is the host's choice, and not a client's.
content::Bundle bundle_for(const Scenario& scenario, bool with_remedy, content::Bundle map);

/// e = L − Q_queued
struct RollbackTerms {
  glm::vec2 logic{0};
  glm::vec2 queued{0};
  glm::vec2 error{0};
};

/// One playing of a scenario. `classic` has its one correction or neither; `exact` has all its other
/// remedies.
class ScenarioRun {
 public:
  static constexpr double pictures_per_second = 600;  ///< still smooth at a tenth of the speed

  ScenarioRun(const Scenario& scenario, bool with_remedy, const content::Bundle& bundle);
  ScenarioRun(const ScenarioRun&) = delete;
  ScenarioRun& operator=(const ScenarioRun&) = delete;

  void advance(Duration duration) { sandbox_->run_for(duration); }

  [[nodiscard]] float progress() const;  ///< from 0 to 1
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const view::ModePicture& hero() const { return history_.latest().own.active(); }

  /// All that Q has been corrected by.
  [[nodiscard]] float corrected_m() const { return corrected_m_; }

  /// The terms of the lock that is on, or of the last one.
  [[nodiscard]] const std::optional<presentation::SkillCorrection>& lock() const { return lock_; }

  /// The terms of the last rollback correction that could be seen.
  [[nodiscard]] const std::optional<RollbackTerms>& rollback() const { return rollback_; }

 private:
  void take(const view::Picture& picture);
  void read_terms(const view::Picture& before, const view::Picture& picture);

  const Scenario& scenario_;
  Duration ends_at_{0};
  History history_;
  float corrected_m_ = 0;
  std::optional<presentation::SkillCorrection> lock_;
  std::optional<RollbackTerms> rollback_;
  std::unique_ptr<sandbox::Sandbox> sandbox_;
};

}  // namespace forestep::debug
