#include <fmt/format.h>

#include "client/ui/debug/ghosts.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/widgets.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::debug {
namespace {

class ComparePanel final : public Panel {
 public:
  void update(PanelContext& context, bool is_open) override {
    if (!context.pressed(platform::Action::ghosts)) return;
    choice_ = !shows_ghosts(is_open);
    context.toast = *choice_ ? "Ghosts of the other modes: on" : "Ghosts of the other modes: off";
  }

  void decorate(const PanelContext& context, scene::Scene& scene, bool is_open) override {
    if (shows_ghosts(is_open))
      add_mode_ghosts(*context.shown.picture, wanted_, context.choices.tuning.own, scene);
  }

  void draw(PanelContext& context) override {
    heading(context, "Every mode, on one input");
    if (const auto clicked =
            choice("mode", tuning::mode_names, static_cast<std::size_t>(context.choices.mode)))
      context.choices.mode = static_cast<tuning::Mode>(*clicked);
    const std::string label = fmt::format("Ghosts ({})", context.key_labels(platform::Action::ghosts));
    if (bool shown = shows_ghosts(true); ImGui::Checkbox(label.c_str(), &shown)) choice_ = shown;
    ImGui::SameLine();
    if (ImGui::Button("Measure afresh")) context.requests.reset_meters = true;
    for (std::size_t index = 0; index < wanted_.size(); ++index) draw_mode(context, index);
    ImGui::Separator();
    remark(context,
           "All get the same input and frames, and only exact stamps its commands. To measure a mode that "
           "has no figures, make it active, or record a script for the lab.");
  }

 private:
  /// Until the player says otherwise, the ghosts come and go with this panel.
  [[nodiscard]] bool shows_ghosts(bool is_open) const { return choice_.value_or(is_open); }

  void draw_mode(const PanelContext& context, std::size_t index) {
    const view::OwnHeroPicture& own = context.shown.picture->own;
    if (!own.modes[index]) return;
    const auto mode = static_cast<tuning::Mode>(index);
    ImGui::Separator();
    if (mode == own.mode) {
      heading(context, fmt::format("{} (active)", tuning::name_of(mode)));
    } else {
      ImGui::PushStyleColor(ImGuiCol_Text, ui::to_imgui(ghost_colours[index]));
      ImGui::Checkbox(std::string(tuning::name_of(mode)).c_str(), &wanted_[index]);
      ImGui::PopStyleColor();
    }
    const std::string_view caveat = ghost_caveat(mode, own.mode, context.choices.tuning.own);
    if (!caveat.empty()) return remark(context, caveat);
    readout("Drag, last slide",
            fmt::format("{:.1f} %   {:.1f} cm", own.modes[index]->drag_pct, own.modes[index]->last_slide_cm));
  }

  std::optional<bool> choice_;
  std::array<bool, tuning::mode_names.size()> wanted_{true, true, true, true};
};

}  // namespace

std::unique_ptr<Panel> make_compare_panel() {
  return std::make_unique<ComparePanel>();
}

}  // namespace forestep::debug
