#pragma once

#include "shared/os/process.hpp"

namespace forestep::lab {

using Seconds = std::chrono::duration<double>;

inline constexpr const char* loopback = "127.0.0.1";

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

/// The share of a core that the calling thread has used since this was made.
class CpuMeter {
 public:
  [[nodiscard]] double share() const {
    return Seconds(os::thread_cpu_time() - cpu_time_) / Seconds(os::now() - since_);
  }

 private:
  Duration cpu_time_ = os::thread_cpu_time();
  Time since_ = os::now();
};

}  // namespace forestep::lab
