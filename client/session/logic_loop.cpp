#include "client/session/logic_loop.hpp"

namespace forestep::session {
namespace {

sim::World new_world_of(const Session& session) {
  const protocol::Roster& roster = session.roster();
  return sim::new_world(session.rules(), picks_of(roster), roster.bot_level, roster.seed);
}

}  // namespace

LogicLoop::LogicLoop(Session& session, protocol::OpenRecorder open_recorder)
    : session_(session),
      world_(new_world_of(session)),
      hash_(sim::hash_of(world_)),
      open_recorder_(std::move(open_recorder)) {}

std::optional<protocol::Restore> LogicLoop::restore() {
  auto lock = session_.lock();
  std::optional<Restored> restored = session_.take_restored();
  lock.unlock();
  if (!restored) return std::nullopt;
  is_new_world_ = !restored->world;
  world_ = is_new_world_ ? new_world_of(session_) : std::move(*restored->world);
  hash_ = sim::hash_of(world_);
  not_yet_agreed_.clear();
  // A recording has no gaps, so frames that were never seen end it. One with no frame yet is begun anew.
  if (world_.frame > recorded_through_ || recorded_through_ == 0) {
    recorder_.reset();
    recorded_through_.reset();
  }
  return restored->order;
}

bool LogicLoop::run_next_frame(Time now) {
  const std::optional<ArrivedFrame> next = take_frame(now);
  if (!next) return false;
  begin_recording();
  sim::run_frame(world_, session_.rules(), next->frame, report_);
  hash_ = sim::hash_of(world_, world_bytes_);
  arrived_ = next->arrived;
  const FrameNumber agreed_through = report_hash();
  if (recorder_) record(next->frame, agreed_through);
  frames_since_the_end_ = world_.winner ? frames_since_the_end_ + 1 : 0;
  if (frames_since_the_end_ > frames_recorded_after_the_end) recorder_.reset();
  return true;
}

std::optional<ArrivedFrame> LogicLoop::take_frame(Time now) {
  const auto lock = session_.lock();
  return session_.has_restored() ? std::nullopt : session_.frames.take(now);
}

FrameNumber LogicLoop::report_hash() {
  const auto lock = session_.lock();
  if (session_.has_restored()) return 0;  // it came while the frame ran
  session_.hash_history.add(static_cast<protocol::ShortHash>(hash_), world_bytes_);
  if (world_.winner) session_.report_end();
  return session_.hash_history.agreed_through();
}

void LogicLoop::begin_recording() {
  if (recorded_through_ || !open_recorder_ || world_.winner) return;
  recorded_through_ = hashes_recorded_through_ = world_.frame;
  protocol::MatchSetup setup = setup_of(session_.roster(), session_.identity().room, session_.content());
  if (!is_new_world_) setup.opening = {world_.frame, to_bytes(world_)};
  recorder_ = open_recorder_(setup);
}

void LogicLoop::inject_desync() {
  ++world_.heroes[index_of(session_.roster().your_seat)].score.gold_earned;
}

void LogicLoop::record(const protocol::Frame& frame, FrameNumber agreed_through) {
  if (world_.frame > recorded_through_) {
    recorder_->add_frame(frame);
    recorded_through_ = world_.frame;
  }
  // Only hashes that stood the vote, so that a desync of this client's does not spoil its replay.
  if (world_.frame > hashes_recorded_through_)
    not_yet_agreed_.emplace_back(world_.frame, static_cast<protocol::ShortHash>(hash_));
  for (; !not_yet_agreed_.empty() && not_yet_agreed_.front().first <= agreed_through;
       not_yet_agreed_.pop_front()) {
    hashes_recorded_through_ = not_yet_agreed_.front().first;
    recorder_->add_hash(hashes_recorded_through_, not_yet_agreed_.front().second);
  }
}

}  // namespace forestep::session
