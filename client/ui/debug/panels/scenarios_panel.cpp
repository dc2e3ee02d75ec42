#include <fmt/format.h>

#include <cmath>
#include <stdexcept>
#include <utility>

#include "client/ui/debug/corrections.hpp"
#include "client/ui/debug/ghosts.hpp"
#include "client/ui/debug/markers.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/scenarios.hpp"
#include "client/ui/debug/widgets.hpp"
#include "client/ui/hud/key_labels.hpp"
#include "shared/os/files.hpp"

namespace forestep::debug {
namespace {

/// "off" and "on", after the name of what is switched.
std::array<std::string, 2> switch_names(Remedy remedy) {
  constexpr std::array<std::string_view, 7> names{
      "correction", "correction", "stamps", "anticipation", "repeats", "predict walls", "compensation"};
  const std::string_view name = names[static_cast<std::size_t>(remedy)];
  return {fmt::format("{} off", name), fmt::format("{} on", name)};
}

void draw_term(std::string_view name, bool is_known, glm::vec2 metres, glm::vec4 colour = glm::vec4(1)) {
  const glm::vec2 rounded = glm::round(metres * 100.0F) / 100.0F + 0.0F;  // with no negative zero
  readout(name, is_known ? fmt::format("{:+.2f}, {:+.2f} m", rounded.x, rounded.y) : "not yet",
          is_known ? ui::to_imgui(colour) : ui::palette::muted);
}

void draw_lock_formula(const PanelContext& context, const ScenarioRun& run) {
  const bool is_known = run.lock().has_value();
  const presentation::SkillCorrection lock = run.lock().value_or(presentation::SkillCorrection{});
  heading(context, "Q = Q_start + D + B_render − B_logic");
  draw_term("Q_start", is_known, lock.start);
  draw_term("D", is_known, lock.displacement);
  draw_term("B_render", is_known, lock.blocked_render, render_colour);
  draw_term("B_logic", is_known, lock.blocked_logic, logic_colour);
  draw_term("Q", is_known, lock.corrected(), predicted_colour);
}

void draw_rollback_formula(const PanelContext& context, const ScenarioRun& run) {
  const bool is_known = run.rollback().has_value();
  const RollbackTerms terms = run.rollback().value_or(RollbackTerms{});
  heading(context, "e = L − Q_queued");
  draw_term("L", is_known, terms.logic, logic_colour);
  draw_term("Q_queued", is_known, terms.queued, record_colour);
  draw_term("e", is_known, terms.error, predicted_colour);
}

class ScenariosPanel final : public Panel {
 public:
  void update(PanelContext& context, bool /*is_open*/) override {
    // A pause of the window is not caught up on.
    constexpr Duration longest_step = std::chrono::milliseconds{200};
    const Time now = context.live.picture->time;
    const Duration dt = std::min(now - std::exchange(updated_at_, now), longest_step);
    if (context.pressed(platform::Action::quit)) chosen_.reset();
    if (std::exchange(restarts_, false) || (chosen_ && run(true).progress() >= 1)) start();
    if (!chosen_) return;

    for (auto& each : runs_) each->advance(std::chrono::round<Duration>(dt * speed_));
    const History& history = run(with_remedy_).history();
    context.shown = {
        &history.latest(),
        &history,
        &stage_->rules[with_remedy_ ? 1 : 0],
        names_,
        fmt::format("Scenario, {}. {}: leave", switch_names(scenario().remedy)[with_remedy_ ? 1 : 0],
                    context.key_labels(platform::Action::quit)),
        &scenario().link};
    context.holds_hero = true;
  }

  void decorate(const PanelContext& context, scene::Scene& scene, bool is_open) override {
    if (!chosen_ || context.shown.history != &run(with_remedy_).history()) return;
    if (is_open) add_correction_arrows(*context.shown.picture, *context.shown.history, scene);
    // Compensation changes what becomes of the rival.
    const Seat seat = scenario().remedy == Remedy::compensation ? Seat{1} : Seat{0};
    const scene::Figure* other = run(!with_remedy_).history().latest().figure_of(sim::hero_id(seat));
    if (!shows_other_ || other == nullptr) return;
    add_ghost(*other, ghost_colours[with_remedy_ ? 0 : 3],
              switch_names(scenario().remedy)[with_remedy_ ? 0 : 1], scene);
  }

  void draw(PanelContext& context) override {
    std::optional<std::size_t> clicked;
    std::size_t first = 0;
    for (const tuning::Mode mode : {tuning::Mode::classic, tuning::Mode::exact}) {
      std::vector<std::string_view> names;
      for (const Scenario& each : scenarios()) {
        if (each.mode() == mode) names.push_back(each.name);
      }
      const std::string title(tuning::name_of(mode));
      heading(context, title);
      const std::size_t lit = chosen_ >= first ? *chosen_ - first : names.size();
      if (const auto index = choice(title.c_str(), names, lit)) clicked = first + *index;
      first += names.size();
    }
    ImGui::Separator();
    if (chosen_) {
      draw_playing(context);
    } else {
      remark(context,
             "Each plays one error in place of the match, with its remedy off and on, on a round trip of 240 "
             "ms. The match goes on, and your hero stands still.");
      if (!failure_.empty()) remark(context, "Cannot play: " + failure_);
    }
    if (!clicked) return;
    chosen_ = clicked;
    restarts_ = true;
  }

 private:
  /// What a scenario is played on, with its remedy off and on. It outlasts the runs, which start over.
  struct Stage {
    explicit Stage(const Scenario& played) : scenario(played) {
      const content::Bundle map =
          content::gather_bundle(std::string(played.map), os::asset_directory(), os::read_file);
      bundles = {bundle_for(played, false, map), bundle_for(played, true, map)};
      rules = {content::parse_rules(bundles[0]), content::parse_rules(bundles[1])};
    }

    const Scenario& scenario;
    std::array<content::Bundle, 2> bundles;
    std::array<sim::Rules, 2> rules;
  };

  [[nodiscard]] const Scenario& scenario() const { return stage_->scenario; }
  [[nodiscard]] const ScenarioRun& run(bool with_remedy) const { return *runs_[with_remedy ? 1 : 0]; }

  void start() {
    if (!chosen_) return;
    try {
      const Scenario& chosen = scenarios()[*chosen_];
      if (!stage_ || &scenario() != &chosen) stage_ = std::make_unique<Stage>(chosen);
      for (std::size_t index = 0; index < runs_.size(); ++index)
        runs_[index] = std::make_unique<ScenarioRun>(chosen, index == 1, stage_->bundles[index]);
      failure_.clear();
    } catch (const std::runtime_error& fault) {
      failure_ = fault.what();
      chosen_.reset();
    }
  }

  void draw_playing(const PanelContext& context) {
    remark(context, scenario().what_to_watch);
    ImGui::ProgressBar(run(true).progress(), {-1, 4 * context.gui.scale()}, "");
    const std::array<std::string, 2> names = switch_names(scenario().remedy);
    if (const auto clicked =
            choice("remedy", std::array<std::string_view, 2>{names[0], names[1]}, with_remedy_ ? 1 : 0))
      with_remedy_ = *clicked == 1;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##speed", &speed_, 0.1F, 1, "Speed  %.2f",
                       ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput);
    ImGui::Checkbox("Show the other as a ghost", &shows_other_);

    if (scenario().mode() == tuning::Mode::classic) {
      draw_classic_terms(context);
    } else if (scenario().remedy == Remedy::compensation) {
      readout("The bolt, off and on", fmt::format("{} / {}", outcome(false), outcome(true)));
    } else {
      readout("Corrected, off and on", fmt::format("{:.0f} / {:.0f} cm", 100 * run(false).corrected_m(),
                                                   100 * run(true).corrected_m()));
      readout("Drag, off and on",
              fmt::format("{:.1f} / {:.1f} %", run(false).hero().drag_pct, run(true).hero().drag_pct));
    }
    if (ImGui::Button("Back to the match", {-1, 0})) chosen_.reset();
  }

  void draw_classic_terms(const PanelContext& context) const {
    (scenario().remedy == Remedy::skill_correction ? draw_lock_formula : draw_rollback_formula)(context,
                                                                                                run(true));
    if (!with_remedy_)
      remark(context, "Not applied: the error stays until the hero stops, and then it slides.");
    const float slide_off_cm = run(false).hero().last_slide_cm;
    readout("Slide, off and on", slide_off_cm == 0 ? "not yet"
                                                   : fmt::format("{:.0f} / {:.0f} cm", slide_off_cm,
                                                                 run(true).hero().last_slide_cm));
  }

  [[nodiscard]] std::string_view outcome(bool with_remedy) const {
    for (const view::Picture& picture : run(with_remedy).history().pictures()) {
      if (!picture.impacts.empty()) return picture.impacts.front().victim ? "hit" : "miss";
    }
    return "not yet";
  }

  std::vector<std::string> names_{"Hero", "Rival"};
  std::unique_ptr<Stage> stage_;
  std::array<std::unique_ptr<ScenarioRun>, 2> runs_;
  std::optional<std::size_t> chosen_;
  std::string failure_;
  Time updated_at_{0};
  float speed_ = 0.5F;
  bool restarts_ = false;  ///< not at once, since the picture being drawn belongs to the old run
  bool with_remedy_ = false;
  bool shows_other_ = true;
};

}  // namespace

std::unique_ptr<Panel> make_scenarios_panel() {
  return std::make_unique<ScenariosPanel>();
}

}  // namespace forestep::debug
