#include "tools/lab/load/crowd.hpp"

#include <fmt/format.h>

#include "client/session/session.hpp"
#include "shared/net/enet_listener.hpp"
#include "shared/os/process.hpp"
#include "shared/secure/secure_connection.hpp"
#include "tools/lab/load/load_client.hpp"

namespace forestep::lab {

using namespace std::chrono_literals;

net::HostPtr make_crowd_host(std::size_t peers) {
  const ENetAddress anywhere{.host = ENET_HOST_ANY, .port = 0};
  net::HostPtr host = net::make_host(&anywhere, peers);
  if (!host) throw std::runtime_error("cannot open a UDP socket");
  enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, net::EnetListener::socket_buffer_bytes);
  return host;
}

Datagrams take_counts(std::span<const net::HostPtr> hosts, Duration span) {
  const double seconds = Seconds(span).count();
  Datagrams rates;
  for (const net::HostPtr& host : hosts) {
    rates.count_in += std::exchange(host->totalSentPackets, 0) / seconds;
    rates.count_out += std::exchange(host->totalReceivedPackets, 0) / seconds;
    rates.bytes_in += std::exchange(host->totalSentData, 0) / seconds;
    rates.bytes_out += std::exchange(host->totalReceivedData, 0) / seconds;
  }
  return rates;
}

class Crowd::Player final : public net::Connection {
 public:
  Player(LoadClient own, ENetHost& host, const ENetAddress& server, const std::optional<net::ServerKey>& key)
      : client(std::move(own)), host_(host), server_(server), key_(key) {}

  void step(Time now) {
    if (client.refusal) return;
    if (const auto redirect = std::exchange(client.redirect, std::nullopt)) {
      server_ = net::resolve(redirect->host, redirect->port);
      connect(now);
    } else if (peer_ == nullptr || (!client.is_playing() && now - heard_at_ > net::reconnect_after)) {
      connect(now);
    }
    if (!client.is_playing()) read(now);  // which also makes the offers
    if (const std::optional<Bytes> datagram = client.next_datagram(now)) secure_->send(*datagram, now);
  }

  void take(Bytes datagram, Time now) {
    heard_at_ = now;
    arrived_ = std::move(datagram);
    read(now);
    if (client.frames_received() > 0 && started_at == Time{0}) started_at = now;
  }

  void say_goodbye() { secure_->send(protocol::encode(protocol::Goodbye{}), {}); }

  void send(ByteView datagram, Time now) override { send_on_attempts(datagram, now); }
  std::optional<Bytes> receive(Time /*now*/) override { return std::exchange(arrived_, std::nullopt); }
  bool send_on_attempts(ByteView datagram, Time /*now*/) override {
    const bool stands = peer_->state == ENET_PEER_STATE_CONNECTED;
    if (stands) net::send_unsequenced(peer_, datagram);
    return stands;
  }

  LoadClient client;
  Time started_at{0};

 private:
  void connect(Time now) {
    if (peer_ != nullptr && peer_->data == this) enet_peer_reset(peer_);
    peer_ = enet_host_connect(&host_, &server_, 1, 0);
    peer_->data = this;
    secure_.emplace(*this, key_);
    heard_at_ = now;
  }

  void read(Time now) {
    if (const std::optional<Bytes> message = secure_->receive(now))
      client.receive(*message, now, secure_->handshake_hash());
    if (const auto objection = secure_->objection(now)) throw std::runtime_error(objection->cause);
  }

  ENetHost& host_;
  ENetAddress server_;
  std::optional<net::ServerKey> key_;
  ENetPeer* peer_ = nullptr;
  std::optional<secure::SecureConnection> secure_;
  std::optional<Bytes> arrived_;
  Time heard_at_{0};
};

Crowd::Crowd(net::Endpoint server)
    : server_(std::move(server)),
      address_(net::resolve(server_.host, server_.port)),
      room_prefix_(fmt::format("load-{}-", os::now().count() % 1'000'000)) {}

Crowd::~Crowd() = default;

void Crowd::add_player() {
  const std::size_t number = players_.size();
  if (number % players_per_socket == 0) hosts_.push_back(make_crowd_host(players_per_socket));
  const std::string room = room_prefix_ + std::to_string(room_size_ == 0 ? 0 : number / room_size_);
  players_.push_back(
      std::make_unique<Player>(LoadClient(room, false, number), *hosts_.back(), address_, server_.key));
}

void Crowd::join(std::size_t players, Duration span) {
  if (players_.empty() && players > 0) {
    add_player();
    --players;
    const LoadClient& first = players_.front()->client;
    for (const Time end = os::now() + session::Session::max_time_to_connect; first.seats() == 0;
         run_for(10ms)) {
      if (first.refusal) throw std::runtime_error(protocol::explain({*first.refusal}));
      if (os::now() > end) throw std::runtime_error(session::Session::no_answer);
    }
    room_size_ = first.seats();
  }
  if (players == 0) return;
  players -= (players_.size() + players) % room_size_;
  const Time began = os::now();
  for (std::size_t added = 0; added < players; run_for(crowd_interval)) {
    for (; added < players && os::now() >= began + span * added / players; ++added) add_player();
  }
  for (const Time end = os::now() + 10s; tally().waiting > 0 && os::now() < end;) run_for(50ms);
}

void Crowd::run_for(Duration duration) {
  const Time end = os::now() + duration;
  for (Time now = os::now(); now < end; now = os::now()) {
    for (const std::unique_ptr<Player>& player : players_) player->step(now);
    for (const net::HostPtr& host : hosts_) {
      ENetEvent event;
      for (int found = enet_host_service(host.get(), &event, 0); found > 0;
           found = enet_host_check_events(host.get(), &event)) {
        if (event.type == ENET_EVENT_TYPE_CONNECT) net::trust_bad_links(event.peer);
        if (event.type == ENET_EVENT_TYPE_RECEIVE)
          static_cast<Player*>(event.peer->data)->take(net::take_packet(event), os::now());
      }
    }
    os::sleep_for(std::min(now + crowd_interval, end) - os::now());
  }
}

void Crowd::leave() {
  for (const std::unique_ptr<Player>& player : players_) player->say_goodbye();
  for (const net::HostPtr& host : hosts_) {
    enet_host_flush(host.get());
    os::sleep_for(5ms);
  }
}

Crowd::Tally Crowd::tally() const {
  Tally tally;
  for (const std::unique_ptr<Player>& player : players_) {
    const LoadClient& client = player->client;
    ++(client.refusal                 ? tally.refused[*client.refusal]
       : client.frames_received() > 0 ? tally.playing
                                      : tally.waiting);
    tally.last_started_at = std::max(tally.last_started_at, player->started_at);
  }
  return tally;
}

double Crowd::least_share_of_frames(Duration span) {
  std::vector<FrameNumber> before;
  before.reserve(players_.size());
  for (const std::unique_ptr<Player>& player : players_) before.push_back(player->client.frames_received());
  run_for(span);
  double least = 1;
  for (std::size_t index = 0; index < before.size(); ++index) {
    const FrameNumber frames = players_[index]->client.frames_received() - before[index];
    if (before[index] > 0) least = std::min(least, Seconds(end_of_frame(frames)) / Seconds(span));
  }
  return least;
}

}  // namespace forestep::lab
