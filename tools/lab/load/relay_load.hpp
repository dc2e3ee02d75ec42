#pragma once

// The product's own service on one thread and its players on another, over UDP on loopback.

#include "tools/lab/load/server_load.hpp"

namespace forestep::lab {

/// With no players, or with rooms of ten. Throws std::runtime_error if they do not all get their frames.
ServerLoad measure_relay(std::size_t players, Duration span);

struct Rush {
  std::size_t playing = 0;  ///< of the newcomers
  std::size_t told_full = 0;
  std::size_t waiting = 0;           ///< in a lobby or for an answer
  double sealed_on_time_share = 0;   ///< within 5 ms, from the first newcomer until 2 s after the last
  double least_share_of_frames = 0;  ///< of anyone, in those 2 s
};

/// A hundred play, and then the others come within `span`. For a slower core, the relay's thread follows each
/// piece of work by spinning until `slowdown` times as much has passed.
Rush measure_rush(std::size_t newcomers, Duration span, int slowdown = 1);

}  // namespace forestep::lab
