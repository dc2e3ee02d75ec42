#include <fmt/format.h>

#include "client/ui/debug/markers.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/widgets.hpp"

namespace forestep::debug {
namespace {

constexpr std::array<std::string_view, tuning::mode_names.size()> mode_summaries{
    "R follows the logic, so every move waits for the round trip.",
    "R obeys the stick, and is pulled back when it strays too far from L.",
    "R blends toward Q, and Q is corrected once the logic reveals an error.",
    "Q runs the game's own rule through the commands still on their way."};

void draw_mode_choice(PanelContext& context) {
  view::Choices& choices = context.choices;
  const auto mode = static_cast<std::size_t>(choices.mode);
  if (const auto clicked = choice("mode", tuning::mode_names, mode))
    choices.mode = static_cast<tuning::Mode>(*clicked);
  remark(context, mode_summaries[mode]);

  const std::vector<tuning::Parameter> parameters = tuning::parameters_of(choices.tuning);
  const auto offer = [&](std::string_view key, std::string_view label) {
    parameter_widget(parameter_named(parameters, tuning::name_of(choices.mode), key), label);
  };
  if (choices.mode == tuning::Mode::threshold) {
    offer("distance_m", "Threshold, m");
  } else if (choices.mode == tuning::Mode::classic) {
    offer("skill_correction", "Skill-state correction");
    offer("rollback_correction", "Rollback correction");
  } else if (choices.mode == tuning::Mode::exact) {
    offer("timed_commands", "Timed commands");
    offer("anticipate_casts", "Anticipate own casts");
    offer("adaptive_margin", "Margin follows the link");
    offer("predict_walls", "Predict walls");
  }
}

void draw_offsets(PanelContext& context) {
  graph(context, {"Latency offset  |Q − L|", "cm", logic_colour, 100, [](const view::Picture& picture) {
                    return 100 * glm::distance(picture.own.active().shown.predicted, picture.own.logic);
                  }});
  tooltip("Commands still on their way. It goes away by itself, and is never corrected.");
  graph(context, {"Prediction offset  |R − Q|", "cm", predicted_colour, 10, [](const view::Picture& picture) {
                    const presentation::OwnPicture& shown = picture.own.active().shown;
                    return 100 * glm::distance(shown.render.position, shown.predicted);
                  }});
  tooltip("The error that the blend has yet to remove.");

  const view::ModePicture& active = context.shown.picture->own.active();
  readout("Drag", fmt::format("{:.1f} %", active.drag_pct));
  tooltip("Motion that the player did not ask for, as a share of the distance walked.");
  readout("Slide, last and p95",
          fmt::format("{:.1f} / {:.1f} cm", active.last_slide_cm, active.slide_p95_cm));
  tooltip("How far the hero moves after the stick is released.");
  if (ImGui::SmallButton("Measure afresh")) context.requests.reset_meters = true;
}

float buffered_frames(const view::Picture& picture, tuning::Strategy strategy) {
  const bool is_hybrid = strategy == tuning::Strategy::hybrid;
  if (!is_hybrid && strategy != tuning::Strategy::buffered) return 0;
  return presentation::in_seconds((is_hybrid ? picture.hybrid_playout : picture.buffered_playout).depth) *
         frames_per_second;
}

void draw_match_health(PanelContext& context) {
  const view::Picture& picture = *context.shown.picture;
  const Rates rates = rates_in(context.shown.history->before(picture.time, std::chrono::seconds{3}));
  readout("Round trip",
          fmt::format("{:.0f} ms", presentation::Milliseconds(picture.link.round_trip).count()));
  readout("Loss up / down",
          fmt::format("{:.1f} / {:.1f} %", 100 * picture.link.loss_up, 100 * picture.link.loss_down));
  readout("Buffered frames", fmt::format("{:.1f}", buffered_frames(picture, context.choices.strategy)));
  tooltip("How far the other units are drawn behind the newest frame. Below zero the buffer is dry.");
  readout("Pictures", fmt::format("{:.0f} /s", rates.pictures));
  readout("Logic frames", fmt::format("{:.0f} /s", rates.frames));
  readout("Commands", fmt::format("{:.1f} /s", rates.commands));
}

void draw_agreement(PanelContext& context) {
  const protocol::Verdict& verdict = context.shown.picture->verdict;
  if (verdict.is_apart()) {
    readout("Hashes", fmt::format("differ since frame {}", verdict.first_mismatch), ui::palette::bad);
  } else {
    readout("Hashes", fmt::format("agree to frame {}", verdict.compared_through), ui::palette::good);
  }
  if (verdict.repaired)
    readout("Repaired", fmt::format("the desync of frame {}", verdict.first_mismatch), ui::palette::warning);
  if (!context.has_other_players) return;
  if (ImGui::SmallButton("Inject a desync")) context.requests.inject_desync = true;
  tooltip("Spoils this client's world, for the relay to find out and repair.");
}

class MethodPanel final : public Panel {
 public:
  void draw(PanelContext& context) override {
    heading(context, "Own hero");
    draw_mode_choice(context);
    draw_offsets(context);
    heading(context, "Match");
    draw_agreement(context);
    draw_match_health(context);
  }
};

}  // namespace

std::unique_ptr<Panel> make_method_panel() {
  return std::make_unique<MethodPanel>();
}

}  // namespace forestep::debug
