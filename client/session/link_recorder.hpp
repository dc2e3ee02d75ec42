#pragma once

#include <deque>
#include <vector>

#include "shared/net/link_recording.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::session {

/// Keeps the times of the match's own Inputs and Updates, and works out from them what the link did each way.
class LinkRecorder {
 public:
  /// Of each kind, which is about an hour. Past that the oldest are forgotten.
  static constexpr std::size_t max_datagrams = 200'000;

  /// A serial number that starts again means a new connection or a new match.
  void note_input(std::uint32_t serial, Time now);
  void note_update(const protocol::Update& update, Time now);

  /// One for each Input, up to the last that the relay has echoed.
  [[nodiscard]] std::vector<net::LinkProbe> probes() const;

 private:
  struct Arrival {
    std::int64_t connection = 0;  ///< the number of its first Input, among all that were noted
    std::uint32_t serial = 0;
    std::int64_t input = 0;  ///< the echoed one, by that numbering
    std::int64_t inputs_missing = 0;
    Time input_arrived{0};  ///< by the relay's clock
    Time left{0};           ///< likewise
    Time arrived{0};
  };

  [[nodiscard]] std::size_t index_of_input(const Arrival& update) const;
  void convert_to_our_clock(std::vector<Arrival>& updates) const;
  [[nodiscard]] std::vector<net::LinkProbe> way_up(std::vector<Arrival> updates) const;
  static std::vector<net::LinkProbe> way_down(const std::vector<Arrival>& updates);

  std::deque<Time> departures_;
  std::deque<Arrival> updates_;
  std::int64_t inputs_noted_ = 0;
  std::int64_t connection_ = 0;
};

}  // namespace forestep::session
