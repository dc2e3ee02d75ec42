#include "tools/lab/bench/bench.hpp"

#include "shared/content/bundle.hpp"
#include "shared/os/files.hpp"

namespace forestep::lab {

Report bench_report(const BenchPlan& plan) {
  const content::Bundle bundle = content::gather_bundle("arena", os::asset_directory(), os::read_file);
  const sim::Rules arena = content::parse_rules(bundle);
  const sim::Rules one = tiled(arena, 1, 1);
  const sim::Rules ten = tiled(arena, 5, 2);

  // A new benchmark is one more line here.
  const std::vector<std::function<std::vector<Measurement>()>> benchmarks{
      [&] { return bench_whole_matches(arena, plan.rounds); },
      [&] { return bench_more_units(one, ten, plan.rounds); },
      [&] { return bench_prediction(bundle, one, ten, plan.rounds); },
  };
  std::vector<Measurement> rows;
  for (std::size_t done = 0; done < benchmarks.size(); ++done) {
    plan.progress(done, benchmarks.size());
    for (Measurement& row : benchmarks[done]()) rows.push_back(std::move(row));
  }
  return {speed_table(rows)};
}

}  // namespace forestep::lab
