#pragma once

// Dear ImGui and its back ends, with everything that differs between versions 1.86, 1.90 and 1.92.
// No other file tests IMGUI_VERSION_NUM.

#include <SDL.h>
#include <imgui.h>
#include <imgui_impl_opengl3.h>
#include <imgui_internal.h>

#if __has_include(<imgui_impl_sdl2.h>)
#include <imgui_impl_sdl2.h>
#else
#include <imgui_impl_sdl.h>
#endif

static_assert(IMGUI_VERSION_NUM >= 18600, "Forestep needs Dear ImGui 1.86 or later");

namespace forestep::platform::imgui_compat {

#if IMGUI_VERSION_NUM >= 19200

// Glyphs are drawn on demand, at any size and density.
inline constexpr bool bakes_glyphs = false;

inline float baked_font_density(float /*pixels_per_point*/) {
  return 1;
}

inline void upload_fonts(float /*density*/) {}

inline void push_font(ImFont* font) {
  ImGui::PushFont(font, font->LegacySize);
}

#else

// Glyphs are baked into one texture at their size in pixels, and scaled back to points.
inline constexpr bool bakes_glyphs = true;

inline float baked_font_density(float pixels_per_point) {
  return pixels_per_point;
}

inline void upload_fonts(float density) {
  ImGui::GetIO().FontGlobalScale = 1 / density;
  ImGui_ImplOpenGL3_NewFrame();  // makes the back end's objects, the first time
  // Only the texture: 1.86 would take new buffers to be as large as the old ones, and draw nothing.
  ImGui_ImplOpenGL3_DestroyFontsTexture();
  ImGui_ImplOpenGL3_CreateFontsTexture();
}

inline void push_font(ImFont* font) {
  ImGui::PushFont(font);
}

#endif

/// Later back ends open every gamepad for themselves.
inline void leave_gamepads_alone() {
#if IMGUI_VERSION_NUM >= 19180
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual);
#elif IMGUI_VERSION_NUM >= 19030
  // These assert that the list is not empty. They read it only for gamepad navigation, which is off.
  SDL_GameController* none = nullptr;
  ImGui_ImplSDL2_SetGamepadMode(ImGui_ImplSDL2_GamepadMode_Manual, &none, 1);
#endif
}

/// Early back ends ask the desktop where the pointer is, and X11 misses moves that a program makes.
inline void trust_pointer_events([[maybe_unused]] ImVec2 pointer) {
#if IMGUI_VERSION_NUM < 18700
  if (ImGui::IsMousePosValid()) ImGui::GetIO().MousePos = pointer;
#endif
}

/// In place of what the back end has found.
inline void set_mouse(ImVec2 pointer, bool is_down) {
#if IMGUI_VERSION_NUM < 18700
  ImGui::GetIO().MousePos = pointer;
  ImGui::GetIO().MouseDown[0] = is_down;
#else
  ImGui::GetIO().AddMousePosEvent(pointer.x, pointer.y);
  ImGui::GetIO().AddMouseButtonEvent(0, is_down);
#endif
}

/// The top of the caret in the text field that is being edited.
inline ImVec2 caret_position() {
#if IMGUI_VERSION_NUM >= 18700
  return ImGui::GetCurrentContext()->PlatformImeData.InputPos;
#else
  return ImGui::GetCurrentContext()->PlatformImePos;
#endif
}

inline void set_tab_colours(ImGuiStyle& style, ImVec4 resting, ImVec4 selected) {
  style.Colors[ImGuiCol_Tab] = resting;
#if IMGUI_VERSION_NUM >= 19090
  style.Colors[ImGuiCol_TabDimmed] = resting;
  style.Colors[ImGuiCol_TabSelected] = style.Colors[ImGuiCol_TabDimmedSelected] = selected;
#else
  style.Colors[ImGuiCol_TabUnfocused] = resting;
  style.Colors[ImGuiCol_TabActive] = style.Colors[ImGuiCol_TabUnfocusedActive] = selected;
#endif
}

/// BeginChild, whose third parameter went from a bool to flags. A bordered child is also padded.
inline bool begin_child(const char* id, ImVec2 size, bool bordered = false, ImGuiWindowFlags flags = 0) {
#if IMGUI_VERSION_NUM >= 19110
  return ImGui::BeginChild(id, size, bordered ? ImGuiChildFlags_Borders : ImGuiChildFlags_None, flags);
#elif IMGUI_VERSION_NUM >= 19000
  return ImGui::BeginChild(id, size, bordered ? ImGuiChildFlags_Border : ImGuiChildFlags_None, flags);
#else
  return ImGui::BeginChild(id, size, bordered, flags);
#endif
}

}  // namespace forestep::platform::imgui_compat
