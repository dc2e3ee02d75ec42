#pragma once

#include <map>

#include "shared/net/endpoint.hpp"
#include "shared/net/enet_host.hpp"
#include "shared/protocol/messages.hpp"
#include "tools/lab/load/server_load.hpp"

namespace forestep::lab {

/// The players' thread looks at its sockets this often.
inline constexpr Duration crowd_interval = std::chrono::milliseconds{2};
inline constexpr std::size_t players_per_socket = 100;

/// An ENet host on any port, with buffers for a crowd.
net::HostPtr make_crowd_host(std::size_t peers);

/// Since the last call, as the server sees them.
Datagrams take_counts(std::span<const net::HostPtr> hosts, Duration span);

/// Simulated players on encrypted ENet connections of their own, a hundred to a socket. Like real ones, they
/// download the content, follow redirects, and connect again if they hear nothing.
class Crowd {
 public:
  struct Tally {
    std::size_t playing = 0;
    std::size_t waiting = 0;  ///< and neither refused
    std::map<protocol::Reason, std::size_t> refused;
    Time last_started_at{0};
  };

  explicit Crowd(net::Endpoint server);
  ~Crowd();

  /// Adds them at an even pace, and waits up to 10 s more for the last match to start. Each room gets as many
  /// as the first that is joined turns out to seat.
  void join(std::size_t players, Duration span);
  void run_for(Duration duration);

  /// Runs, and returns the fewest frames that anyone got of those who played at the start, as a share of
  /// those that were due.
  double least_share_of_frames(Duration span);

  /// Says goodbye.
  void leave();

  [[nodiscard]] Tally tally() const;
  [[nodiscard]] std::size_t room_size() const { return room_size_; }

  Datagrams take_counts(Duration span) { return lab::take_counts(hosts_, span); }

 private:
  class Player;
  void add_player();

  net::Endpoint server_;
  ENetAddress address_;
  std::string room_prefix_;
  std::size_t room_size_ = 0;
  std::vector<net::HostPtr> hosts_;
  std::vector<std::unique_ptr<Player>> players_;
};

}  // namespace forestep::lab
