#include "tools/lab/load/bare_loops.hpp"

#include <thread>

#include "shared/net/enet_listener.hpp"
#include "shared/secure/channel.hpp"
#include "tools/lab/load/crowd.hpp"

namespace forestep::lab {
namespace {

using namespace std::chrono_literals;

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
    enet_socket_set_option(socket_, ENET_SOCKOPT_RCVBUF, net::EnetListener::socket_buffer_bytes);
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
  std::uint64_t received = 0;

 private:
  ENetSocket socket_ = enet_socket_create(ENET_SOCKET_TYPE_DATAGRAM);
  double rate_;
  std::size_t size_;
  double sent_ = 0;
  Time began_ = os::now();
  std::array<std::uint8_t, ENET_PROTOCOL_MAXIMUM_MTU> bytes_{};
};

/// One side's ENet hosts, which send to their peers in turn at a steady rate, and decrypt all that comes.
class BareHosts {
 public:
  BareHosts(double datagrams_per_second, double bytes_per_second) : rate_(datagrams_per_second) {
    constexpr std::size_t enet_header_bytes = 10;
    message_.resize(static_cast<std::size_t>(bytes_per_second / datagrams_per_second) - enet_header_bytes -
                    secure::tag_bytes);
  }

  void read() {
    for (const net::HostPtr& host : hosts) {
      // A service call walks all peers, so one reads a batch, and the rest is only drained.
      ENetEvent event;
      for (int found = enet_host_service(host.get(), &event, 0); found > 0;
           found = enet_host_check_events(host.get(), &event)) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) net::trust_bad_links(peers.emplace_back(event.peer));
        if (event.type != ENET_EVENT_TYPE_RECEIVE) continue;
        if (!secure::decrypt({}, 0, {}, {event.packet->data, event.packet->dataLength}, scratch_))
          std::abort();
        enet_packet_destroy(event.packet);
      }
    }
  }

  void exchange(Time began, Duration interval) {
    const Time now = os::now();
    read();
    for (; static_cast<double>(sent_) < rate_ * Seconds(now - began).count(); ++sent_) {
      scratch_.clear();
      secure::encrypt({}, 0, {}, message_, scratch_);
      net::send_unsequenced(peers[sent_ % peers.size()], scratch_);
    }
    for (const net::HostPtr& host : hosts) enet_host_flush(host.get());
    os::sleep_for(now + interval - os::now());
  }

  std::vector<net::HostPtr> hosts;
  std::vector<ENetPeer*> peers;

 private:
  double rate_;
  std::size_t sent_ = 0;
  Bytes message_;
  Bytes scratch_;
};

/// Repeats each side's step on a thread of its own, and returns the server's share of a core.
double run_both(Duration span, const std::function<void()>& server, const std::function<void()>& players) {
  const Time end = os::now() + span;
  const std::jthread thread([&] {
    while (os::now() < end) players();
  });
  const CpuMeter meter;
  while (os::now() < end) server();
  return meter.share();
}

}  // namespace

ServerLoad measure_bare_udp(const Datagrams& datagrams, Duration span) {
  BareSocket server(datagrams.count_out, datagrams.bytes_out);
  BareSocket crowd(datagrams.count_in, datagrams.bytes_in);
  const double share = run_both(
      span, [&] { server.exchange_with(crowd); }, [&] { crowd.exchange_with(server); });
  const double count_in = static_cast<double>(server.received) / Seconds(span).count();
  const double count_out = static_cast<double>(crowd.received) / Seconds(span).count();
  return {share,
          {count_in, count_out, count_in * datagrams.bytes_in / datagrams.count_in,
           count_out * datagrams.bytes_out / datagrams.count_out}};
}

ServerLoad measure_bare_enet(std::size_t players, const Datagrams& datagrams, Duration span) {
  BareHosts server(datagrams.count_out, datagrams.bytes_out);
  BareHosts crowd(datagrams.count_in, datagrams.bytes_in);
  const ENetAddress address =
      net::resolve(loopback, server.hosts.emplace_back(make_crowd_host(players))->address.port);
  for (std::size_t count = 0; count < players; ++count) {
    if (count % players_per_socket == 0) crowd.hosts.push_back(make_crowd_host(players_per_socket));
    enet_host_connect(crowd.hosts.back().get(), &address, 1, 0);
    for (const Time end = os::now() + 5s; server.peers.size() <= count; server.read()) {
      if (os::now() > end) throw std::runtime_error("the bare ENet loop's players cannot connect");
      crowd.read();
    }
  }
  take_counts(crowd.hosts, span);
  const Time began = os::now();
  const double share = run_both(
      span, [&] { server.exchange(began, 3500us); }, [&] { crowd.exchange(began, crowd_interval); });
  return {share, take_counts(crowd.hosts, span)};
}

}  // namespace forestep::lab
