#pragma once

#include "client/session/session.hpp"

namespace forestep::storage {

/// Writes to the log what has changed in a session: joins, matches, outages, desyncs and failures.
class SessionLog {
 public:
  explicit SessionLog(std::string server) : server_(std::move(server)) {}

  /// Call it whenever the session has been serviced.
  void observe(const session::Session& session, Time now);

 private:
  void note_phase(const session::Session& session);
  void note_link(const session::Session& session, Time now);
  void note_verdict(const protocol::Verdict& verdict);

  std::string server_;
  std::optional<session::Phase> phase_;
  std::optional<Time> silent_since_;
  Time next_figures_{0};
  protocol::Verdict verdict_;
  bool saw_the_end_ = false;
};

}  // namespace forestep::storage
