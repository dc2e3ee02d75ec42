#include "client/storage/session_log.hpp"

#include <fmt/format.h>

#include <utility>

#include "client/storage/log.hpp"
#include "shared/net/transport.hpp"

namespace forestep::storage {

using session::Phase;

void SessionLog::observe(const session::Session& session, Time now) {
  if (session.phase() != phase_) note_phase(session);
  if (phase_ == Phase::waiting || phase_ == Phase::playing) note_link(session, now);
  note_verdict(session.verdict());
  if (!std::exchange(saw_the_end_, session.saw_the_end()) && saw_the_end_) log_info("the match is decided");
}

void SessionLog::note_phase(const session::Session& session) {
  const session::Identity& identity = session.identity();
  const std::optional<Phase> before = std::exchange(phase_, session.phase());
  if (!before) log_info(fmt::format("connecting to {} as {}", server_, identity.name));
  if (before.value_or(Phase::connecting) == Phase::connecting &&
      (phase_ == Phase::waiting || phase_ == Phase::playing))
    log_info(
        fmt::format("joined room {} as a {}", identity.room, identity.spectates ? "spectator" : "player"));
  if (phase_ == Phase::playing) {
    const protocol::Roster& roster = session.roster();
    log_info(fmt::format("in a match on {}, rules version {}, seed {}, with {} people",
                         session.rules().map_name, session.rules().version, roster.seed,
                         roster.names.size()));
  }
  if (phase_ == Phase::left) log_info(fmt::format("left after frame {}", session.newest_frame()));
  if (phase_ == Phase::failed) log_error(fmt::format("{}: {}", server_, session.failure()));
}

void SessionLog::note_link(const session::Session& session, Time now) {
  constexpr Duration figures_interval = std::chrono::seconds{10};
  constexpr std::chrono::milliseconds millisecond{1};
  const bool is_silent = session.silence(now) >= net::reconnect_after;
  if (is_silent && !silent_since_) {
    silent_since_ = now - session.silence(now);
    log_warning(fmt::format("the server is silent after frame {}; reconnecting", session.newest_frame()));
  } else if (!is_silent && silent_since_) {
    log_info(fmt::format("reconnected after {} ms", (now - *silent_since_) / millisecond));
    silent_since_.reset();
  }
  if (phase_ != Phase::playing || now < next_figures_) return;
  next_figures_ = now + figures_interval;
  const session::LinkQuality& link = session.link();
  log_debug(fmt::format("frame {}: round trip {} ms, loss {:.1f} % up and {:.1f} % down",
                        session.newest_frame(), link.round_trip / millisecond, 100 * link.loss_up,
                        100 * link.loss_down));
}

void SessionLog::note_verdict(const protocol::Verdict& verdict) {
  const protocol::Verdict before = std::exchange(verdict_, verdict);
  const bool is_new = verdict.desyncs > before.desyncs;
  if (is_new) log_warning(fmt::format("desync in frame {}", verdict.first_mismatch));
  if (verdict.desyncs > 0 && verdict.repaired && (is_new || !before.repaired))
    log_info("the desync is repaired");
}

}  // namespace forestep::storage
