#include "client/platform/gui_style.hpp"

#include <initializer_list>

#include "client/platform/imgui_compat.hpp"

namespace forestep::platform {
namespace {

ImVec4 faded(ImVec4 colour, float alpha) {
  return {colour.x, colour.y, colour.z, alpha};
}

void set_sizes(ImGuiStyle& style) {
  style.WindowPadding = {12, 10};
  style.FramePadding = {8, 4};
  style.CellPadding = {6, 3};
  style.ItemSpacing = {8, 6};
  style.ItemInnerSpacing = {6, 4};
  style.WindowMinSize = {8, 8};
  style.ScrollbarSize = 10;
  style.GrabMinSize = 10;
  style.WindowRounding = style.PopupRounding = 8;
  style.ChildRounding = style.ScrollbarRounding = 6;
  style.FrameRounding = style.TabRounding = 5;
  style.GrabRounding = 4;
}

void set_colours(ImGuiStyle& style) {
  const auto paint = [&](ImVec4 colour, std::initializer_list<ImGuiCol> parts) {
    for (const ImGuiCol part : parts) style.Colors[part] = colour;
  };
  const ImVec4 raised = faded(palette::muted, 0.16F);
  const ImVec4 selected = faded(palette::accent, 0.50F);
  paint(palette::text, {ImGuiCol_Text});
  paint(palette::muted, {ImGuiCol_TextDisabled});
  paint(palette::panel, {ImGuiCol_WindowBg});
  paint(faded(palette::panel, 1), {ImGuiCol_PopupBg, ImGuiCol_TitleBg, ImGuiCol_TitleBgActive,
                                   ImGuiCol_TitleBgCollapsed, ImGuiCol_MenuBarBg});
  paint(faded(palette::panel, 0), {ImGuiCol_ChildBg, ImGuiCol_ScrollbarBg, ImGuiCol_ResizeGrip});
  paint(faded(palette::panel, 0.6F), {ImGuiCol_ModalWindowDimBg});
  paint(faded(palette::muted, 0.05F), {ImGuiCol_TableRowBgAlt});
  paint(raised, {ImGuiCol_FrameBg, ImGuiCol_Button, ImGuiCol_Header, ImGuiCol_TableHeaderBg,
                 ImGuiCol_TableBorderLight});
  paint(faded(palette::muted, 0.24F),
        {ImGuiCol_Border, ImGuiCol_Separator, ImGuiCol_TableBorderStrong, ImGuiCol_ScrollbarGrab});
  paint(faded(palette::accent, 0.30F),
        {ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive, ImGuiCol_ButtonHovered, ImGuiCol_HeaderHovered,
         ImGuiCol_TabHovered, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_TextSelectedBg});
  paint(selected, {ImGuiCol_ButtonActive, ImGuiCol_HeaderActive, ImGuiCol_ScrollbarGrabActive});
  paint(faded(palette::accent, 0.75F), {ImGuiCol_SliderGrab});
  paint(palette::accent,
        {ImGuiCol_CheckMark, ImGuiCol_SliderGrabActive, ImGuiCol_PlotLines, ImGuiCol_PlotHistogram});
  imgui_compat::set_tab_colours(style, raised, selected);
}

}  // namespace

ImGuiStyle gui_style(float scale) {
  ImGuiStyle style;
  set_sizes(style);
  set_colours(style);
  style.ScaleAllSizes(scale);
  return style;
}

}  // namespace forestep::platform
