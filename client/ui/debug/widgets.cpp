#include "client/ui/debug/widgets.hpp"

#include <fmt/format.h>

#include <cmath>
#include <stdexcept>

namespace forestep::debug {
namespace {

void plain_text(std::string_view text, ImVec4 colour) {
  ImGui::PushStyleColor(ImGuiCol_Text, colour);
  ImGui::TextUnformatted(text.data(), text.data() + text.size());
  ImGui::PopStyleColor();
}

float text_width(std::string_view text) {
  return ImGui::CalcTextSize(text.data(), text.data() + text.size()).x;
}

bool parameter_slider(const tuning::Parameter& parameter, std::string_view label, float width) {
  double value = parameter.get();
  const double range = parameter.most - parameter.least;
  const int decimals = range <= 20 ? 2 : (range <= 100 ? 1 : 0);
  std::string format;
  for (const char letter : label) format.append(letter == '%' ? 2 : 1, letter);
  format += fmt::format("{}%.{}f", label.empty() ? "" : "  ", decimals);
  ImGui::SetNextItemWidth(width > 0 ? width : ImGui::GetContentRegionAvail().x);
  // The grab is faint because the text runs over it.
  ImGui::PushStyleColor(ImGuiCol_SliderGrab, ui::packed(ui::palette::accent, 0.55F));
  // A rate of 64 must be as easy to hit as one of 20,000.
  const ImGuiSliderFlags scale = range > 10'000 ? ImGuiSliderFlags_Logarithmic : ImGuiSliderFlags_None;
  const bool changed =
      ImGui::SliderScalar("##value", ImGuiDataType_Double, &value, &parameter.least, &parameter.most,
                          format.c_str(), ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_NoInput | scale);
  ImGui::PopStyleColor();
  if (changed) parameter.set(value);
  return changed;
}

}  // namespace

void heading(const PanelContext& context, std::string_view text) {
  if (ImGui::GetCursorPosY() > ImGui::GetCursorStartPos().y + ImGui::GetScrollY()) ImGui::Spacing();
  const platform::FontScope font(context.gui, ui::Font::bold);
  plain_text(text, ui::palette::text);
}

void remark(const PanelContext& context, std::string_view text) {
  const platform::FontScope font(context.gui, ui::Font::small);
  ImGui::PushTextWrapPos(0);
  plain_text(text, ui::palette::muted);
  ImGui::PopTextWrapPos();
}

void readout(std::string_view name, std::string_view value, ImVec4 colour) {
  const float right = ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x;
  ImGui::BeginGroup();
  plain_text(name, ui::palette::muted);
  ImGui::SameLine();
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), right - text_width(value)));
  plain_text(value, colour);
  ImGui::EndGroup();
}

void tooltip(std::string_view text) {
  if (!ImGui::IsItemHovered() || ImGui::IsItemActive()) return;
  ImGui::BeginTooltip();
  ImGui::PushTextWrapPos(ImGui::GetFontSize() * 16);
  plain_text(text, ui::palette::text);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

std::optional<std::size_t> choice(const char* id, std::span<const std::string_view> names,
                                  std::size_t chosen) {
  if (names.empty()) return std::nullopt;
  const float gap = ImGui::GetStyle().ItemSpacing.x / 2;
  const float room = ImGui::GetContentRegionAvail().x + gap;
  float widest = 0;
  for (const std::string_view name : names) widest = std::max(widest, text_width(name) + 2 * gap);
  const std::size_t most_columns =
      std::max<std::size_t>(1, static_cast<std::size_t>(std::max(0.0F, room) / widest));
  const std::size_t rows = (names.size() + most_columns - 1) / most_columns;
  const std::size_t columns = (names.size() + rows - 1) / rows;

  std::optional<std::size_t> clicked;
  ImGui::PushID(id);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, ImGui::GetStyle().FramePadding.y});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {gap, gap});
  ImGui::BeginGroup();
  for (std::size_t index = 0; index < names.size(); ++index) {
    if (index % columns != 0) ImGui::SameLine();
    const bool is_lit = index == chosen;
    ImGui::PushStyleColor(ImGuiCol_Button,
                          ImGui::GetColorU32(is_lit ? ImGuiCol_ButtonActive : ImGuiCol_Button));
    ImGui::PushStyleColor(ImGuiCol_ButtonHovered,
                          ImGui::GetColorU32(is_lit ? ImGuiCol_ButtonActive : ImGuiCol_ButtonHovered));
    if (ImGui::Button(std::string(names[index]).c_str(),
                      {std::floor(room / static_cast<float>(columns) - gap), 0}))
      clicked = index;
    ImGui::PopStyleColor(2);
  }
  ImGui::PopStyleVar(2);
  ImGui::EndGroup();
  ImGui::PopID();
  return clicked;
}

bool parameter_widget(const tuning::Parameter& parameter, std::string_view label, float width) {
  ImGui::PushID(fmt::format("{}.{}", parameter.group, parameter.key).c_str());
  const bool changed = parameter.is_switch()
                           ? ImGui::Checkbox(std::string(label).c_str(), std::get<bool*>(parameter.value))
                           : parameter_slider(parameter, label, width);
  ImGui::PopID();
  tooltip(parameter.help);
  return changed;
}

const tuning::Parameter& parameter_named(std::span<const tuning::Parameter> parameters,
                                         std::string_view group, std::string_view key) {
  for (const tuning::Parameter& parameter : parameters) {
    if (parameter.group == group && parameter.key == key) return parameter;
  }
  throw std::out_of_range(fmt::format("no tuning value {}.{}", group, key));
}

void graph(const PanelContext& context, const Graph& what) {
  constexpr Duration length = std::chrono::seconds{5};
  const view::Picture& shown = *context.shown.picture;
  const ImVec4 colour = ui::to_imgui(what.colour);
  readout(what.title, fmt::format("{:.1f} {}", what.value(shown), what.unit), colour);

  const float scale = context.gui.scale();
  const ui::Rect box{ui::to_glm(ImGui::GetCursorScreenPos()), {ImGui::GetContentRegionAvail().x, 46 * scale}};
  ImGui::Dummy(ui::to_imgui(box.size));
  if (!ImGui::IsItemVisible()) return;

  std::vector<ImVec2> points;
  float top = what.least_top;
  for (const view::Picture& picture : context.shown.history->before(shown.time, length)) {
    const float age = presentation::in_seconds(shown.time - picture.time) / presentation::in_seconds(length);
    points.emplace_back(box.end().x - age * box.size.x, what.value(picture));
    while (top < points.back().y) top *= 2;
  }
  for (ImVec2& point : points) point.y = box.end().y - 2 - std::max(0.0F, point.y) / top * (box.size.y - 4);

  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  shapes.AddRectFilled(ui::to_imgui(box.corner), ui::to_imgui(box.end()),
                       ui::packed(ui::palette::muted, 0.10F), 4 * scale);
  for (std::size_t index = 1; index < points.size(); ++index) {
    shapes.AddRectFilled({points[index - 1].x, points[index].y}, {points[index].x, box.end().y},
                         ui::packed(colour, 0.16F));
  }
  shapes.AddPolyline(points.data(), static_cast<int>(points.size()), ui::packed(colour), 0, 1.2F * scale);
  const platform::FontScope font(context.gui, ui::Font::small);
  shapes.AddText(ui::to_imgui(box.corner + glm::vec2(4, 1) * scale), ui::packed(ui::palette::muted),
                 fmt::format("{:g} {}", top, what.unit).c_str());
}

void draw_glyph(ImDrawList& shapes, scene::MarkShape shape, glm::vec2 centre, float radius,
                glm::vec4 colour) {
  const ImU32 packed_colour = ui::packed(ui::to_imgui(colour));
  const float width = radius / 3;
  const auto at = [&](float x, float y) { return ui::to_imgui(centre + glm::vec2(x, y) * radius); };
  switch (shape) {
    case scene::MarkShape::box: shapes.AddRect(at(-1, -1), at(1, 1), packed_colour, 0, 0, width); break;
    case scene::MarkShape::diamond: shapes.AddNgon(at(0, 0), radius * 1.2F, packed_colour, 4, width); break;
    case scene::MarkShape::ring: shapes.AddCircle(at(0, 0), radius, packed_colour, 20, width); break;
    case scene::MarkShape::dot: shapes.AddCircleFilled(at(0, 0), radius * 0.8F, packed_colour, 20); break;
    case scene::MarkShape::cross:
      shapes.AddLine(at(-0.8F, -0.8F), at(0.8F, 0.8F), packed_colour, width);
      shapes.AddLine(at(-0.8F, 0.8F), at(0.8F, -0.8F), packed_colour, width);
      break;
  }
}

void glyph(scene::MarkShape shape, glm::vec4 colour) {
  const float size = ImGui::GetTextLineHeight();
  draw_glyph(*ImGui::GetWindowDrawList(), shape, ui::to_glm(ImGui::GetCursorScreenPos()) + size / 2,
             size * 0.35F, colour);
  ImGui::Dummy({size, size});
  ImGui::SameLine();
}

}  // namespace forestep::debug
