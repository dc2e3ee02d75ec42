#pragma once

#include "shared/content/bundle.hpp"
#include "tools/lab/common/speed_table.hpp"

namespace forestep::lab {

/// What the own hero costs a picture on `mobile`: against rollback in a match on the bundle's map, and on the
/// larger of two tiled maps against the smaller.
std::vector<Measurement> bench_prediction(const content::Bundle& bundle, const sim::Rules& one,
                                          const sim::Rules& ten, int rounds);

}  // namespace forestep::lab
