#pragma once

#include "tools/lab/common/experiment_flags.hpp"
#include "tools/lab/duel/duel.hpp"
#include "tools/lab/duel/stuns.hpp"

namespace forestep::lab {

struct DuelCommand : ReportCommand {
  static constexpr const char* name = "duel";
  static constexpr const char* purpose =
      "Score shots on both screens, and set two equal players against each other";

  Names profiles{"lan", "broadband", "mobile", "awful"};
  std::string against = "lan";
  std::vector<std::uint16_t> caps_ms{sim::usual_compensation_cap.count()};
  std::optional<int> claim_ms;
  int hold_ms = 0;
  bool rewrites = false;
  GraceFlags grace;
  Names shots{duel::shot_names.begin(), duel::shot_names.end()};
  std::string seeds = usual_seeds;
  int seconds = 60;
  std::size_t duels = 10;
  std::string tuning;
  std::string stuns_of;

  void declare(CLI::App& command) {
    command
        .add_option(
            "--profiles", profiles,
            "The player's link: " + net::link_profile_names() + ", a link file, or UP/DOWN for two of them")
        ->delimiter(',');
    command.add_option("--against", against, "The opponent's link");
    command.add_option("--max-compensation", caps_ms, "The host's caps, in ms; 0 turns compensation off")
        ->delimiter(',')
        ->check(number_from(0, sim::highest_compensation_cap.count()));
    command.add_option("--claim", claim_ms, "The player lies, and claims a view delay of this many ms")
        ->check(number_from(1, 1000));
    CLI::Option* hold =
        command
            .add_option("--hold", hold_ms,
                        "In duels the player cheats, and holds its moves back for this many ms")
            ->check(number_from(1, 3000));
    command.add_flag("--rewrite", rewrites, "It also rewrites what it holds, by all that it has seen since")
        ->needs(hold);
    grace.declare(command);
    command.add_option("--shots", shots, "What is shot at a hero on the standard walk")
        ->delimiter(',')
        ->check(CLI::IsMember(shots));
    command.add_option("--seeds", seeds, "Each seeds the links and the players; results are pooled");
    command
        .add_option("--seconds", seconds, "Of shooting, for each seed, shot and direction; 0 for only duels")
        ->check(number_from(0, 3600));
    command.add_option("--duels", duels, "For each seed; 0 for only shots")->check(number_from(0, 200));
    command
        .add_option("--stuns", stuns_of,
                    "Only time the dodging of each skill shot of this map that stuns or holds, from 7 m")
        ->type_name("MAP");
    command.add_option("--tuning", tuning, "Saved tuning values; their link is not used")->type_name("FILE");
  }

  [[nodiscard]] CommandResult run() const {
    if (seconds == 0 && duels == 0)
      throw BadInput("with --seconds 0 and --duels 0 there is nothing to measure");
    duel::DuelPlan plan{.conditions = {.bundle = bundle_of("field"),
                                       .seeds = parse_seeds(seeds),
                                       .style = {.seconds = static_cast<double>(seconds)}},
                        .caps_ms = caps_ms,
                        .opponent = {parse_link(against)},
                        .duels_per_seed = duels,
                        .progress = show_progress};
    grace.apply_to(plan.conditions.bundle);
    if (!tuning.empty())
      plan.conditions.tuning = tuning::parse_tuning({tuning, os::read_file(tuning, content::max_file_bytes)});
    for (const std::string& profile : profiles) {
      duel::Side& player = plan.players.emplace_back(duel::Side{parse_link(profile)});
      player.holds_back = std::chrono::milliseconds{hold_ms};
      player.rewrites = rewrites;
      if (claim_ms) player.claimed_view_delay = std::chrono::milliseconds{*claim_ms};
    }
    for (const std::string& shot : shots) {
      plan.shots.push_back(
          static_cast<duel::ShotKind>(std::ranges::find(duel::shot_names, shot) - duel::shot_names.begin()));
    }
    if (!stuns_of.empty()) return {{duel::stuns_table(plan, bundle_of(stuns_of))}};
    return {duel_report(plan)};
  }
};

}  // namespace forestep::lab
