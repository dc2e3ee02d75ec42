#include "shared/net/virtual_network.hpp"

namespace forestep::net {
namespace {

void count_datagram(Traffic& traffic, ByteView datagram) {
  ++traffic.packets;
  traffic.bytes += datagram.size() + header_bytes;
}

}  // namespace

VirtualNetwork::Line::Line(const VirtualNetwork& network, const LinkSettings& link, std::uint64_t seed)
    : settings(link), network_(network), up_(Random{seed}.next()), down_(Random{~seed}.next()) {}

void VirtualNetwork::Line::send(ByteView datagram, Time /*now*/) {
  if (!peer_ || !contact_.has_heard_peer) return;
  count_datagram(sent_up, datagram);
  up_.put(datagram, settings.up, network_.now_);
}

bool VirtualNetwork::Line::send_on_attempts(ByteView datagram, Time /*now*/) {
  if (!contact_.is_attempting) return false;
  count_datagram(sent_up, datagram);
  up_.put(datagram, settings.up, network_.now_);
  return true;
}

std::optional<Bytes> VirtualNetwork::Line::receive(Time /*now*/) {
  const Time now = network_.now_;
  std::optional<Bytes> datagram = down_.take(now);
  if (datagram) {
    contact_before_last_ =
        std::exchange(contact_, {.has_heard_peer = true, .next_attempt = now + reconnect_after});
  } else if (!peer_ && now >= contact_.next_attempt) {
    up_.put({}, settings.up, now);  // an empty datagram stands for the handshake
    contact_.is_attempting = true;
    contact_.next_attempt = now + attempt_interval;
  }
  return datagram;
}

bool VirtualNetwork::Line::has_arrivals() const {
  return down_.next_due().value_or(Time::max()) <= network_.now_;
}

VirtualNetwork::Line& VirtualNetwork::add_line(const LinkSettings& settings, std::uint64_t seed) {
  return lines_.emplace_back(*this, settings, seed);
}

void VirtualNetwork::deliver(Time now, Listener& server) {
  now_ = now;
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    Line& line = lines_[index];
    while (const std::optional<Bytes> datagram = line.up_.take(now)) {
      if (line.peer_ && !datagram->empty()) server.received(*line.peer_, *datagram, now);
      if (line.peer_ || !datagram->empty()) continue;
      line.peer_ = static_cast<PeerId>(peers_.size());
      peers_.push_back(&line);
      line.contact_.has_heard_peer = false;
      line.contact_.is_attempting = true;
      while (line.down_.take(Time::max())) {
      }
      server.connected(*line.peer_, static_cast<Address>(index), now);
    }
  }
}

void VirtualNetwork::send(PeerId peer, ByteView datagram) {
  Line& line = *peers_[static_cast<std::size_t>(peer)];
  if (line.peer_ != peer) return;
  count_datagram(line.sent_down, datagram);
  line.down_.put(datagram, line.settings.down, now_);
}

void VirtualNetwork::close(PeerId peer) {
  Line& line = *peers_[static_cast<std::size_t>(peer)];
  if (line.peer_ == peer) line.peer_.reset();
}

}  // namespace forestep::net
