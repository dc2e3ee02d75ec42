#include "client/platform/gui.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "client/platform/gui_style.hpp"
#include "client/platform/imgui_compat.hpp"
#include "shared/os/files.hpp"

namespace forestep::platform {
namespace {

struct FontFace {
  float height_points;
  bool is_bold;
};

/// In the order of Font.
constexpr std::array<FontFace, 4> font_faces{{{17, false}, {17, true}, {14, false}, {26, true}}};

/// First and last of each: Latin; Greek and Cyrillic; more Latin; punctuation; arrows; maths; the "unknown"
/// mark.
constexpr std::array<ImWchar, 15> glyph_ranges{0x20,   0x24F,  0x370,  0x4FF,  0x1E00, 0x1EFF, 0x2010, 0x203A,
                                               0x2190, 0x2195, 0x2211, 0x2265, 0xFFFD, 0xFFFD, 0};

std::optional<std::filesystem::path> font_file(bool is_bold) {
  static const auto regular =
      os::find_system_font({"Inter-Regular.otf", "Inter-Regular.ttf", "NotoSans-Regular.ttf",
                            "DejaVuSans.ttf", "LiberationSans-Regular.ttf", "segoeui.ttf", "Arial.ttf"});
  static const auto bold = os::find_system_font(
      {"Inter-SemiBold.otf", "Inter-SemiBold.ttf", "NotoSans-Bold.ttf", "DejaVuSans-Bold.ttf",
       "LiberationSans-Bold.ttf", "segoeuib.ttf", "Arial Bold.ttf"});
  return is_bold && bold ? bold : regular;
}

ImFont* add_font(const FontFace& face, float scale) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = std::round(face.height_points * scale);
  config.OversampleH = 2;
  const auto file = font_file(face.is_bold);
  ImFont* const font =
      file ? atlas.AddFontFromFileTTF(file->string().c_str(), config.SizePixels, &config, glyph_ranges.data())
           : nullptr;
  return font != nullptr ? font : atlas.AddFontDefault(&config);
}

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

Gui::Gui(Window& window) : window_(window) {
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
  follow_screen_density();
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
  if (event.type == SDL_MOUSEMOTION) pointer_ = {event.motion.x, event.motion.y};
  if (event.type == SDL_MOUSEBUTTONDOWN) pointer_ = {event.button.x, event.button.y};
  return {.mouse = takes_mouse_at({pointer_.x, pointer_.y}), .keys = is_typing_};
}

void Gui::begin_picture() {
  follow_screen_density();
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

/// A window can be dragged to a screen of another density.
void Gui::follow_screen_density() {
  const float scale = window_.interface_scale();
  const float density = imgui_compat::baked_font_density(window_.pixels_per_point());
  if (scale == scale_ && density == font_density_) return;
  scale_ = scale;
  font_density_ = density;
  ImGui::GetStyle() = gui_style(scale);
  ImGui::GetIO().Fonts->Clear();
  for (std::size_t index = 0; index < fonts_.size(); ++index)
    fonts_[index] = add_font(font_faces[index], scale * density);
  imgui_compat::upload_fonts(density);
}

FontScope::FontScope(const Gui& gui, Font font) {
  imgui_compat::push_font(gui.font(font));
}

}  // namespace forestep::platform
