#pragma once

#include "shared/net/transport.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::session {

/// Keeps asking a relay for its rooms, without taking a seat.
class RoomBrowser {
 public:
  explicit RoomBrowser(net::Connection& connection) : connection_(connection) {}

  /// Call it for every picture.
  void service(Time now);

  [[nodiscard]] const std::optional<protocol::RoomList>& list() const { return list_; }
  [[nodiscard]] const std::string& failure() const { return failure_; }  ///< empty while all is well

 private:
  net::Connection& connection_;
  std::optional<protocol::RoomList> list_;
  std::string failure_;
  std::optional<Time> heard_at_;
  Time next_query_ = Time::min();
};

}  // namespace forestep::session
