#include "client/input/script_text.hpp"
#include "client/ui/debug/input_recorder.hpp"
#include "client/ui/debug/panels/panels.hpp"
#include "client/ui/debug/save_report.hpp"
#include "client/ui/debug/widgets.hpp"

namespace forestep::debug {
namespace {

class RecordPanel final : public Panel {
 public:
  void update(PanelContext& context, bool /*is_open*/) override {
    recorder_.add(context.live.picture->age, context.intent);
  }

  void draw(PanelContext& context) override {
    using namespace std::chrono_literals;
    constexpr std::array<std::string_view, 3> names{"Last 10 s", "Last 60 s", "All"};
    constexpr std::array<Duration, 3> lengths{10s, 60s, InputRecorder::max_age};
    heading(context, "Save what you just played");
    remark(
        context,
        "Your stick and casts are always being recorded, for up to an hour. Saved as a script, they can be "
        "scored by the lab in every mode and on every link, or played again with --script.");
    if (const auto clicked = choice("length", names, names.size())) save(recorder_.last(lengths[*clicked]));
    report_.draw(context);
  }

 private:
  void save(const input::Script& script) {
    if (script.empty()) {
      report_.fail("There was no move or cast in that time.");
    } else {
      report_.save("input", "txt", input::format_script(script), "forestep-lab feel --script");
    }
  }

  InputRecorder recorder_;
  SaveReport report_;
};

}  // namespace

std::unique_ptr<Panel> make_record_panel() {
  return std::make_unique<RecordPanel>();
}

}  // namespace forestep::debug
