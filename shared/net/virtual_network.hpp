#pragma once

#include <deque>

#include "shared/net/link.hpp"
#include "shared/net/transport.hpp"

namespace forestep::net {

struct Traffic {
  std::uint64_t packets = 0;
  std::uint64_t bytes = 0;  ///< with the headers that IP, UDP and ENet would add
};

/// What IP and UDP (28) and ENet's unsequenced packet (10) add to each datagram.
inline constexpr std::size_t header_bytes = 38;

/// One server and its clients in one process, joined by simulated links, in whatever time the caller says.
class VirtualNetwork final : public Outbox {
 public:
  /// A client's end. It goes by the network's time, so its owner's clock may run at any rate.
  class Line final : public Connection {
   public:
    Line(const VirtualNetwork& network, const LinkSettings& link, std::uint64_t seed);

    void send(ByteView datagram, Time now) override;
    std::optional<Bytes> receive(Time now) override;

    [[nodiscard]] bool has_arrivals() const;

    /// The connection goes dead without a word to either end, and the line makes another after a silence.
    void change_port() { peer_.reset(); }

    LinkSettings settings;
    Traffic sent_up;
    Traffic sent_down;

   private:
    friend VirtualNetwork;
    const VirtualNetwork& network_;
    DelayLine up_;
    DelayLine down_;
    std::optional<PeerId> peer_;
    bool has_heard_peer_ = false;
    Time next_attempt_{0};
  };

  /// The line lives as long as the network.
  Line& add_line(const LinkSettings& settings, std::uint64_t seed);

  /// Moves the network's time on, and hands the server what has reached it.
  void deliver(Time now, Listener& server);

  void send(PeerId peer, ByteView datagram) override;
  void close(PeerId peer) override;

 private:
  Time now_{0};
  std::deque<Line> lines_;
  std::vector<Line*> peers_;  ///< by id
};

}  // namespace forestep::net
