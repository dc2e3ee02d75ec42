#include "client/ui/controls_help.hpp"

#include <algorithm>
#include <array>

namespace forestep::ui {
namespace {

void control_row(std::string_view action, const std::string& keyboard, const std::string& pad) {
  ImGui::TableNextColumn();
  ImGui::TextUnformatted(action.data(), action.data() + action.size());
  ImGui::TableNextColumn();
  ImGui::TextColored(palette::accent, "%s", keyboard.c_str());
  ImGui::TableNextColumn();
  ImGui::TextColored(palette::accent, "%s", pad.c_str());
}

bool needs_a_replay(platform::Command command) {
  using enum platform::Command;
  constexpr std::array commands{play_or_pause, seek_back, seek_forward, frame_back, frame_forward,
                                slower,        faster,    players_view, take_over};
  return std::ranges::count(commands, command) > 0;
}

}  // namespace

std::vector<Chip> control_hints(const Glyphs& glyphs) {
  const bool uses_pad = glyphs.uses_pad;
  using platform::Command;
  return {{uses_pad ? "Left stick" : move_keys_label(glyphs.bindings), "Move"},
          {uses_pad ? "Right stick" : "Mouse", "Aim"},
          {glyphs(Command::next_prediction), "Mode"},
          {glyphs(Command::cycle_link), "Link"},
          {glyphs(Command::cycle_overlays), "Overlays"},
          {glyphs(Command::help), "All controls"}};
}

std::vector<platform::Binding> listed_controls(const platform::Bindings& bindings, bool is_replay) {
  std::vector<platform::Binding> listed;
  for (const platform::Binding& binding : bindings.all()) {
    if (binding.scope == platform::Scope::always || binding.inputs.empty()) continue;
    if (is_replay || !needs_a_replay(binding.command)) listed.push_back(binding);
  }
  return listed;
}

bool draw_controls_table(const platform::Gui& gui, const platform::Bindings& bindings, bool is_replay) {
  const glm::vec2 screen = to_glm(ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos(to_imgui(screen / 2.0F), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSizeConstraints({0, 0}, to_imgui(screen - 16 * gui.scale()));
  ImGui::SetNextWindowBgAlpha(1);
  bool is_open = true;
  ImGui::Begin("Controls", &is_open,
               ImGuiWindowFlags_AlwaysAutoResize | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoCollapse);
  {
    const platform::FontScope font(gui, screen.y < 640 * gui.scale() ? Font::small : Font::regular);
    if (ImGui::BeginTable(
            "controls", 3,
            ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_PadOuterX)) {
      for (const char* heading : {"", "Keyboard and mouse", "Gamepad"}) ImGui::TableSetupColumn(heading);
      ImGui::TableHeadersRow();
      const bool has_joystick = bindings.of(platform::Command::attack).inputs.empty();  // not in a match
      if (bindings.of(platform::Command::watch_menu).inputs.empty()) {
        control_row("Move", move_keys_label(bindings) + (has_joystick ? " / joystick" : ""), "Left stick");
        control_row("Aim", "Pointer", "Right stick");
      } else {
        control_row("Move the camera", move_keys_label(bindings) + " / minimap", "Left stick");
        control_row(is_replay ? "Wind, zoom" : "Zoom", is_replay ? "Timeline, wheel" : "Wheel",
                    "Right stick");
      }
      for (const platform::Binding& binding : listed_controls(bindings, is_replay)) {
        const bool zooms =
            binding.command == platform::Command::zoom_in || binding.command == platform::Command::zoom_out;
        control_row(binding.description, keyboard_label(binding) + (zooms ? " / wheel" : ""),
                    pad_label(binding));
      }
      ImGui::EndTable();
    }
  }
  ImGui::End();
  return is_open;
}

}  // namespace forestep::ui
