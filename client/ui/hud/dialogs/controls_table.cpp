#include "client/ui/hud/dialogs/controls_table.hpp"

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

/// In the mouse scheme, one button moves and attacks.
std::string keys_for(const platform::Bindings& bindings, platform::Action action) {
  using platform::Action;
  if (bindings.situation().by_mouse && action <= Action::attack)
    return keyboard_label(bindings.of(Action::go));
  return action < Action::attack ? move_keys_label(bindings) : keyboard_label(bindings.of(action));
}

bool needs_a_replay(platform::Action action) {
  using enum platform::Action;
  constexpr std::array actions{play_or_pause, seek_back, seek_forward, frame_back, frame_forward,
                               slower,        faster,    players_view, take_over};
  return std::ranges::count(actions, action) > 0;
}

}  // namespace

std::vector<platform::ActionBinding> listed_controls(const platform::Bindings& bindings, bool is_replay) {
  std::vector<platform::ActionBinding> listed;
  for (const platform::ActionBinding& binding : bindings.all()) {
    if (binding.scope == platform::Scope::always || binding.inputs.empty() ||
        binding.action == platform::Action::go)
      continue;
    if (is_replay || !needs_a_replay(binding.action)) listed.push_back(binding);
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
    const std::vector<platform::ActionBinding> listed = listed_controls(bindings, is_replay);
    const float roomy_height = 23 * gui.scale() * static_cast<float>(listed.size() + 6);
    const platform::FontScope font(gui, screen.y < roomy_height ? Font::small : Font::regular);
    if (ImGui::BeginTable(
            "controls", 3,
            ImGuiTableFlags_RowBg | ImGuiTableFlags_SizingFixedFit | ImGuiTableFlags_PadOuterX)) {
      for (const char* heading : {"", "Keyboard and mouse", "Gamepad"}) ImGui::TableSetupColumn(heading);
      ImGui::TableHeadersRow();
      const platform::Situation& situation = bindings.situation();
      if (situation.scope != platform::Scope::watch) {
        const bool has_joystick = situation.scope == platform::Scope::study;
        control_row("Move",
                    keys_for(bindings, platform::Action::move_up) + (has_joystick ? " / joystick" : ""),
                    "Left stick");
        control_row("Aim", "Pointer", "Right stick");
      } else {
        control_row("Move the camera", move_keys_label(bindings) + " / minimap", "Left stick");
        control_row(is_replay ? "Wind, zoom" : "Zoom", is_replay ? "Timeline, wheel" : "Wheel",
                    "Right stick");
      }
      for (const platform::ActionBinding& binding : listed) {
        const bool zooms =
            binding.action == platform::Action::zoom_in || binding.action == platform::Action::zoom_out;
        control_row(binding.description, keys_for(bindings, binding.action) + (zooms ? " / wheel" : ""),
                    pad_label(binding, situation.pad));
      }
      ImGui::EndTable();
    }
  }
  ImGui::End();
  return is_open;
}

void draw_match_controls(const Canvas& canvas, Rect room, const platform::Bindings& bindings) {
  using platform::Action;
  const platform::Situation& situation = bindings.situation();
  std::vector<std::array<std::string, 3>> rows{{"", "Keyboard and mouse", "Gamepad"},
                                               {"Move", keys_for(bindings, Action::move_up), "Left stick"},
                                               {"Aim a held skill", "Pointer", "Right stick"},
                                               {"Look around", "Minimap, screen edge", "Right stick"}};
  for (const platform::ActionBinding& binding : listed_controls(bindings, false)) {
    const Action action = binding.action;
    const bool is_listed = binding.is_held() || action == Action::cycle_overlays || action == Action::help;
    if (is_listed)
      rows.push_back(
          {std::string(binding.description), keys_for(bindings, action), pad_label(binding, situation.pad)});
  }
  const float height = room.size.y / static_cast<float>(rows.size());
  for (std::size_t index = 0; index < rows.size(); ++index) {
    const Rect row = room.take_top(height, 0);
    const glm::vec2 left{row.corner.x + 8, row.centre().y};
    const Colour colour = index == 0 ? palette::muted : palette::accent;
    if (index % 2 == 1) canvas.box(row, faded(palette::tile, 0.6F), 4);
    canvas.text(left, rows[index][0], palette::text);
    canvas.text(left + glm::vec2(220, 0), canvas.fitted(rows[index][1], Font::small, 190), colour);
    canvas.text(left + glm::vec2(420, 0), canvas.fitted(rows[index][2], Font::small, 120), colour);
  }
}

}  // namespace forestep::ui
