#include "client/ui/debug/overlays.hpp"

#include <cmath>

#include "client/platform/imgui_compat.hpp"
#include "client/ui/debug/shot_markers.hpp"
#include "client/ui/debug/widgets.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::debug {

void Overlays::update(PanelContext& context) {
  for (const platform::Action action : context.actions) {
    if (action == platform::Action::cycle_overlays) {
      level_ = static_cast<OverlayLevel>((static_cast<int>(level_) + 1) % 3);
    }
    if (action == platform::Action::next_panel) turn_page(1);
    if (action == platform::Action::previous_panel) turn_page(panels_.size() - 1);
  }
  for (std::size_t index = 0; index < panels_.size(); ++index)
    panels_[index].panel->update(context, is_open(index));
  open_requested(context);
}

void Overlays::turn_page(std::size_t forward_by) {
  if (level_ == OverlayLevel::side_bar) open_ = (open_ + forward_by) % panels_.size();
  level_ = OverlayLevel::side_bar;
}

void Overlays::open_requested(PanelContext& context) {
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    if (context.open_panel != panels_[index].name) continue;
    open_ = index;
    level_ = OverlayLevel::side_bar;
  }
  context.open_panel = {};
}

scene::Scene Overlays::scene(const PanelContext& context) {
  const ShownMatch& shown = context.shown;
  scene::Scene scene = view::scene_of(*shown.picture);
  shot_legend_.clear();
  if (level_ != OverlayLevel::off) {
    add_markers(*shown.picture, *shown.history, scene);
    const std::vector<Shot> shots = shots_before(*shown.picture, *shown.history, *shown.rules);
    add_shot_markers(shots, *shown.rules, scene);
    if (!shots.empty()) shot_legend_ = legend_of(shots.front(), *shown.rules);
  }
  for (std::size_t index = 0; index < panels_.size(); ++index) {
    panels_[index].panel->decorate(context, scene, is_open(index));
  }
  return scene;
}

ui::Rect Overlays::view_area(glm::vec2 window_size, float scale) const {
  if (level_ != OverlayLevel::side_bar) return {{0, 0}, window_size};
  const float bar = std::min(std::clamp(window_size.x * 0.3F, 284 * scale, 380 * scale), window_size.x / 2);
  return {{0, 0}, {std::round(window_size.x - bar), window_size.y}};
}

void Overlays::draw(PanelContext& context, const ui::Canvas& canvas, float legend_top) {
  if (level_ != OverlayLevel::off)
    legend_top = draw_legend(canvas, legend_top, legend_of(context.shown.picture->own.mode));
  if (!shot_legend_.empty()) draw_legend(canvas, legend_top, shot_legend_);
  if (level_ != OverlayLevel::side_bar) return;
  const glm::vec2 corner{canvas.area.end().x, 0};
  draw_side_bar(context, {corner, ui::to_glm(ImGui::GetIO().DisplaySize) - corner});
  open_requested(context);
}

void Overlays::draw_side_bar(PanelContext& context, ui::Rect area) {
  const platform::FontScope font(
      context.gui, area.size.x < 340 * context.gui.scale() ? ui::Font::small : ui::Font::regular);
  ImGui::SetNextWindowPos(ui::to_imgui(area.corner));
  ImGui::SetNextWindowSize(ui::to_imgui(area.size));
  ImGui::SetNextWindowBgAlpha(1);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::Begin("side bar", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoFocusOnAppearing);
  ImGui::PopStyleVar(2);

  std::vector<std::string_view> names;
  names.reserve(panels_.size());
  for (const PanelEntry& entry : panels_) names.emplace_back(entry.name);
  if (const auto clicked = choice("tabs", names, open_)) open_ = *clicked;
  ImGui::Separator();

  const float footer_height = ImGui::GetTextLineHeightWithSpacing();
  if (platform::imgui_compat::begin_child(panels_[open_].name, {0, -footer_height}))
    panels_[open_].panel->draw(context);
  ImGui::EndChild();
  ImGui::TextDisabled("%s: next panel     %s: close",
                      context.key_labels(platform::Action::next_panel).c_str(),
                      context.key_labels(platform::Action::cycle_overlays).c_str());
  ImGui::End();
}

}  // namespace forestep::debug
