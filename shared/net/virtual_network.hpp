#pragma once

#include <deque>

#include "shared/net/link.hpp"
#include "shared/net/transport.hpp"

namespace forestep::net {

struct Traffic {
  std::uint64_t packets = 0;
  std::uint64_t bytes = 0;  ///< with the headers that IP, UDP and ENet would add
};

/// One server and its clients in one process, joined by simulated links, in whatever time the caller says.
class VirtualNetwork final : public Outbox {
 public:
  /// A client's end. It goes by the network's time, so its owner's clock may run at any rate.
  class Line final : public Connection {
   public:
    Line(const VirtualNetwork& network, const LinkSettings& link, std::uint64_t seed);

    void send(ByteView datagram, Time now) override;
    std::optional<Bytes> receive(Time now) override;
    bool send_on_attempts(ByteView datagram, Time now) override;
    void distrust_last() override { contact_ = contact_before_last_; }

    [[nodiscard]] bool has_arrivals() const;

    /// It waits for the server's first word on a new connection.
    [[nodiscard]] bool is_attempting() const { return contact_.is_attempting; }

    /// The connection goes dead without a word to either end, and the line makes another after a silence.
    void change_port() { peer_.reset(); }

    LinkSettings settings;
    Traffic sent_up;
    Traffic sent_down;

   private:
    friend VirtualNetwork;

    struct Contact {
      bool is_attempting = false;
      bool has_heard_peer = false;
      Time next_attempt{0};
    };

    const VirtualNetwork& network_;
    DelayLine up_;
    DelayLine down_;
    std::optional<PeerId> peer_;
    Contact contact_;
    Contact contact_before_last_;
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
