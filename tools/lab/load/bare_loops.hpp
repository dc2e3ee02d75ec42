#pragma once

// The relay's baselines: loops on loopback that move as many datagrams, of the same mean sizes, and no more.

#include "tools/lab/load/server_load.hpp"

namespace forestep::lab {

ServerLoad measure_bare_udp(const Datagrams& datagrams, Duration span);

/// Over a connection for each player, in batches like the relay's, and with the relay's cipher.
ServerLoad measure_bare_enet(std::size_t players, const Datagrams& datagrams, Duration span);

}  // namespace forestep::lab
