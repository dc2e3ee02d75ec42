#include "client/platform/gui.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <stdexcept>

#include "client/platform/imgui_compat.hpp"

namespace forestep::platform {
namespace {

/// ImGui's own answer is a picture old, which is wrong for a touch or for a click straight after a move.
bool takes_mouse_at(ImVec2 pointer) {
  const auto is_under_pointer = [&](const ImGuiWindow* panel) {
    return panel->Active && !panel->Hidden && (panel->Flags & ImGuiWindowFlags_NoMouseInputs) == 0 &&
           panel->OuterRectClipped.Contains(pointer);
  };
  return ImGui::IsAnyItemActive() || ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup) ||
         std::ranges::any_of(ImGui::GetCurrentContext()->Windows, is_under_pointer);
}

bool is_modifier(SDL_Scancode key) {
  return key >= SDL_SCANCODE_LCTRL && key <= SDL_SCANCODE_RGUI;
}

}  // namespace

Gui::Gui(Window& window, const ImGuiStyle& style) : window_(window), style_(style) {
  IMGUI_CHECKVERSION();
  ImGui::CreateContext();
  ImGui::GetIO().IniFilename = nullptr;
  ImGui::GetIO().LogFilename = nullptr;
  const bool has_input = ImGui_ImplSDL2_InitForOpenGL(window.sdl_window(), window.gl_context());
  if (!has_input || !ImGui_ImplOpenGL3_Init("#version 330 core")) {
    if (has_input) ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    throw std::runtime_error("cannot start Dear ImGui's SDL2 and OpenGL 3 back ends");
  }
  imgui_compat::leave_gamepads_alone();
  // The back end turns this on, and the click that picks a window would then cast a skill in it.
  SDL_SetHint(SDL_HINT_MOUSE_FOCUS_CLICKTHROUGH, "0");
  refresh_fonts();
}

Gui::~Gui() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplSDL2_Shutdown();
  ImGui::DestroyContext();
}

Capture Gui::handle(const SDL_Event& event) {
  // Outside a text field keys are the game's: given Tab, ImGui would turn a slider into a text field.
  const bool is_for_game =
      event.type == SDL_KEYDOWN && !is_typing_ && !is_modifier(event.key.keysym.scancode);
  if (!is_for_game) ImGui_ImplSDL2_ProcessEvent(&event);
  if (event.type == SDL_TEXTINPUT) need_glyphs(event.text.text);
  if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
  if (event.type == SDL_MOUSEBUTTONDOWN) pointer_ = {event.button.x, event.button.y};
  return {.mouse = takes_mouse_at({pointer_.x, pointer_.y}), .keys = is_typing_};
}

void Gui::begin_picture() {
  refresh_fonts();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  imgui_compat::trust_pointer_events({pointer_.x, pointer_.y});
  ImGui::NewFrame();
  if (is_typing_ != ImGui::GetIO().WantTextInput) {
    is_typing_ = !is_typing_;
    is_typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
  }
}

void Gui::end_picture() {
  ImGui::Render();
  ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
}

/// A window can be dragged to a screen of another density, and a name can come in another script.
void Gui::refresh_fonts() {
  const float scale = window_.interface_scale() * zoom_;
  const float density = imgui_compat::baked_font_density(window_.pixels_per_point());
  if (scale == scale_ && density == font_density_ && !fonts_.lacks_glyphs()) return;
  scale_ = scale;
  font_density_ = density;
  ImGui::GetStyle() = style_;
  ImGui::GetStyle().ScaleAllSizes(scale);
  fonts_.load(scale * density);
  imgui_compat::upload_fonts(density);
}

FontScope::FontScope(const Gui& gui, Font font) {
  imgui_compat::push_font(gui.font(font));
}

}  // namespace forestep::platform
