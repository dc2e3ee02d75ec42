#include "client/session/link_recorder.hpp"

#include <algorithm>
#include <span>
#include <utility>

namespace forestep::session {

void LinkRecorder::note_input(std::uint32_t serial, Time now) {
  connection_ = ++inputs_noted_ - serial;
  departures_.push_back(now);
  if (departures_.size() > max_datagrams) departures_.pop_front();
}

void LinkRecorder::note_update(const protocol::Update& update, Time now) {
  const protocol::Echo& echo = update.echo;
  const std::int64_t input = connection_ + echo.serial - 1;
  if (echo.serial > 0 && input < inputs_noted_) {
    updates_.push_back({connection_, update.serial, input, std::int64_t{echo.serial} - echo.received,
                        echo.arrived, echo.arrived + echo.held, now});
  } else if (!updates_.empty() && updates_.back().connection == connection_) {
    // A repeat has no echo to say when it left, so it is taken to be as quick as the Update before it.
    Arrival repeat = updates_.back();
    repeat.serial = update.serial;
    repeat.left += now - repeat.arrived;
    repeat.arrived = now;
    updates_.push_back(repeat);
  }
  if (updates_.size() > max_datagrams) updates_.pop_front();
}

std::vector<net::LinkProbe> LinkRecorder::probes() const {
  // A longer time without an Input was spent in the lobby, or suspended.
  constexpr Duration longest_step = std::chrono::seconds{2};
  std::vector<Arrival> updates;
  std::ranges::copy_if(updates_, std::back_inserter(updates), [this](const Arrival& update) {
    return update.input >= inputs_noted_ - std::ssize(departures_);
  });
  if (updates.empty()) return {};
  std::ranges::stable_sort(updates, {},
                           [](const Arrival& update) { return std::pair(update.connection, update.serial); });
  convert_to_our_clock(updates);
  const std::vector<net::LinkProbe> down = way_down(updates);
  std::vector<net::LinkProbe> probes = way_up(std::move(updates));
  Time last = probes.front().sent;
  Time age{0};
  auto next_down = down.begin();
  for (net::LinkProbe& probe : probes) {
    while (next_down->sent < probe.sent && next_down + 1 != down.end()) ++next_down;
    probe.down = next_down->down;
    age += std::min(probe.sent - std::exchange(last, probe.sent), longest_step);
    probe.sent = age;
  }
  return probes;
}

std::size_t LinkRecorder::index_of_input(const Arrival& update) const {
  return departures_.size() - static_cast<std::size_t>(inputs_noted_ - update.input);
}

/// The quickest datagram each way is taken to be equally quick. Clocks drift, so this is done piece by piece.
void LinkRecorder::convert_to_our_clock(std::vector<Arrival>& updates) const {
  constexpr Duration piece_length = std::chrono::seconds{20};
  for (auto first = updates.begin(); first != updates.end();) {
    const auto end = std::find_if(first, updates.end(), [&](const Arrival& update) {
      return update.connection != first->connection || update.left - first->left > piece_length;
    });
    const std::span piece(std::exchange(first, end), end);
    Duration quickest_up = Duration::max();
    Duration quickest_down = Duration::max();
    for (const Arrival& update : piece) {
      quickest_up = std::min(quickest_up, update.input_arrived - departures_[index_of_input(update)]);
      quickest_down = std::min(quickest_down, update.arrived - update.left);
    }
    const Duration relay_ahead = (quickest_up - quickest_down) / 2;
    for (Arrival& update : piece) {
      update.input_arrived -= relay_ahead;
      update.left -= relay_ahead;
    }
  }
}

/// Only the last Input to arrive is echoed. The relay's count tells how many of those before it were lost.
std::vector<net::LinkProbe> LinkRecorder::way_up(std::vector<Arrival> updates) const {
  // One that was only overtaken is counted later.
  for (std::size_t index = updates.size() - 1; index > 0; --index) {
    Arrival& before = updates[index - 1];
    if (before.connection == updates[index].connection)
      before.inputs_missing = std::min(before.inputs_missing, updates[index].inputs_missing);
  }
  std::vector<net::LinkProbe> probes;
  std::size_t next = index_of_input(updates.front());
  std::int64_t lost = 0;
  const Arrival* before = nullptr;
  for (const Arrival& update : updates) {
    const bool is_new_connection = before == nullptr || before->connection != update.connection;
    if (is_new_connection) lost = update.inputs_missing;
    const std::size_t echoed = index_of_input(update);
    const Duration delay = update.input_arrived - departures_[echoed];
    for (; next <= echoed; ++next) {
      net::LinkProbe& probe = probes.emplace_back(net::LinkProbe{departures_[next]});
      Time arrived = probe.sent + delay;
      if (next < echoed) {
        if (is_new_connection) continue;
        if (lost < update.inputs_missing) {
          ++lost;
          continue;
        }
        // It had not come when the Update before left, so it was held up.
        if (arrived < before->left) arrived = (before->left + update.input_arrived) / 2;
      }
      probe.up = std::max(arrived - probe.sent, Duration{0});
    }
    before = &update;
  }
  return probes;
}

/// Each probe stands for the time since the one before.
std::vector<net::LinkProbe> LinkRecorder::way_down(const std::vector<Arrival>& updates) {
  std::vector<net::LinkProbe> probes;
  const Arrival* before = &updates.front();
  for (const Arrival& update : updates) {
    const std::int64_t step = std::int64_t{update.serial} - before->serial;
    if (update.connection != before->connection) {
      probes.push_back({update.left});
    } else if (step > 1) {
      probes.push_back({update.left - (update.left - before->left) / step});
    }
    probes.push_back({.sent = update.left, .down = std::max(update.arrived - update.left, Duration{0})});
    before = &update;
  }
  return probes;
}

}  // namespace forestep::session
