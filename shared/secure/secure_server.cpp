#include "shared/secure/secure_server.hpp"

#include "shared/core/prefetch.hpp"

namespace forestep::secure {

using net::Rejection;

SecureServer::SecureServer(net::Outbox& transport, const Key& secret_key, KeySource new_key)
    : transport_(transport), own_(secret_key), new_key_(std::move(new_key)) {}

void SecureServer::tick(Time now) {
  handshakes_since_tick_ = 0;
  if (now < next_greeting_) return;
  next_greeting_ = now + greeting_interval;
  for (auto next = awaiting_offer_.begin(); next != awaiting_offer_.end();) {
    const auto [id, since] = *next++;
    if (now - since < max_time_to_offer) {
      transport_.send(id, plain_greeting);
    } else {
      close(id);
    }
  }
}

void SecureServer::connected(net::PeerId id, net::Address address, Time now) {
  peers_[id] = {.address = address, .connected_at = now};
  awaiting_offer_[id] = now;
  transport_.send(id, plain_greeting);
}

void SecureServer::received(net::PeerId id, ByteView datagram, Time now) {
  Peer* const found = peers_.find(id);
  if (found == nullptr) return;
  Peer& peer = *found;
  if (!datagram.empty() && datagram[0] >= encrypted_flag) return take_encrypted(id, peer, datagram, now);
  if (datagram.size() == offer_bytes && starts_with(datagram, offer_header))
    return take_offer(id, peer, datagram, now);
  take_plaintext(id, peer, datagram);
}

void SecureServer::will_receive(net::PeerId id) {
  if (const Peer* const peer = peers_.find(id)) prefetch(peer->channel);
  relay_->will_receive(id);
}

void SecureServer::disconnected(net::PeerId id, Time now) {
  if (peers_.extract(id) && awaiting_offer_.erase(id) == 0) relay_->disconnected(id, now);
}

void SecureServer::send(net::PeerId id, ByteView message) {
  Peer* const peer = peers_.find(id);
  if (peer == nullptr) return;
  if (peer->channel) {
    outgoing_.clear();
    peer->channel->encrypt(message, outgoing_);
    return transport_.send(id, outgoing_);
  }
  for (Candidate& candidate : peer->candidates) {
    // Until the client shows that it has the answer, each message brings it along, so none waits for another.
    outgoing_ = candidate.answer_header;
    candidate.channel.encrypt(message, outgoing_);
    transport_.send(id, outgoing_);
  }
}

void SecureServer::will_send(net::PeerId id) {
  if (const Peer* const peer = peers_.find(id)) prefetch(peer->channel);
  transport_.will_send(id);
}

void SecureServer::close(net::PeerId id) {
  peers_.extract(id);
  awaiting_offer_.erase(id);
  transport_.close(id);
}

net::HandshakeHash SecureServer::handshake_hash(net::PeerId id) const {
  return peers_.at(id).candidates.at(0).channel.handshake_hash();
}

void SecureServer::take_encrypted(net::PeerId id, Peer& peer, ByteView datagram, Time now) {
  std::optional<Rejection> rejection =
      peer.channel ? peer.channel->decrypt(datagram, incoming_) : Rejection::forged;
  if (!peer.channel) {
    const auto used = std::ranges::find_if(peer.candidates, [&](Candidate& candidate) {
      rejection = candidate.channel.decrypt(datagram, incoming_);
      return !rejection;
    });
    if (!rejection) {
      transport_.authenticated(id);
      peer.channel = used->channel;
      peer.candidates = std::vector{std::move(*used)};
    }
  }
  if (rejection) return relay_->rejected(*rejection);
  relay_->received(id, incoming_, now);
}

void SecureServer::take_offer(net::PeerId id, Peer& peer, ByteView offer, Time now) {
  const auto is_same = [&](const Candidate& candidate) { return std::ranges::equal(candidate.offer, offer); };
  if (std::ranges::any_of(peer.candidates, is_same)) {
    // The client itself repeats it until it has the answer.
    if (now - peer.connected_at > max_time_to_offer) relay_->rejected(Rejection::repeated);
    return;
  }
  if (!peer.channel && ++handshakes_since_tick_ > max_handshakes_per_tick) return;
  std::optional<Response> response;
  if (!peer.channel && ++peer.handshakes_tried <= max_handshakes_per_connection)
    response = respond(version_exchange, own_, new_key_(), offer.subspan(offer_header.size()));
  if (!response) return relay_->rejected(Rejection::forged);
  Bytes header(answer_header_bytes, answer_kind);
  std::ranges::copy(response->second_message, header.begin() + 1);
  peer.candidates.push_back({{offer.begin(), offer.end()}, std::move(header), Channel(response->handshake)});
  if (awaiting_offer_.erase(id) > 0) relay_->connected(id, peer.address, now);
}

void SecureServer::take_plaintext(net::PeerId id, Peer& peer, ByteView datagram) {
  const std::optional<protocol::Message> message =
      peer.candidates.empty() ? protocol::decode(datagram) : std::nullopt;
  if (!message) return relay_->rejected(Rejection::forged);
  std::uint32_t version = protocol::version;
  if (const auto* hello = std::get_if<protocol::Hello>(&*message)) version = hello->protocol_version;
  if (const auto* query = std::get_if<protocol::RoomQuery>(&*message)) version = query->protocol_version;
  // Version 3 answers the greeting of another version with a Goodbye.
  if (version == protocol::version && !std::holds_alternative<protocol::Goodbye>(*message))
    return relay_->rejected(Rejection::forged);
  transport_.send(id, protocol::encode(protocol::Refusal{protocol::Reason::other_version}));
  if (!std::exchange(peer.is_refused, true)) relay_->rejected(Rejection::other_version);
}

}  // namespace forestep::secure
