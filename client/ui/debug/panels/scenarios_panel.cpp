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

constexpr std::array<std::string_view, 2> remedy_names{"correction off", "correction on"};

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
    context.shown = {&history.latest(),
                     &history,
                     &field_->rules,
                     field_->names,
                     fmt::format("Scenario, {}. {}: leave", remedy_names[with_remedy_ ? 1 : 0],
                                 context.key_labels(platform::Action::quit)),
                     &scenario_link};
    context.holds_hero = true;
  }

  void decorate(const PanelContext& context, scene::Scene& scene, bool is_open) override {
    if (!chosen_ || context.shown.history != &run(with_remedy_).history()) return;
    if (is_open && with_remedy_) add_correction_arrows(*context.shown.picture, *context.shown.history, scene);
    if (!shows_other_) return;
    add_ghost(run(!with_remedy_).hero().figure, ghost_colours[with_remedy_ ? 0 : 3],
              std::string(remedy_names[with_remedy_ ? 0 : 1]), scene);
  }

  void draw(PanelContext& context) override {
    std::vector<std::string_view> names;
    for (const Scenario& scenario : scenarios()) names.push_back(scenario.name);
    const auto clicked = choice("scenario", names, chosen_.value_or(names.size()));
    if (chosen_) {
      draw_playing(context, scenarios()[*chosen_]);
    } else {
      remark(context,
             "Each plays one of classic's errors in place of the match, on a round trip of 240 ms. The match "
             "goes on, and your hero stands still.");
      if (!failure_.empty()) remark(context, "Cannot play: " + failure_);
    }
    if (!clicked) return;
    chosen_ = clicked;
    restarts_ = true;
  }

 private:
  struct Field {
    content::Bundle bundle = content::gather_bundle("field", os::asset_directory(), os::read_file);
    sim::Rules rules = content::parse_rules(bundle);
    std::vector<std::string> names{"Hero", "Rival"};
  };

  [[nodiscard]] const ScenarioRun& run(bool with_remedy) const { return *runs_[with_remedy ? 1 : 0]; }

  void start() {
    if (!chosen_) return;
    try {
      if (!field_) field_ = std::make_unique<Field>();
      for (std::size_t index = 0; index < runs_.size(); ++index)
        runs_[index] = std::make_unique<ScenarioRun>(scenarios()[*chosen_], index == 1, field_->bundle);
      failure_.clear();
    } catch (const std::runtime_error& fault) {
      failure_ = fault.what();
      chosen_.reset();
    }
  }

  void draw_playing(const PanelContext& context, const Scenario& scenario) {
    remark(context, scenario.what_to_watch);
    ImGui::ProgressBar(run(true).progress(), {-1, 4 * context.gui.scale()}, "");
    if (const auto clicked = choice("remedy", remedy_names, with_remedy_ ? 1 : 0))
      with_remedy_ = *clicked == 1;
    ImGui::SetNextItemWidth(-1);
    ImGui::SliderFloat("##speed", &speed_, 0.1F, 1, "Speed  %.2f",
                       ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput);
    ImGui::Checkbox("Show the other as a ghost", &shows_other_);

    (scenario.remedy == Remedy::skill_correction ? draw_lock_formula : draw_rollback_formula)(context,
                                                                                              run(true));
    if (!with_remedy_)
      remark(context, "Not applied: the error stays until the hero stops, and then it slides.");
    const float slide_off_cm = run(false).hero().last_slide_cm;
    readout("Slide, off and on", slide_off_cm == 0 ? "not yet"
                                                   : fmt::format("{:.0f} / {:.0f} cm", slide_off_cm,
                                                                 run(true).hero().last_slide_cm));
    if (ImGui::Button("Back to the match", {-1, 0})) chosen_.reset();
  }

  std::unique_ptr<Field> field_;
  std::array<std::unique_ptr<ScenarioRun>, remedy_names.size()> runs_;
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
