#pragma once

#include "tools/lab/common/command.hpp"
#include "tools/lab/delivery/delivery.hpp"

namespace forestep::lab {

struct DeliveryCommand : ReportCommand {
  static constexpr const char* name = "delivery";
  static constexpr const char* purpose = "Measure how soon frames arrive, and how a narrow line recovers";

  Names profiles{"lan", "broadband", "mobile", "awful", "bursty", "spiky", "lte"};
  std::string seeds = "1-5";
  double seconds = 60;
  std::size_t players = 1;
  bool restless = false;
  std::vector<double> rates{32, 64, 128, 256};
  double queue_ms = 2000;
  double outage_s = 3;
  double loss_pct = 0;
  Names cases{"player"};
  std::string only;

  void declare(CLI::App& command) {
    command.add_option("--only", only, "One of the two tables")->check(CLI::IsMember({"frames", "narrow"}));
    command.add_option("--profiles", profiles, "frames: the links, as for `feel`")->delimiter(',');
    command.add_option("--seeds", seeds, "frames: each seeds the link and the walk; results are pooled");
    command.add_option("--seconds", seconds, "frames: of each match")->check(number_from(2, 3600));
    command.add_option("--players", players, "frames: in the room")->check(number_from(1, max_seats));
    command.add_flag("--restless", restless, "frames: with a shaking stick, not eight keys");
    command.add_option("--rates", rates, "narrow: of the line, in kbit/s")
        ->delimiter(',')
        ->check(number_from(16, 100'000));
    command.add_option("--queue", queue_ms, "narrow: in ms")->check(number_from(10, 10'000));
    command.add_option("--outage", outage_s, "narrow: in seconds")->check(number_from(0, 60));
    command.add_option("--loss", loss_pct, "narrow: at random, in per cent")->check(number_from(0, 50));
    command.add_option("--cases", cases, "narrow: who is on the line; `up` is narrow that way only")
        ->delimiter(',')
        ->check(CLI::IsMember(Names(narrow_case_names.begin(), narrow_case_names.end())));
  }

  [[nodiscard]] CommandResult run() const {
    Report report;
    if (only != "narrow") {
      DeliveryPlan plan{bundle_of("field"), {}, parse_seeds(seeds), seconds, players, restless};
      for (const std::string& profile : profiles) plan.links.push_back(parse_link(profile));
      report.push_back(delivery_table(plan, show_progress));
    }
    if (only != "frames") {
      std::vector<NarrowLine> lines;
      const auto outage = std::chrono::round<Duration>(std::chrono::duration<double>(outage_s));
      for (const std::string& word : cases) {
        const auto who =
            static_cast<NarrowCase>(std::ranges::find(narrow_case_names, word) - narrow_case_names.begin());
        for (const double rate : rates) lines.push_back({who, rate, queue_ms, outage, loss_pct});
      }
      report.push_back(narrow_table(bundle_of("field"), lines, show_progress));
    }
    return {report};
  }
};

}  // namespace forestep::lab
