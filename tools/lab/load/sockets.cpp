#include "tools/lab/load/sockets.hpp"

#include <fmt/format.h>

#include <atomic>
#include <deque>
#include <thread>

#include "server/service/service.hpp"
#include "shared/net/enet_host.hpp"
#include "shared/os/process.hpp"
#include "tools/lab/load/load_client.hpp"

namespace forestep::lab {
namespace {

using namespace std::chrono_literals;
using Seconds = std::chrono::duration<double>;

constexpr const char* loopback = "127.0.0.1";
constexpr int socket_buffer_bytes = 4 << 20;

/// The players' thread looks at its sockets this often.
constexpr Duration crowd_interval = 2ms;

/// What the players' thread tells the server's.
enum class Stage { warming_up, measuring, done };

/// Notes the calling thread's CPU time between the starts of the last two stages.
class CpuMeter {
 public:
  /// True at the moment when measuring starts.
  bool follow(Stage stage) {
    if (stage == std::exchange(stage_, stage)) return false;
    const Duration cpu = os::thread_cpu_time() - std::exchange(cpu_, os::thread_cpu_time());
    share = Seconds(cpu) / Seconds(os::now() - std::exchange(since_, os::now()));
    return stage == Stage::measuring;
  }

  double share = 0;

 private:
  Stage stage_ = Stage::warming_up;
  Duration cpu_{0};
  Time since_{0};
};

/// Clients on ENet connections of their own, a hundred to a socket.
class LoadCrowd {
 public:
  explicit LoadCrowd(std::uint16_t port) : server_(net::resolve(loopback, port)) {}

  void add_room() {
    constexpr std::size_t players_per_socket = 100;
    const std::string room = std::to_string(players_.size() / max_seats);
    if (players_.size() % players_per_socket == 0) {
      const ENetAddress own = net::resolve(loopback, 0);
      if (!hosts_.emplace_back(net::make_host(&own, players_per_socket)))
        throw std::runtime_error("cannot open a UDP socket");
      enet_socket_set_option(hosts_.back()->socket, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
    }
    for (int seat = 0; seat < max_seats; ++seat) {
      Player& player = players_.emplace_back(
          Player{{room, false, players_.size()}, enet_host_connect(hosts_.back().get(), &server_, 1, 0)});
      player.peer->data = &player.client;
    }
  }

  void run_for(Duration duration) {
    const Time end = os::now() + duration;
    for (Time now = os::now(); now < end; now = os::now()) {
      for (Player& player : players_) {
        if (const std::optional<Bytes> datagram = player.client.next_datagram(now))
          net::send_unsequenced(player.peer, *datagram);
      }
      for (const net::HostPtr& host : hosts_) {
        ENetEvent event;
        for (int found = enet_host_service(host.get(), &event, 0); found > 0;
             found = enet_host_check_events(host.get(), &event)) {
          if (event.type == ENET_EVENT_TYPE_CONNECT) net::trust_bad_links(event.peer);
          if (event.type == ENET_EVENT_TYPE_RECEIVE)
            static_cast<LoadClient*>(event.peer->data)->receive(net::take_packet(event));
        }
      }
      os::sleep_for(std::min(now + crowd_interval, end) - os::now());
    }
  }

  [[nodiscard]] std::vector<FrameNumber> frames_received() const {
    std::vector<FrameNumber> frames;
    frames.reserve(players_.size());
    for (const Player& player : players_) frames.push_back(player.client.frames_received());
    return frames;
  }

  /// Since the last call.
  Datagrams take_counts(Seconds over) {
    Datagrams rates;
    for (const net::HostPtr& host : hosts_) {
      rates.count_in += std::exchange(host->totalSentPackets, 0) / over.count();
      rates.count_out += std::exchange(host->totalReceivedPackets, 0) / over.count();
      rates.bytes_in += std::exchange(host->totalSentData, 0) / over.count();
      rates.bytes_out += std::exchange(host->totalReceivedData, 0) / over.count();
    }
    return rates;
  }

 private:
  struct Player {
    LoadClient client;
    ENetPeer* peer = nullptr;
  };

  ENetAddress server_;
  std::vector<net::HostPtr> hosts_;
  std::deque<Player> players_;
};

/// A plain UDP socket on loopback, which sends at a steady rate and reads all that comes.
class BareSocket {
 public:
  BareSocket(double datagrams_per_second, double bytes_per_second)
      : rate_(datagrams_per_second),
        size_(static_cast<std::size_t>(bytes_per_second / datagrams_per_second)) {
    if (socket_ == ENET_SOCKET_NULL || enet_socket_bind(socket_, &address) != 0 ||
        enet_socket_get_address(socket_, &address) != 0)
      throw std::runtime_error("cannot open a UDP socket");
    enet_socket_set_option(socket_, ENET_SOCKOPT_NONBLOCK, 1);
    enet_socket_set_option(socket_, ENET_SOCKOPT_RCVBUF, socket_buffer_bytes);
  }
  ~BareSocket() { enet_socket_destroy(socket_); }
  BareSocket(const BareSocket&) = delete;
  BareSocket& operator=(const BareSocket&) = delete;

  /// One batch, and then a sleep until the next.
  void exchange_with(const BareSocket& other) {
    const Time now = os::now();
    ENetBuffer buffer;
    buffer.data = bytes_.data();
    buffer.dataLength = bytes_.size();
    for (ENetAddress sender; enet_socket_receive(socket_, &sender, &buffer, 1) > 0;) ++received;
    buffer.dataLength = size_;
    for (; sent_ < rate_ * Seconds(now - began_).count(); ++sent_)
      enet_socket_send(socket_, &other.address, &buffer, 1);
    os::sleep_for(now + crowd_interval - os::now());
  }

  ENetAddress address = net::resolve(loopback, 0);
  std::atomic<std::uint64_t> received = 0;

 private:
  ENetSocket socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  double rate_;
  std::size_t size_;
  double sent_ = 0;
  Time began_ = os::now();
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes_{};
};

}  // namespace

ServerLoad measure_relay(std::size_t players, Duration span) {
  service::Service server({.players = max_seats, .max_connections_per_address = net::max_peers}, loopback, 0,
                          net::max_peers);
  LoadCrowd crowd(server.port());
  std::atomic<Stage> stage = Stage::warming_up;
  ServerLoad load;
  std::jthread thread([&](const std::stop_token& stop) {
    CpuMeter meter;
    relay::SealLateness before;
    server.run([&](const relay::Relay& relay) {
      const Stage now = stage;
      const relay::SealLateness& lateness = relay.counters().seal_lateness;
      if (meter.follow(now)) before = lateness;
      if (now != Stage::done) return stop.stop_requested();
      const auto sealed_within = [&](Duration bound) {
        return static_cast<double>(lateness.frames_within(bound) - before.frames_within(bound));
      };
      load.core_share = meter.share;
      if (players > 0) load.sealed_on_time_share = sealed_within(5ms) / sealed_within(Duration::max());
      return true;
    });
  });

  // Rooms start at any moment of a frame, as real ones do.
  Random random{players};
  for (std::size_t count = 0; count < players; count += max_seats) {
    crowd.add_room();
    crowd.run_for(5ms + Duration{random.below(20'000)});
  }
  // Until the last match has started, and a second more.
  for (int second = 0; second < 20 && std::ranges::count(crowd.frames_received(), 0U) > 0; ++second)
    crowd.run_for(1s);
  if (players > 0) crowd.run_for(1s);
  const std::vector<FrameNumber> frames_before = crowd.frames_received();
  crowd.take_counts(span);
  stage = Stage::measuring;
  crowd.run_for(span);
  stage = Stage::done;
  thread.join();
  load.datagrams = crowd.take_counts(span);

  const std::vector<FrameNumber> frames_after = crowd.frames_received();
  for (std::size_t index = 0; index < frames_after.size(); ++index) {
    const FrameNumber frames = frames_after[index] - frames_before[index];
    if (frames_before[index] == 0 || end_of_frame(frames) < span - 500ms)
      throw std::runtime_error(
          fmt::format("one of {} simulated players got only {} frames; this machine is too busy for so many",
                      players, frames));
  }
  return load;
}

ServerLoad measure_bare_loop(const Datagrams& datagrams, Duration span) {
  BareSocket server(datagrams.count_out, datagrams.bytes_out);
  BareSocket crowd(datagrams.count_in, datagrams.bytes_in);
  std::atomic<Stage> stage = Stage::measuring;
  CpuMeter meter;
  std::jthread thread([&] {
    for (Stage now = Stage::measuring; meter.follow(now), now != Stage::done; now = stage)
      server.exchange_with(crowd);
  });
  for (const Time end = os::now() + span; os::now() < end;) crowd.exchange_with(server);
  stage = Stage::done;
  thread.join();
  const double count_in = static_cast<double>(server.received) / Seconds(span).count();
  const double count_out = static_cast<double>(crowd.received) / Seconds(span).count();
  return {meter.share,
          {count_in, count_out, count_in * datagrams.bytes_in / datagrams.count_in,
           count_out * datagrams.bytes_out / datagrams.count_out}};
}

}  // namespace forestep::lab
