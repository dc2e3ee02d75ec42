#include <fmt/format.h>

#include <utility>

#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/timeline.hpp"
#include "client/ui/debug/widgets.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::debug {
namespace {

constexpr Duration timeline_length = std::chrono::seconds{2};

struct StatusStyle {
  const char* name;
  scene::MarkShape shape;
  glm::vec4 colour;
};

/// In the order of CommandStatus.
constexpr std::array<StatusStyle, 5> status_styles{
    {{"on its way", scene::MarkShape::ring, {0.9F, 0.9F, 0.9F, 1}},
     {"run", scene::MarkShape::dot, {0.4F, 0.84F, 0.55F, 1}},
     {"late", scene::MarkShape::diamond, {0.98F, 0.76F, 0.3F, 1}},
     {"refused", scene::MarkShape::box, {0.82F, 0.62F, 1, 1}},
     {"lost", scene::MarkShape::cross, {0.98F, 0.42F, 0.4F, 1}}}};

const StatusStyle& look_of(const CommandTrace& trace) {
  return status_styles[static_cast<std::size_t>(trace.status)];
}

/// Time runs to the right, and a command or a frame moves down through the lanes.
void draw_timeline(const PanelContext& context) {
  constexpr std::array lanes{"sent", "sealed", "arrived", "run"};
  const float scale = context.gui.scale();
  const float lane_height = 26 * scale;
  const Time end = context.shown.picture->time;
  const glm::vec2 corner = ui::to_glm(ImGui::GetCursorScreenPos());
  const glm::vec2 size{ImGui::GetContentRegionAvail().x, lane_height * lanes.size()};
  ImGui::Dummy(ui::to_imgui(size));
  const float left = corner.x + ImGui::CalcTextSize("arrived").x + 6 * scale;
  const float right = corner.x + size.x - 6 * scale;
  const auto at = [&](Time time, int lane) {
    const float age = presentation::in_seconds(end - time) / presentation::in_seconds(timeline_length);
    return ImVec2{right - age * (right - left), corner.y + (static_cast<float>(lane) + 0.5F) * lane_height};
  };

  ImDrawList& shapes = *ImGui::GetWindowDrawList();
  shapes.AddRectFilled({left, corner.y}, ui::to_imgui(corner + size), ui::packed(ui::palette::muted, 0.1F),
                       4 * scale);
  for (int lane = 0; lane < std::ssize(lanes); ++lane) {
    const float y = at(end, lane).y;
    shapes.AddText({corner.x, y - ImGui::GetTextLineHeight() / 2}, ui::packed(ui::palette::muted),
                   lanes[lane]);
    shapes.AddLine({left, y}, {right, y}, ui::packed(ui::palette::muted, 0.2F));
  }
  shapes.PushClipRect({left, corner.y}, ui::to_imgui(corner + size), true);
  for (const view::Picture& picture : context.shown.history->before(end, timeline_length)) {
    for (const view::FrameArrival& frame : picture.frames_run) {
      const std::array line{at(frame.sealed, 1), at(frame.arrived, 2), at(picture.time, 3)};
      shapes.AddPolyline(line.data(), line.size(), ui::packed(ui::palette::accent, 0.5F), 0, scale);
    }
  }
  for (const CommandTrace& trace : traces_before(end, timeline_length, *context.shown.history)) {
    const StatusStyle& look = look_of(trace);
    const view::CommandOutcome& outcome = trace.outcome;
    const std::array line{at(outcome.sent.sent_at, 0), at(outcome.sealed, 1), at(outcome.arrived, 2),
                          at(trace.ended, 3)};
    draw_glyph(shapes, look.shape, ui::to_glm(line.front()), 4 * scale, look.colour);
    if (trace.status == CommandStatus::in_flight || trace.status == CommandStatus::lost) continue;
    shapes.AddPolyline(line.data(), line.size(), ui::packed(ui::to_imgui(look.colour)), 0, 1.6F * scale);
  }
  shapes.PopClipRect();
}

std::string words_for(const protocol::Order& order) {
  if (order.verb == protocol::Verb::cast) return fmt::format("cast {}", order.slot + 1);
  return order.verb == protocol::Verb::move ? "move" : "stop";
}

std::string ending_of(const CommandTrace& trace) {
  const view::CommandOutcome& outcome = trace.outcome;
  const auto in_ms = [](Duration span) { return presentation::Milliseconds(span).count(); };
  if (outcome.backdated_by > Duration{0}) {
    return fmt::format("frame {}, {:.0f} ms late, {:.0f} back-dated", outcome.frame, in_ms(outcome.late_by),
                       in_ms(outcome.backdated_by));
  }
  if (trace.status == CommandStatus::late)
    return fmt::format("frame {}, {:.0f} ms late", outcome.frame, in_ms(outcome.late_by));
  if (trace.status != CommandStatus::run) return look_of(trace).name;
  return fmt::format("frame {}, in {:.0f} ms", outcome.frame, in_ms(trace.ended - outcome.sent.sent_at));
}

void draw_command_list(const PanelContext& context) {
  constexpr std::size_t max_lines = 50;
  std::vector<CommandTrace> traces =
      traces_before(context.shown.picture->time, History::max_age, *context.shown.history);
  if (traces.empty()) remark(context, "None in the last ten seconds. Move, or cast a skill.");
  std::ranges::reverse(traces);
  traces.resize(std::min(traces.size(), max_lines));
  for (const CommandTrace& trace : traces) {
    const session::SentCommand& sent = trace.outcome.sent;
    glyph(look_of(trace).shape, look_of(trace).colour);
    readout(fmt::format("{} {}", sent.sequence, words_for(sent.request.order)), ending_of(trace));
  }
}

class InspectPanel final : public Panel {
 public:
  void update(PanelContext& context, bool /*is_open*/) override {
    using platform::Action;
    const bool toggles = std::exchange(toggle_clicked_, false) || context.pressed(Action::freeze);
    // Another match has come on, as when a scenario starts or ends.
    if (frozen_ && frozen_->rules != context.shown.rules) frozen_.reset();
    if (frozen_ && toggles) {
      frozen_.reset();
    } else if (!frozen_ && (toggles || context.pressed(Action::step_back))) {
      const ShownMatch& shown = context.shown;
      frozen_ = Frozen{FrozenHistory(*shown.history), shown.rules, {shown.names.begin(), shown.names.end()}};
      context.open_panel = "Inspect";
    }
    if (!frozen_) return;

    FrozenHistory& past = frozen_->past;
    for (const Action command : context.actions) {
      if (command == Action::step_back) past.step(-1);
      if (command == Action::step_forward) past.step(1);
    }
    context.shown.picture = &past.picture();
    context.shown.history = &past.history();
    context.shown.names = frozen_->names;
    context.shown.caption =
        fmt::format("Frozen, {:.2f} s back. {}: go on", presentation::in_seconds(past.ago()),
                    context.key_labels(Action::freeze));
  }

  void draw(PanelContext& context) override {
    const std::string label =
        fmt::format("{} ({})###freeze", frozen_ ? "Go on" : "Freeze the last ten seconds",
                    context.key_labels(platform::Action::freeze));
    if (ImGui::Button(label.c_str(), {-1, 0})) toggle_clicked_ = true;
    if (frozen_) draw_stepping(context, frozen_->past);
    heading(context, "The last two seconds");
    draw_timeline(context);
    for (const StatusStyle& look : std::span(status_styles).subspan(1)) {
      glyph(look.shape, look.colour);
      ImGui::TextUnformatted(look.name);
      if (&look != &status_styles.back()) ImGui::SameLine(0, 3 * context.gui.scale());
    }
    remark(context,
           "Blue lines are frames. The moment of sealing supposes that both ways take equally long.");
    heading(context, "Commands");
    draw_command_list(context);
  }

 private:
  struct Frozen {
    FrozenHistory past;
    const sim::Rules* rules;
    std::vector<std::string> names;
  };

  static void draw_stepping(const PanelContext& context, FrozenHistory& past) {
    const std::string place =
        fmt::format("{:.2f} s back, frame {}", presentation::in_seconds(past.ago()), past.picture().frame);
    ImGui::SetNextItemWidth(-1);
    if (int index = past.index();
        ImGui::SliderInt("##moment", &index, 0, past.last_index(), place.c_str(), ImGuiSliderFlags_NoInput))
      past.go_to(index);
    constexpr std::array<std::string_view, 4> steps{"« frame", "«", "»", "frame »"};
    if (const auto clicked = choice("steps", steps, steps.size())) {
      const int direction = *clicked < 2 ? -1 : 1;
      if (steps[*clicked].find("frame") != std::string_view::npos) {
        past.step_frame(direction);
      } else {
        past.step(direction);
      }
    }
    remark(context, fmt::format("The keys {} and {} step by one picture. The match goes on.",
                                context.key_labels(platform::Action::step_back),
                                context.key_labels(platform::Action::step_forward)));
  }

  std::optional<Frozen> frozen_;
  bool toggle_clicked_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_inspect_panel() {
  return std::make_unique<InspectPanel>();
}

}  // namespace forestep::debug
