#include <fmt/format.h>

#include <utility>

#include "client/ui/debug/corrections.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/widgets.hpp"

namespace forestep::debug {
namespace {

std::string_view why_no_corrections(tuning::Mode mode) {
  if (mode == tuning::Mode::off || mode == tuning::Mode::threshold)
    return "This mode keeps no prediction Q, so it has nothing to correct. Try classic or exact.";
  return "Nothing to correct: the logic has done just what was predicted. Try classic, or a worse link.";
}

void draw_correction_list(const PanelContext& context) {
  constexpr std::size_t max_lines = 100;
  const view::Picture& shown = *context.shown.picture;
  const auto corrections = corrections_before(shown.time, History::max_age, *context.shown.history);
  if (corrections.empty()) remark(context, why_no_corrections(shown.own.mode));
  for (const PastCorrection& past : std::span(corrections).first(std::min(corrections.size(), max_lines))) {
    glyph(scene::MarkShape::dot, past.colour());
    readout(fmt::format("{:.1f} s  {}", presentation::in_seconds(past.ago),
                        tuning::name_of(past.correction.cause)),
            fmt::format("{:.1f} cm", past.size_cm()));
  }
}

class ExplainPanel final : public Panel {
 public:
  void update(PanelContext& context, bool /*is_open*/) override {
    const view::Picture& live = *context.live.picture;
    if (std::exchange(mode_, live.own.mode) != live.own.mode) totals_ = {};
    if (std::exchange(counted_through_, live.time) != live.time) totals_.add(live);
  }

  void decorate(const PanelContext& context, scene::Scene& scene, bool is_open) override {
    if (is_open || keeps_arrows_)
      add_correction_arrows(*context.shown.picture, *context.shown.history, scene);
  }

  void draw(PanelContext& context) override {
    heading(context, fmt::format("Live corrections in {}", tuning::name_of(mode_)));
    for (std::size_t cause = 0; cause < totals_.by_cause.size(); ++cause) {
      const CorrectionTotals::Total& total = totals_.by_cause[cause];
      glyph(scene::MarkShape::dot, cause_colours[cause]);
      readout(tuning::cause_names[cause],
              total.count == 0 ? "none" : fmt::format("{}, {:.2f} m", total.count, total.metres));
    }
    if (ImGui::Button("Count afresh")) totals_ = {};
    ImGui::Checkbox("Keep the arrows on other pages", &keeps_arrows_);
    heading(context, "The last ten seconds");
    draw_correction_list(context);
  }

 private:
  CorrectionTotals totals_;
  tuning::Mode mode_ = tuning::Mode::exact;
  std::optional<Time> counted_through_;
  bool keeps_arrows_ = false;
};

}  // namespace

std::unique_ptr<Panel> make_explain_panel() {
  return std::make_unique<ExplainPanel>();
}

}  // namespace forestep::debug
