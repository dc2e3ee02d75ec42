#include "client/platform/gui.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <glm/common.hpp>
#include <opengl.hpp>
#include <stdexcept>
#include <utility>

#include "client/platform/imgui_compat.hpp"
#include "client/platform/text_line.hpp"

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
  if (!has_input || !ImGui_ImplOpenGL3_Init(glsl_version)) {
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

void Gui::renew_graphics() {
  ImGui_ImplOpenGL3_Shutdown();
  ImGui_ImplOpenGL3_Init(glsl_version);
  scale_ = 0;
}

void Gui::forget_fingers() {
  fingers.release_all();
  mouse_finger_.reset();
}

void Gui::handle_finger(const SDL_TouchFingerEvent& event) {
  const glm::vec2 at = glm::vec2(event.x, event.y) * glm::vec2(window_.size_in_points());
  const SDL_FingerID finger = event.fingerId;
  if (event.type == SDL_FINGERDOWN && !fingers.press(finger, at, takes_mouse_at({at.x, at.y})) &&
      !mouse_finger_) {
    mouse_finger_ = finger;
    finger_has_tapped_ = true;
  }
  fingers.move(finger, at);
  if (finger == mouse_finger_) pointer_ = at;
  if (event.type != SDL_FINGERUP) return;
  fingers.release(finger);
  if (finger == mouse_finger_) mouse_finger_.reset();
}

Capture Gui::handle(const SDL_Event& event) {
  window_.note(event);
  if (uses_touch() && event.type >= SDL_FINGERDOWN && event.type <= SDL_FINGERMOTION)
    handle_finger(event.tfinger);
  if (event.type == SDL_WINDOWEVENT && (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
                                        event.window.event == SDL_WINDOWEVENT_SIZE_CHANGED))
    forget_fingers();
  // Outside a text field keys are the game's: given Tab, ImGui would turn a slider into a text field.
  const bool is_for_game =
      event.type == SDL_KEYDOWN && !is_typing_ && !is_modifier(event.key.keysym.scancode);
  SDL_Event in_latin = event;
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
    in_latin.key.keysym.sym = shortcut_key(event.key.keysym);
  const bool is_for_input_method = event.type == SDL_KEYDOWN && !unfinished_text_.empty();
  if (!is_for_game && !is_for_input_method) ImGui_ImplSDL2_ProcessEvent(&in_latin);
  if (is_typing_) follow_composition(unfinished_text_, event);
  if (event.type == SDL_TEXTINPUT) need_glyphs(event.text.text);
  if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
  if (event.type == SDL_MOUSEBUTTONDOWN) pointer_ = {event.button.x, event.button.y};
  return {.mouse = takes_mouse_at({pointer_.x, pointer_.y}), .keys = is_typing_};
}

void Gui::begin_picture() {
  // Any part of the interface may name a key, and the layout may change at any time.
  for (int key = SDL_SCANCODE_A; key <= SDL_SCANCODE_NONUSBACKSLASH; ++key)
    need_glyphs(SDL_GetKeyName(SDL_GetKeyFromScancode(static_cast<SDL_Scancode>(key))));
  need_glyphs(unfinished_text_);
  refresh_fonts();
  ImGui_ImplOpenGL3_NewFrame();
  ImGui_ImplSDL2_NewFrame();
  imgui_compat::trust_pointer_events({pointer_.x, pointer_.y});
  if (uses_touch()) {
    // ImGui needs the place for one more picture, for the release. After that, nothing is hovered.
    const bool is_down = std::exchange(finger_has_tapped_, false) || mouse_finger_;
    const bool is_there = std::exchange(finger_was_down_, is_down) || is_down;
    imgui_compat::set_mouse(is_there ? ImVec2(pointer_.x, pointer_.y) : ImVec2(-FLT_MAX, -FLT_MAX), is_down);
  }
  fingers.zones.clear();
  const glm::vec2 density =
      glm::vec2(window_.size_in_pixels()) / glm::max(glm::vec2(window_.size_in_points()), 1.0F);
  ImGui::GetIO().DisplayFramebufferScale = {density.x, density.y};
  ImGui::NewFrame();
  if (is_typing_ != ImGui::GetIO().WantTextInput) {
    is_typing_ = !is_typing_;
    unfinished_text_.clear();
    is_typing_ ? SDL_StartTextInput() : SDL_StopTextInput();
  }
}

void Gui::draw_unfinished_text() const {
  const ImVec2 caret = imgui_compat::caret_position();
  const ImVec2 size = ImGui::CalcTextSize(unfinished_text_.c_str());
  place_input_method({caret.x, caret.y}, {1, size.y});
  if (unfinished_text_.empty()) return;
  ImDrawList& shapes = *ImGui::GetForegroundDrawList();
  shapes.AddRectFilled(caret, {caret.x + size.x, caret.y + size.y}, ImGui::GetColorU32(ImGuiCol_PopupBg));
  shapes.AddText(caret, ImGui::GetColorU32(ImGuiCol_Text), unfinished_text_.c_str());
}

void Gui::end_picture() {
  if (is_typing_) draw_unfinished_text();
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
