#include "client/ui/theme.hpp"

#include <cmath>
#include <initializer_list>

#include "client/platform/imgui_compat.hpp"
#include "client/scene/scene.hpp"

namespace forestep::ui {
namespace {

void set_sizes(ImGuiStyle& style) {
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.CellPadding = {6, 3};
  style.ItemSpacing = {8, 6};
  style.ItemInnerSpacing = {6, 4};
  style.WindowMinSize = {8, 8};
  style.ScrollbarSize = 10;
  style.GrabMinSize = 10;
  style.WindowRounding = style.PopupRounding = sizes::panel_rounding;
  style.ChildRounding = style.ScrollbarRounding = 6;
  style.FrameRounding = style.TabRounding = sizes::control_rounding;
  style.GrabRounding = 4;
}

void set_colours(ImGuiStyle& style) {
  const auto paint = [&](Colour colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  const Colour raised = with_opacity(palette::muted, 0.16F);
  const Colour selected = with_opacity(palette::accent, 0.50F);
  paint(palette::text, {ImGuiCol_Text});
  paint(palette::muted, {ImGuiCol_TextDisabled});
  paint(palette::panel, {ImGuiCol_WindowBg});
  paint(with_opacity(palette::panel, 1), {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                                          ImGuiCol_TitleBgCollapsed, ImGuiCol_MenuBarBg});
  paint(with_opacity(palette::panel, 0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip});
  paint(with_opacity(palette::panel, 0.6F), {ImGuiCol_ModalWindowDimBg});
  paint(with_opacity(palette::muted, 0.05F), {ImGuiCol_TableRowBgAlt});
  paint(raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TableHeaderBg,
                 ImGuiCol_TableBorderLight});
  paint(with_opacity(palette::muted, 0.24F),
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_ScrollbarGrab});
  paint(with_opacity(palette::accent, 0.30F),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_TextSelectedBg});
  paint(selected, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabActive});
  paint(with_opacity(palette::accent, 0.75F), {ImGuiCol_SliderGrab});
  paint(palette::accent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
  platform::imgui_compat::set_tab_colours(style, raised, selected);
}

}  // namespace

Colour mixed(Colour from, Colour to, float share) {
  return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share), std::lerp(from.z, to.z, share),
          std::lerp(from.w, to.w, share)};
}

Colour background_of(const ControlStyle& style) {
  const Colour resting = mixed(with_opacity(palette::panel, 1), palette::tile, style.is_enabled ? 1 : 0.4F);
  const float focus = style.highlight > 0 ? 0.4F : 0.25F;
  return mixed(mixed(resting, style.tint, style.highlight), style.tint, style.has_focus ? focus : 0);
}

Colour team_colour(sim::Team team) {
  return opaque(team == sim::Team::neutral ? glm::vec3(0.8F, 0.68F, 0.9F)
                                           : scene::team_colours[index_of(team)]);
}

Colour team_text_colour(sim::Team team) {
  return mixed(team_colour(team), palette::text, 0.35F);
}

ImGuiStyle imgui_style() {
  ImGuiStyle style;
  set_sizes(style);
  set_colours(style);
  return style;
}

}  // namespace forestep::ui
