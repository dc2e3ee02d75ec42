#pragma once

#include <set>

#include "shared/protocol/messages.hpp"

namespace forestep::relay {

/// Which relay of a fleet has which room. No call waits. The room with no name is where quick matches gather.
class Directory {
 public:
  struct Unknown {};  ///< ask again
  struct Here {};
  using Placement = std::variant<Unknown, Here, protocol::Redirect, protocol::Reason>;

  struct Report {
    bool has_space = false;  ///< for a new room
    std::size_t people = 0;
    protocol::RoomList listed;
    std::set<std::string> rooms;
  };

  virtual ~Directory() = default;

  /// For a room that this relay does not have. After `Here`, it may open it.
  virtual Placement place(const std::string& room, bool has_space, bool is_redirected, Time now) = 0;

  /// Several times a second.
  virtual void report(Report report, Time now) = 0;

  /// The emptiest that has space.
  virtual std::optional<protocol::Redirect> other_relay() = 0;

  virtual void add_other_rooms(protocol::RoomList& list) = 0;
  virtual bool has_lost(const std::string& relay) = 0;
};

}  // namespace forestep::relay
