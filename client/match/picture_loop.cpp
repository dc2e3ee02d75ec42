#include "client/match/picture_loop.hpp"

#include <algorithm>

namespace forestep::match {
namespace {

view::CommandOutcome outcome_of(const session::SentCommand& sent, Seat seat, const RanFrame& frame) {
  const auto run = std::ranges::find_if(frame.report.commands, [&](const sim::CommandRun& any) {
    return any.command.seat == seat && any.command.sequence == sent.sequence &&
           !any.command.order.is_relays();
  });
  if (run == frame.report.commands.end()) return {.sent = sent, .lost = true};
  const sim::Segment& push = run->after.push;
  const Ticks late_by = sent.request.stamp > Ticks{0} ? run->after.now - sent.request.stamp : Ticks{0};
  return {.sent = sent,
          .refused = !run->obeyed,
          .frame = frame.arrival.frame,
          .late_by = std::chrono::round<Duration>(late_by),
          .sealed = frame.arrival.sealed,
          .arrived = frame.arrival.arrived,
          .dash = push.start == run->after.now - run->backdated_by ? view::to_glm(push.to - push.from)
                                                                   : glm::vec2(0),
          .backdated_by = std::chrono::round<Duration>(run->backdated_by)};
}

}  // namespace

const view::Picture& PictureLoop::draw(Time now) {
  view::Picture next{.time = now};
  if (const std::optional<Cut> cut = source_.begin_picture(now)) {
    if (has_drawn()) next.cut_to = source_.world().frame;
    start_view(*cut);
  }
  if (player_) {
    // The one short cut: what is sent also goes straight to presentation.
    for (const OwnCommand& command : source_.send_commands(now, picture_))
      player_->sent(next.sent.emplace_back(command.sent), command.acts_at);
  }
  run_frames(next);
  player_ ? player_->draw(next, picture_, source_.acting_time(now)) : spectator_->draw(next, picture_);
  source_.end_picture(next, picture_);
  return picture_ = std::move(next);
}

void PictureLoop::start_view(const Cut& cut) {
  if (const std::optional<Seat> seat = source_.own_seat()) {
    player_.emplace(source_.world(), source_.rules(), *seat, source_.choices(), cut.at);
    player_->continue_from(picture_);
    for (const OwnCommand& command : cut.commands) player_->sent(command.sent, command.acts_at);
  } else {
    spectator_.emplace(source_.world(), source_.rules(), source_.choices(), cut.at);
  }
}

void PictureLoop::run_frames(view::Picture& next) {
  for (int count = 0; count < max_frames_per_picture; ++count) {
    const std::optional<RanFrame> frame = source_.run_next_frame(next.time);
    if (!frame) return;
    const Time arrived = next.frames_run.emplace_back(frame->arrival).arrived;
    player_ ? player_->frame_ran(frame->report, arrived) : spectator_->frame_ran(frame->report, arrived);
    for (const session::SentCommand& sent : frame->settled)
      next.outcomes.push_back(outcome_of(sent, *source_.own_seat(), *frame));
  }
}

}  // namespace forestep::match
