#include "client/ui/debug/scenarios.hpp"

#include <algorithm>
#include <array>

#include "client/input/script_text.hpp"

namespace forestep::debug {
namespace {

/// Not shown: the clocks settle and the rival takes its place.
constexpr Duration scenario_warm_up = std::chrono::milliseconds{2800};

/// Less comes of sending in a picture, not at the script's very moment.
constexpr float least_error_shown_m = 0.02F;

constexpr std::string_view zigzag =
    "3000 move 1 1\n3366.7 move 1 -1\n3733.3 move 1 1\n4100 move 1 -1\n4466.7 move 1 1\n4833.3 move 1 -1\n"
    "5200 move 1 0\n6000 stop";

// Events are whole frames apart, but for those of the zigzag.
const std::array<Scenario, 9> scenario_table{{
    {"Skill lock",
     "The hero dashes, and the stick turns north meanwhile. The picture learns of the lock a round trip "
     "late, "
     "so it blocks another stretch of input than the logic did.",
     Remedy::skill_correction, "3000 move 1 0\n3600 cast 2 1 0\n3933.3 move 0 1\n5200 stop"},
    {"Frame timing",
     "Each leg of the zigzag lasts five and a half frames. The logic walks whole frames, five one way and "
     "six "
     "the other, so Q drifts off the logic's trail.",
     Remedy::rollback_correction, zigzag},
    {"Lost command",
     "A short step north is sent only once, and lost on the way up. The picture takes it, and the logic "
     "walks "
     "straight on.",
     Remedy::rollback_correction, "3000 move 1 0\n3600 move 0 1\n3800 move 1 0\n5000 stop", "",
     std::chrono::milliseconds{3600}},
    {"Stun",
     "A rival's bolt stuns the hero, and the stick turns north meanwhile. Nobody could foresee it, so the "
     "picture has walked on for a round trip.",
     Remedy::skill_correction, "3000 move 1 0\n4400 move 0 1\n6200 stop",
     "500 move 2 -1\n2167 stop\n3500 cast 3 -1 0"},
    {"Stamps",
     "The hero zigzags. Without stamps each turn acts at the start of a frame, and Q is corrected for it. "
     "With them the logic turns at the very moment that the picture did.",
     Remedy::timed_commands, zigzag},
    {"Own cast",
     "The hero dashes. Unless the cast is anticipated, it walks on for a round trip before the dash begins, "
     "and Q is corrected afterwards. Anticipated, it dashes at once.",
     Remedy::anticipate_casts, "3000 move 1 0\n3600 cast 2 1 0\n3933.3 move 0 1\n5200 stop"},
    {"Loss",
     "The hero zigzags, and a third of what it sends is lost. Sent once, some turns never arrive. With "
     "repeats, and a margin that gives them time, all do.",
     Remedy::repeats_and_margin,
     zigzag,
     "",
     std::nullopt,
     "field",
     {{.delay_ms = 120, .loss_pct = 33}, {.delay_ms = 120}}},
    {"Wall",
     "The hero runs into a wall. Unless walls are predicted, it is drawn inside it, and every frame pulls Q "
     "back. Predicted, it stops at the wall.",
     Remedy::predict_walls, "500 move 1 0\n2000 stop\n3000 move 0 1\n5200 stop", "", std::nullopt, "yard"},
    {"Shot",
     "The hero leads a runner just as it would offline. Without compensation the bolt leaves a view delay V "
     "late, and passes behind. With it the logic makes up for C of that, and the bolt hits.",
     Remedy::compensation, "3350 cast 3 1 0\n5200 stop",
     "500 move 4 -6.5\n2408 stop\n3000 move 0 1\n4800 stop"},
}};

tuning::Tuning tuning_for(const Scenario& scenario, bool with_remedy) {
  const auto unless_off = [&](Remedy remedy) { return with_remedy || scenario.remedy != remedy; };
  tuning::Tuning values{.link = scenario.link};
  if (scenario.mode() == tuning::Mode::classic) {
    values.own.skill_correction = with_remedy && scenario.remedy == Remedy::skill_correction;
    values.own.rollback_correction = with_remedy && scenario.remedy == Remedy::rollback_correction;
  }
  values.own.timed_commands = unless_off(Remedy::timed_commands);
  values.own.anticipate_casts = unless_off(Remedy::anticipate_casts);
  values.own.predict_walls = unless_off(Remedy::predict_walls);
  values.clock.adaptive_margin = unless_off(Remedy::repeats_and_margin);
  values.repeat_commands = unless_off(Remedy::repeats_and_margin) && !scenario.loss_at;
  return values;
}

}  // namespace

std::span<const Scenario> scenarios() {
  return scenario_table;
}

content::Bundle bundle_for(const Scenario& scenario, bool with_remedy, content::Bundle map) {
  if (scenario.remedy == Remedy::compensation && !with_remedy) map.max_compensation_ms = 0;
  return map;
}

ScenarioRun::ScenarioRun(const Scenario& scenario, bool with_remedy, const content::Bundle& bundle)
    : scenario_(scenario) {
  constexpr Duration time_to_settle = std::chrono::milliseconds{1200};
  const input::Script script = input::parse_script(scenario.script, scenario.name);
  ends_at_ = script.back().time + time_to_settle;

  std::vector<sandbox::PlayerSetup> players{
      {.choices = {.mode = scenario.mode(), .tuning = tuning_for(scenario, with_remedy), .all_modes = false},
       .input = sandbox::playing(script),
       .on_picture = [this](const view::Picture& picture) { take(picture); }}};
  if (!scenario.rival_script.empty())
    players.push_back({.input = sandbox::playing(input::parse_script(scenario.rival_script, scenario.name))});

  sandbox_ = std::make_unique<sandbox::Sandbox>(bundle, 1, std::move(players));
  advance(scenario_warm_up);
  sandbox_->player(0).setup.pictures_per_second = pictures_per_second;
}

float ScenarioRun::progress() const {
  return std::clamp(presentation::in_seconds(history_.latest().age - scenario_warm_up) /
                        presentation::in_seconds(ends_at_ - scenario_warm_up),
                    0.0F, 1.0F);
}

void ScenarioRun::take(const view::Picture& picture) {
  if (!history_.empty()) read_terms(history_.latest(), picture);
  history_.add(picture);
  for (const presentation::Correction& correction : picture.own.active().shown.corrections)
    corrected_m_ += glm::length(correction.shift);
  if (!sandbox_ || !scenario_.loss_at) return;
  const bool is_down = std::chrono::abs(picture.age - *scenario_.loss_at) < std::chrono::milliseconds{20};
  sandbox_->player(0).game.choices.tuning.link.up.loss_pct = is_down ? 100 : 0;
}

void ScenarioRun::read_terms(const view::Picture& before, const view::Picture& picture) {
  const view::ModePicture& was = before.own.active();
  const view::ModePicture& now = picture.own.active();
  if (now.lock) lock_ = now.lock;
  if (now.shown.corrections.empty()) return;
  const presentation::Correction& correction = now.shown.corrections.front();

  if (const std::size_t ended = picture.outcomes.size();
      !now.lock && ended > 0 && ended <= was.rollback_records.size()) {
    const glm::vec2 queued = was.rollback_records[ended - 1];
    if (glm::length(correction.shift) >= least_error_shown_m)
      rollback_ = {queued + glm::vec2(correction.shift), queued, correction.shift};
  }
}

}  // namespace forestep::debug
