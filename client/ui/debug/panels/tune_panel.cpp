#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/save_report.hpp"
#include "client/ui/debug/widgets.hpp"

namespace forestep::debug {
namespace {

class TunePanel final : public Panel {
 public:
  void draw(PanelContext& context) override {
    tuning::Tuning& tuning = context.choices.tuning;
    if (ImGui::Button("Save"))
      report_.save("tuning", "toml", tuning::format_tuning(tuning), "forestep --tuning");
    ImGui::SameLine();
    const bool resets_group = ImGui::Button("Reset group");
    ImGui::SameLine();
    if (ImGui::Button("Reset all")) tuning = {.link = tuning.link};
    tooltip("Every group but the link's two.");
    report_.draw(context);

    const std::vector<tuning::Parameter> parameters = tuning::parameters_of(tuning);
    const std::vector<std::string_view> groups = tuning::groups_of(parameters);
    group_ = choice("group", groups, group_).value_or(group_);
    ImGui::Separator();

    tuning::Tuning defaults;
    const std::vector<tuning::Parameter> default_parameters = tuning::parameters_of(defaults);
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      const tuning::Parameter& parameter = parameters[index];
      if (parameter.group != groups[group_]) continue;
      if (resets_group) parameter.set(default_parameters[index].get());
      const bool is_changed = parameter.get() != default_parameters[index].get();
      ImGui::PushStyleColor(ImGuiCol_Text, is_changed ? ui::palette::warning : ui::palette::text);
      parameter_widget(parameter, parameter.key);
      ImGui::PopStyleColor();
      remark(context, parameter.help);
    }
  }

 private:
  std::size_t group_ = 0;
  SaveReport report_;
};

}  // namespace

std::unique_ptr<Panel> make_tune_panel() {
  return std::make_unique<TunePanel>();
}

}  // namespace forestep::debug
