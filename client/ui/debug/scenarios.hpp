#pragma once

// Short matches that each provoke one error of `classic`, in virtual time.

#include <span>

#include "client/sandbox/sandbox.hpp"
#include "client/ui/debug/history.hpp"

namespace forestep::debug {

enum class Remedy { skill_correction, rollback_correction };

struct Scenario {
  std::string_view name;
  std::string_view what_to_watch;
  Remedy remedy = Remedy::skill_correction;
  std::string_view script;  ///< the scenario ends a little after its last event
  std::string_view rival_script;
  std::optional<Duration> loss_at;  ///< what is sent at this moment never arrives
};

std::span<const Scenario> scenarios();

/// The same for all: slow, so that the errors are large, and steady, so that each has one cause.
inline constexpr net::LinkSettings scenario_link{{.delay_ms = 120}, {.delay_ms = 120}};

/// e = L − Q_queued
struct RollbackTerms {
  glm::vec2 logic{0};
  glm::vec2 queued{0};
  glm::vec2 error{0};
};

/// One playing of a scenario on `field`: with its remedy, or with neither correction.
class ScenarioRun {
 public:
  static constexpr double pictures_per_second = 600;  ///< still smooth at a tenth of the speed

  ScenarioRun(const Scenario& scenario, bool with_remedy, const content::Bundle& field);
  ScenarioRun(const ScenarioRun&) = delete;
  ScenarioRun& operator=(const ScenarioRun&) = delete;

  void advance(Duration duration) { sandbox_->run_for(duration); }

  [[nodiscard]] float progress() const;  ///< from 0 to 1
  [[nodiscard]] const History& history() const { return history_; }
  [[nodiscard]] const view::ModePicture& hero() const { return history_.latest().own.active(); }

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
  std::optional<presentation::SkillCorrection> lock_;
  std::optional<RollbackTerms> rollback_;
  std::unique_ptr<sandbox::Sandbox> sandbox_;
};

}  // namespace forestep::debug
