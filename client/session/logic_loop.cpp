#include "client/session/logic_loop.hpp"

namespace forestep::session {

LogicLoop::LogicLoop(Session& session)
    : session_(session),
      world_(sim::new_world(session.rules(), picks_of(session.roster()), session.roster().bot_level,
                            session.roster().seed)),
      hash_(sim::hash_of(world_)) {}

bool LogicLoop::run_next_frame() {
  const std::optional<ArrivedFrame> next = session_.frames.take();
  if (!next) return false;
  sim::run_frame(world_, session_.rules(), next->frame, report_);
  hash_ = sim::hash_of(world_);
  arrived_ = next->arrived;
  session_.report_hash(hash_);
  if (world_.winner) session_.report_end();
  return true;
}

}  // namespace forestep::session
