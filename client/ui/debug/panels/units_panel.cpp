#include <fmt/format.h>

#include "client/ui/debug/ghosts.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/widgets.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::debug {
namespace {

constexpr std::array<std::string_view, tuning::strategy_names.size()> strategy_summaries{
    "Heads for the newest position: stop and go.", "Extrapolates: it overshoots, and runs back.",
    "Only interpolates: the true path, late.", "A short buffer; extrapolates when it runs dry."};

std::string unit_name(const view::UnitPicture& unit, const ShownMatch& stage) {
  if (unit.seat && index_of(*unit.seat) < stage.names.size()) return stage.names[index_of(*unit.seat)];
  if (unit.vitals) {
    return fmt::format("{} {}", sim::rules_of(unit.id, unit.vitals->type, *stage.rules).name,
                       static_cast<std::uint32_t>(unit.id));
  }
  return fmt::format("{} {}", unit.active.figure.model == scene::Model::sentinel ? "Patrol" : "Courier",
                     static_cast<std::uint32_t>(unit.id));
}

void draw_strategy_choice(PanelContext& context) {
  view::Choices& choices = context.choices;
  const auto strategy = static_cast<std::size_t>(choices.strategy);
  if (const auto clicked = choice("strategy", tuning::strategy_names, strategy))
    choices.strategy = static_cast<tuning::Strategy>(*clicked);
  remark(context, strategy_summaries[strategy]);
}

void draw_hybrid_aids(PanelContext& context) {
  const std::vector<tuning::Parameter> parameters = tuning::parameters_of(context.choices.tuning);
  parameter_widget(parameter_named(parameters, "hybrid", "movement_prediction"), "Movement prediction");
  parameter_widget(parameter_named(parameters, "hybrid", "environment_adaptation"), "Environment adaptation");
  parameter_widget(parameter_named(parameters, "hybrid", "forced_correction"), "Forced correction");
  parameter_widget(parameter_named(parameters, "hybrid", "path_sync"), "Path sync");
}

/// A name is drawn over its row, because ImGui would read `##` in a label.
void draw_unit_choice(PanelContext& context) {
  std::optional<sim::UnitId>& watched = context.choices.compared_unit;
  const view::Picture& live = *context.live.picture;
  const ImVec2 padding = ImGui::GetStyle().FramePadding;
  const glm::vec2 corner = ui::to_glm(ImGui::GetCursorScreenPos());
  const view::UnitPicture* const current = watched_in(live);
  ImGui::SetNextItemWidth(-1);
  if (ImGui::BeginCombo("##unit", "")) {
    if (ImGui::Selectable("None", !watched)) watched.reset();
    for (const view::UnitPicture& unit : live.units) {
      const ImVec2 row = ImGui::GetCursorScreenPos();
      ImGui::PushID(static_cast<int>(unit.id));
      if (ImGui::Selectable("##row", watched == unit.id)) watched = unit.id;
      ImGui::PopID();
      ImGui::GetWindowDrawList()->AddText(row, ui::packed(ui::palette::text),
                                          unit_name(unit, context.live).c_str());
    }
    ImGui::EndCombo();
  }
  const std::string name = current != nullptr ? unit_name(*current, context.live)
                                              : fmt::format("Pick a unit, click one or press {}",
                                                            context.key_labels(platform::Action::next_unit));
  ImGui::GetWindowDrawList()->AddText(ui::to_imgui(corner + ui::to_glm(padding)),
                                      ui::packed(ui::palette::text), name.c_str());
}

void pick_by_click(PanelContext& context) {
  if (context.shown.rules != context.live.rules) return;
  const glm::vec2 half_size = glm::vec2(18, 30) * context.gui.scale();
  const float side_bar_left = ImGui::GetWindowPos().x - ImGui::GetStyle().WindowPadding.x;
  for (const view::UnitPicture& unit : context.shown.picture->units) {
    const auto chest = context.camera->project(unit.active.figure.position + scene::chest_offset);
    if (!chest || chest->x + half_size.x > side_bar_left) continue;
    const std::string id = fmt::format("unit {}", static_cast<std::uint32_t>(unit.id));
    if (ui::take_mouse_at(id.c_str(), {*chest - half_size, 2.0F * half_size}).began)
      context.choices.compared_unit = unit.id;
  }
}

/// A bar that is lit wherever the strategy extrapolated the watched unit, over the graphs' five seconds.
void draw_extrapolation(const PanelContext& context, tuning::Strategy strategy) {
  constexpr Duration length = std::chrono::seconds{5};
  const auto index = static_cast<std::size_t>(strategy);
  const Time end = context.shown.picture->time;
  const ui::Rect bar{ui::to_glm(ImGui::GetCursorScreenPos()),
                     {ImGui::GetContentRegionAvail().x, 7 * context.gui.scale()}};
  ImGui::Dummy(ui::to_imgui(bar.size));
  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  shapes.AddRectFilled(ui::to_imgui(bar.corner), ui::to_imgui(bar.end()),
                       ui::packed(ui::palette::muted, 0.15F));
  std::optional<float> previous_x;
  for (const view::Picture& picture : context.shown.history->before(end, length)) {
    const float x = bar.end().x - bar.size.x * presentation::in_seconds(end - picture.time) /
                                      presentation::in_seconds(length);
    const view::UnitPicture* const unit = watched_in(picture);
    if (previous_x && unit != nullptr && unit->by_strategy[index].shown.extrapolating)
      shapes.AddRectFilled({*previous_x, bar.corner.y}, {x, bar.end().y}, ui::packed(ui::palette::bad));
    previous_x = x;
  }
}

void draw_buffer(const PanelContext& context, tuning::Strategy strategy,
                 presentation::Playout view::Picture::*playout) {
  const std::string title = fmt::format("Depth of {}", tuning::name_of(strategy));
  graph(context, {title, "ms", ghost_colours[static_cast<std::size_t>(strategy)], 100,
                  [playout](const view::Picture& picture) {
                    return 1000 * presentation::in_seconds((picture.*playout).depth);
                  }});
  tooltip("How far the newest sample is ahead of what is drawn. Below zero the buffer is dry.");
}

class UnitsPanel final : public Panel {
 public:
  void update(PanelContext& context, bool /*is_open*/) override {
    if (!context.pressed(platform::Action::next_unit)) return;
    context.choices.compared_unit = unit_after(context.choices.compared_unit, *context.live.picture);
    if (context.choices.compared_unit) context.open_panel = "Units";
    if (context.live.picture->units.empty()) context.toast = "There is no other unit in this match";
  }

  void decorate(const PanelContext& context, scene::Scene& scene, bool is_open) override {
    const view::UnitPicture* const unit = watched_in(*context.shown.picture);
    if (!is_open || unit == nullptr) return;
    add_strategy_ghosts(*context.shown.picture, *context.shown.history, scene);
    if (follows_)
      scene.focus = unit->by_strategy[static_cast<std::size_t>(tuning::Strategy::buffered)].figure.position;
  }

  void draw(PanelContext& context) override {
    draw_strategy_choice(context);
    draw_unit_choice(context);
    pick_by_click(context);
    ImGui::Checkbox("The camera follows it", &follows_);
    draw_buffer(context, tuning::Strategy::buffered, &view::Picture::buffered_playout);
    draw_buffer(context, tuning::Strategy::hybrid, &view::Picture::hybrid_playout);
    if (watched_in(*context.shown.picture) != nullptr) {
      draw_extrapolation(context, tuning::Strategy::hybrid);
      remark(context, "Red: hybrid extrapolates this unit.");
    }
    heading(context, "The aids of hybrid");
    draw_hybrid_aids(context);
  }

 private:
  bool follows_ = true;
};

}  // namespace

std::unique_ptr<Panel> make_units_panel() {
  return std::make_unique<UnitsPanel>();
}

}  // namespace forestep::debug
