#include <fmt/format.h>

#include "client/ui/debug/markers.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/save_report.hpp"
#include "client/ui/debug/widgets.hpp"

namespace forestep::debug {
namespace {

struct LinkRow {
  std::string_view key;
  const char* label;
};

constexpr auto link_rows = std::to_array<LinkRow>({{"delay_ms", "Delay, ms"},
                                                   {"jitter_ms", "Jitter, ms"},
                                                   {"loss_pct", "Loss, %"},
                                                   {"duplicate_pct", "Doubled, %"},
                                                   {"burst_ms", "Burst, ms"},
                                                   {"burst_every_ms", "   every, ms"},
                                                   {"spike_ms", "Spike, ms"},
                                                   {"spike_every_ms", "   every, ms"},
                                                   {"stall_ms", "Stalls to, ms"},
                                                   {"stall_every_ms", "   every, ms"},
                                                   {"rate_kbit_s", "Rate, kbit/s"},
                                                   {"queue_ms", "Queue, ms"},
                                                   {"mtu_bytes", "MTU, bytes"}});

void draw_profile_choice(view::Choices& choices) {
  net::LinkSettings& link = choices.tuning.link;
  std::vector<std::string_view> names{"direct"};
  std::vector<net::LinkSettings> links(1);
  for (const net::LinkProfile& profile : net::link_profiles()) {
    names.push_back(profile.name);
    links.push_back(profile.settings());
  }
  if (choices.recorded_link) {
    names.emplace_back("file");  // not its name, in which ImGui would act on a ##
    links.push_back(*choices.recorded_link);
  }
  if (const auto clicked = choice("profile", names, std::ranges::find(links, link) - links.begin()))
    link = links[*clicked];
}

void draw_recording(const PanelContext& context, const net::LinkSettings& link) {
  if (!link.up.recording && !link.down.recording) return;
  const net::LinkRecording& recording = *(link.up.recording ? link.up : link.down).recording;
  remark(context, fmt::format("Playing {}, {:.0f} s long. The values below add to it.", recording.name,
                              presentation::in_seconds(recording.length)));
}

void draw_link_sliders(std::span<const tuning::Parameter> parameters) {
  if (!ImGui::BeginTable("ways", 3)) return;
  ImGui::TableSetupColumn("", ImGuiTableColumnFlags_WidthFixed);
  ImGui::TableSetupColumn("Up", ImGuiTableColumnFlags_WidthStretch, 1);
  ImGui::TableSetupColumn("Down", ImGuiTableColumnFlags_WidthStretch, 1);
  for (const char* title : {"", "To server", "From server"}) {
    ImGui::TableNextColumn();
    ImGui::TextDisabled("%s", title);
  }
  for (const LinkRow& row : link_rows) {
    ImGui::TableNextColumn();
    ImGui::AlignTextToFramePadding();
    ImGui::TextUnformatted(row.label);
    for (const std::string_view way : {"link_up", "link_down"}) {
      ImGui::TableNextColumn();
      parameter_widget(parameter_named(parameters, way, row.key), "");
    }
  }
  ImGui::EndTable();
}

void draw_link_measures(const PanelContext& context) {
  graph(context, {"Round trip", "ms", predicted_colour, 50, [](const view::Picture& picture) {
                    return 1000 * presentation::in_seconds(picture.link.round_trip);
                  }});
  const view::Picture& shown = *context.shown.picture;
  const session::LinkQuality& link = shown.link;
  readout("Loss up / down", fmt::format("{:.1f} / {:.1f} %", 100 * link.loss_up, 100 * link.loss_down));
  readout("Traffic up / down",
          fmt::format("{:.0f} / {:.0f} B/s", link.bytes_up_per_second, link.bytes_down_per_second));
  std::ptrdiff_t lost = 0;
  for (const view::Picture& picture : context.shown.history->before(shown.time, History::max_age)) {
    lost += std::ranges::count(picture.outcomes, true, &view::CommandOutcome::lost);
  }
  readout("Commands lost in 10 s", std::to_string(lost), lost > 0 ? ui::palette::warning : ui::palette::text);
}

class LinkPanel final : public Panel {
 public:
  void draw(PanelContext& context) override {
    tuning::Tuning& tuning = context.choices.tuning;
    heading(context, "Simulated link");
    draw_profile_choice(context.choices);
    draw_recording(context, tuning.link);
    draw_link_sliders(tuning::parameters_of(tuning));
    if (bool once = !tuning.repeat_commands; ImGui::Checkbox("Send each command only once", &once))
      tuning.repeat_commands = !once;
    tooltip("Otherwise a command is repeated until the server has it, which hides loss on the way up.");
    heading(context, "Measured");
    draw_link_measures(context);
    if (ImGui::Button("Save this link")) save(context.link_as_text ? context.link_as_text() : "");
    tooltip("Its delays and losses, for up to the last hour, as a file for --net and the lab's --profiles.");
    report_.draw(context);
  }

 private:
  void save(const std::string& text) {
    if (text.empty()) return report_.fail("Only a match on a server has a link to record.");
    report_.save("link", "txt", text, "forestep --net");
  }

  SaveReport report_;
};

}  // namespace

std::unique_ptr<Panel> make_link_panel() {
  return std::make_unique<LinkPanel>();
}

}  // namespace forestep::debug
