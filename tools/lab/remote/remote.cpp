#include "tools/lab/remote/remote.hpp"

#include "client/sandbox/sandbox.hpp"

namespace forestep::lab {

RemoteRun run_remote(const Conditions& conditions, tuning::Strategy strategy,
                     const std::optional<StateFeed>& feed, std::uint64_t seed) {
  RemoteRun run;
  const auto time_ms = [&](const view::Picture& picture) {
    return presentation::Milliseconds(picture.time).count();
  };
  sandbox::PlayerSetup viewer{
      .choices = {.strategy = strategy, .tuning = conditions.tuning, .all_modes = false},
      .pictures_per_second = conditions.pictures_per_second};
  sandbox::PlayerSetup owner = viewer;
  owner.input = sandbox::playing(conditions.script_for(seed));
  owner.on_picture = [&](const view::Picture& picture) {
    run.owner.push_back(
        {time_ms(picture), picture.own.active().shown.render, picture.own.speed, picture.own.stick});
  };
  viewer.on_picture = [&](const view::Picture& picture) {
    const view::UnitPicture& hero = picture.units.front();
    run.viewer.push_back({time_ms(picture), hero.active.shown.pose, hero.speed});
  };

  // With a state feed the owner is its hero's authority, and plays as if offline.
  if (feed) owner.choices.tuning.link = {};
  sandbox::Sandbox match(conditions.bundle, seed, feed ? std::vector{owner} : std::vector{owner, viewer});
  match.run_until_quit(0);
  if (feed) {
    const sim::Terrain& terrain = match.player(0).game.session.rules().terrain;
    run.viewer = watch_state_feed(run.owner, *feed, strategy, conditions.tuning, terrain, seed);
  }
  return run;
}

RemoteScore score_remote(const Conditions& conditions, tuning::Strategy strategy,
                         const std::optional<StateFeed>& feed) {
  const sim::Terrain terrain = content::parse_rules(conditions.bundle).terrain;
  const auto score_of = [&](std::uint64_t seed) {
    const RemoteRun run = run_remote(conditions, strategy, feed, seed);
    return score_poses(run.owner, run.viewer, terrain);
  };
  RemoteScore pooled;
  for (const RemoteScore& score : for_each_seed(conditions.seeds, score_of)) pooled.add(score);
  return pooled;
}

}  // namespace forestep::lab
