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
  count_datagram(sent_up, datagram);
  up_.put(datagram, settings.up, network_.now_);
}

std::optional<Bytes> VirtualNetwork::Line::receive(Time /*now*/) {
  return down_.take(network_.now_);
}

bool VirtualNetwork::Line::has_mail() const {
  return down_.next_due().value_or(Time::max()) <= network_.now_;
}

VirtualNetwork::Line& VirtualNetwork::add_line(const LinkSettings& settings, std::uint64_t seed) {
  return lines_.emplace_back(*this, settings, seed);
}

void VirtualNetwork::deliver(Time now, Listener& server) {
  now_ = now;
  for (std::size_t index = 0; index < lines_.size(); ++index) {
    Line& line = lines_[index];
    const auto peer = static_cast<PeerId>(index);
    while (const std::optional<Bytes> datagram = line.up_.take(now)) {
      if (!std::exchange(line.announced_, true)) server.connected(peer, now);
      if (!line.closed_) server.received(peer, *datagram, now);
    }
  }
}

void VirtualNetwork::send(PeerId peer, ByteView datagram) {
  Line& line = lines_[static_cast<std::size_t>(peer)];
  count_datagram(line.sent_down, datagram);
  if (!line.closed_) line.down_.put(datagram, line.settings.down, now_);
}

void VirtualNetwork::close(PeerId peer) {
  lines_[static_cast<std::size_t>(peer)].closed_ = true;
}

}  // namespace forestep::net
