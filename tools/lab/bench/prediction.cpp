
#include <fmt/format.h>

#include <map>

#include "client/sandbox/sandbox.hpp"
#include "tools/lab/bench/bench.hpp"
#include "tools/lab/bench/meters.hpp"
#include "tools/lab/common/standard_walk.hpp"

namespace forestep::lab {
namespace {

/// What a player sent and received in each picture of a real session, to play again in any world.
struct Tape {
  struct Step {
    Duration dt{0};
    std::vector<session::SentCommand> sent;
    FrameNumber frame = 0;  ///< the last that had run
    Duration lead{0};       ///< of the prediction over that frame's end
  };
  std::vector<Step> steps;
  std::map<FrameNumber, protocol::Frame> frames;  ///< those with commands
};

Tape tape_on_mobile(const content::Bundle& bundle) {
  Tape tape;
  Duration last_age{0};
  const auto record = [&](const view::Picture& picture) {
    tape.steps.push_back(
        {picture.age - std::exchange(last_age, picture.age), picture.sent, picture.frame, picture.lead});
    for (const view::CommandOutcome& outcome : picture.outcomes) {
      if (outcome.lost) continue;
      const protocol::Request& request = outcome.sent.request;
      const Ticks offset =
          request.stamp + std::chrono::round<Ticks>(outcome.late_by) - end_of_frame(outcome.frame - 1);
      tape.frames[outcome.frame].commands.push_back({Seat{0}, outcome.sent.sequence,
                                                     std::clamp(offset, Ticks{0}, frame_length - Ticks{1}),
                                                     request.order});
    }
  };
  sandbox::PlayerSetup player{.input = sandbox::playing(standard_walk(1)), .on_picture = record};
  player.choices.tuning.link = net::link_profile("mobile");
  sandbox::Sandbox(bundle, 1, {player}).run_until_quit(0);
  return tape;
}

/// A match in its fourth minute, in which the first seat's player has just taken over from a bot.
sim::World match_under_way(const sim::Rules& rules) {
  sim::World world = sim::new_world(rules, 0, 1);
  sim::FrameReport report;
  while (world.now() < std::chrono::minutes{3}) sim::run_frame(world, rules, {}, report);
  world.heroes[0].bot_level = 0;
  return world;
}

/// Plays the tape on from a world, again and again.
class TapePlayer {
 public:
  TapePlayer(const Tape& tape, sim::World start, const sim::Rules& rules)
      : tape_(tape), start_(std::move(start)), rules_(rules) {}

  /// All that OwnHero does: it takes in the commands and the frames, and draws.
  void time_prediction() {
    sim::World world = start_;
    view::OwnHero hero(world.heroes[0], rules_, false);
    const presentation::OwnTuning tuning;
    prediction_.start_round();
    intake_.start_round();
    frames_run_ = 0;
    for (const Tape::Step& step : tape_.steps) {
      for (; run_next_frame(world, step); ++frames_run_)
        intake_.time([&] { hero.frame_ran(world, report_); });
      const Time acting_time = std::chrono::ceil<Time>(world.now()) + step.lead;
      prediction_.time([&] {
        for (const session::SentCommand& sent : step.sent) hero.sent(sent, start_.now() + sent.request.stamp);
        hero.draw(world, tuning::Mode::exact, step.dt, acting_time, tuning);
      });
    }
  }

  /// At its cheapest: a copy into memory that is already there, and frames with no commands and no hashing.
  void time_rollback() {
    sim::World world = start_;
    sim::World ahead;
    rollback_.start_round();
    for (const Tape::Step& step : tape_.steps) {
      while (run_next_frame(world, step)) continue;
      const Ticks lead = std::chrono::round<Ticks>(step.lead);
      rollback_.time([&] {
        ahead = world;
        while (ahead.now() + frame_length / 2 < world.now() + lead)
          sim::run_frame(ahead, rules_, {}, report_);
      });
    }
  }

  [[nodiscard]] double prediction_us() const {
    return prediction_.mean_us() + intake_.mean_us() * frames_run_ / static_cast<double>(tape_.steps.size());
  }
  [[nodiscard]] double rollback_us() const { return rollback_.mean_us(); }
  [[nodiscard]] std::size_t units() const { return start_.heroes.size() + start_.creatures.size(); }

 private:
  /// False once the world is as far on as it was in that picture.
  bool run_next_frame(sim::World& world, const Tape::Step& step) {
    const FrameNumber next = world.frame - start_.frame + 1;
    if (next > step.frame) return false;
    const auto found = tape_.frames.find(next);
    sim::run_frame(world, rules_, found != tape_.frames.end() ? found->second : protocol::Frame{}, report_);
    return true;
  }

  const Tape& tape_;
  sim::World start_;
  const sim::Rules& rules_;
  sim::FrameReport report_;
  int frames_run_ = 0;
  PieceTimer prediction_;
  PieceTimer intake_;
  PieceTimer rollback_;
};

}  // namespace

std::vector<Measurement> bench_prediction(const content::Bundle& bundle, const sim::Rules& one,
                                          const sim::Rules& ten, int rounds) {
  const Tape tape = tape_on_mobile(bundle);
  const sim::Rules rules = content::parse_rules(bundle);
  TapePlayer match(tape, match_under_way(rules), rules);
  TapePlayer few(tape, busy_world(one, true), one);
  TapePlayer many(tape, busy_world(ten, true), ten);
  for (int round = 0; round < rounds; ++round) {
    match.time_rollback();
    for (TapePlayer* player : {&match, &few, &many}) player->time_prediction();
  }
  std::chrono::duration<double, std::milli> leads{0};
  for (const Tape::Step& step : tape.steps) leads += step.lead;
  constexpr double flat = 1.2;
  return {{"own hero for a picture on mobile", "us", match.prediction_us(), match.rollback_us(),
           fmt::format("rollback by {:.0f} ms", leads.count() / static_cast<double>(tape.steps.size())),
           Measurement::Bound::at_most, 0.1},
          {fmt::format("own hero among {} units", many.units()), "us", many.prediction_us(),
           few.prediction_us(), fmt::format("{} units", few.units()), Measurement::Bound::at_most, flat}};
}

}  // namespace forestep::lab
