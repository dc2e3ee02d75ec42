#include "client/debug/panels.hpp"
#include "client/debug/save_report.hpp"
#include "client/debug/widgets.hpp"

namespace forestep::debug {
namespace {

class TunePanel final : public Panel {
 public:
  void draw(Context& context) override {
    view::Tuning& tuning = context.choices.tuning;
    if (ImGui::Button("Save"))
      report_.save("tuning", "toml", view::format_tuning(tuning), "forestep --tuning");
    ImGui::SameLine();
    const bool resets_group = ImGui::Button("Reset group");
    ImGui::SameLine();
    if (ImGui::Button("Reset all")) tuning = {.link = tuning.link};
    tooltip("Every group but the link's two.");
    report_.draw(context);

    const std::vector<view::Knob> knobs = view::knobs_of(tuning);
    std::vector<std::string_view> groups;
    for (const view::Knob& knob : knobs) {
      if (groups.empty() || groups.back() != knob.group) groups.push_back(knob.group);
    }
    group_ = choice("group", groups, group_).value_or(group_);
    ImGui::Separator();

    view::Tuning defaults;
    const std::vector<view::Knob> default_knobs = view::knobs_of(defaults);
    for (std::size_t index = 0; index < knobs.size(); ++index) {
      const view::Knob& knob = knobs[index];
      if (knob.group != groups[group_]) continue;
      if (resets_group) knob.set(default_knobs[index].get());
      const bool is_changed = knob.get() != default_knobs[index].get();
      ImGui::PushStyleColor(ImGuiCol_Text, is_changed ? ui::palette::warning : ui::palette::text);
      knob_widget(knob, knob.key);
      ImGui::PopStyleColor();
      remark(context, knob.help);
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
