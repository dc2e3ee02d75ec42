#pragma once

// A server on one thread and its players on another, over UDP on loopback.

#include "server/relay/counters.hpp"

namespace forestep::lab {

/// At the server's socket, each second.
struct Datagrams {
  double count_in = 0;
  double count_out = 0;
  double bytes_in = 0;
  double bytes_out = 0;
};

struct ServerLoad {
  double core_share = 0;  ///< of the server's thread
  Datagrams datagrams;
  double sealed_on_time_share = 1;  ///< within 5 ms
};

/// The product's own service, with no players or with rooms of ten. Throws std::runtime_error if they do not
/// all get their frames.
ServerLoad measure_relay(std::size_t players, Duration span);

/// A loop that only receives and sends as many datagrams, of those mean sizes.
ServerLoad measure_bare_loop(const Datagrams& datagrams, Duration span);

}  // namespace forestep::lab
