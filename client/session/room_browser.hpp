#pragma once

#include <algorithm>
#include "client/session/session.hpp"
#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::session {

/// Keeps asking a relay for its rooms, without taking a seat.
class RoomBrowser {
 public:
  explicit RoomBrowser(net::Connection& connection) : connection_(connection) {}

  /// Call it for every picture.
  void service(Time now) {
    constexpr Duration query_interval = std::chrono::milliseconds{250};
    constexpr int max_datagrams = 64;
    if (!heard_at_) heard_at_ = now;
    for (int count = 0; count < max_datagrams && failure_.empty(); ++count) {
      const std::optional<Bytes> datagram = connection_.receive(now);
      if (!datagram) break;
      const std::optional<protocol::Message> message = protocol::decode(*datagram);
      if (!message) continue;
      if (const auto* refusal = std::get_if<protocol::Refusal>(&*message)) {
        failure_ = protocol::explain(*refusal);
        has_lost_relay_ = refusal->reason == protocol::Reason::relay_lost;
      }
      const auto* list = std::get_if<protocol::RoomList>(&*message);
      if (list != nullptr && list->rooms.size() <= protocol::max_listed_rooms &&
          std::ranges::all_of(list->rooms, protocol::is_valid_name, &protocol::RoomSummary::name)) {
        list_ = *list;
        heard_at_ = now;
      }
    }
    const std::optional<net::Objection> objection = connection_.objection(now);
    if (failure_.empty() &&
        ((objection && objection->is_final) || now - *heard_at_ > Session::max_time_to_connect))
      failure_ = objection ? objection->cause : Session::no_answer;
    if (!failure_.empty() || now < next_query_) return;
    next_query_ = now + query_interval;
    connection_.send(protocol::encode(protocol::RoomQuery{.silent_relay = silent_relay}), now);
  }

  [[nodiscard]] const std::optional<protocol::RoomList>& list() const { return list_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }  ///< empty while all is well

  [[nodiscard]] bool has_lost_relay() const { return has_lost_relay_; }

  std::string silent_relay;  ///< as in a RoomQuery

 private:
  bool has_lost_relay_ = false;
  net::Connection& connection_;
  std::optional<protocol::RoomList> list_;
  std::string failure_;
  std::optional<Time> heard_at_;
  Time next_query_ = Time::min();
};

}  // namespace forestep::session
