#pragma once

#include <optional>

#include "client/presentation/netcode/repeats.hpp"
#include "shared/core/time.hpp"

namespace forestep::protocol {

using presentation::LossPattern;

/// Acknowledges the numbered message that arrived last. From this its sender learns the other end's clock,
/// the round trip, and whether a queue is growing on the way.
struct Echo {
  std::uint32_t serial = 0;    ///< 0 for no echo, which takes one byte
  Time arrived{0};             ///< on the receiver's clock
  Duration held{0};            ///< from then until the echo left
  std::uint32_t received = 0;  ///< so far
  LossPattern loss{};

  /// The times are small enough to compute with.
  [[nodiscard]] bool is_plausible() const {
    constexpr Duration most = std::chrono::hours{24 * 365};
    return arrived >= Time{0} && arrived < most && held >= Duration{0} && held < most;
  }

  static void fields(auto& self, auto&& visit) {
    visit("serial", self.serial);
    if (self.serial == 0) return;
    visit("arrived", self.arrived);
    visit("held", self.held);
    visit("received", self.received);
    visit("loss", self.loss);
  }
};

/// The receiving end of a stream of numbered messages.
class Echoer {
 public:
  /// Echoed times count from `zero`, or else from the first arrival, which keeps them short.
  explicit Echoer(std::optional<Time> zero = std::nullopt) : zero_(zero) {}

  void arrived(std::uint32_t serial, Time now) {
    if (!zero_) zero_ = now;
    loss_.arrived(serial);
    serial_ = serial;
    heard_at_ = now;
    ++received_;
  }

  [[nodiscard]] Echo echo(Time now) const {
    return {serial_, heard_at_ - zero_.value_or(heard_at_), now - heard_at_, received_, loss_.pattern()};
  }

  [[nodiscard]] bool has_heard() const { return serial_ > 0; }
  [[nodiscard]] Time heard_at() const { return heard_at_; }

 private:
  std::optional<Time> zero_;
  std::uint32_t serial_ = 0;
  Time heard_at_{0};
  std::uint32_t received_ = 0;
  presentation::LossMeter loss_;
};

}  // namespace forestep::protocol
