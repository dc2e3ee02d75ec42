#include "client/match/server_source.hpp"

#include "client/view/own_hero.hpp"

namespace forestep::match {
namespace {

Angle drawn_facing(const view::Picture& picture) {
  const auto& shown = picture.own.modes[static_cast<std::size_t>(picture.own.mode)];
  return shown ? *view::quantised({std::cos(shown->figure.facing), std::sin(shown->figure.facing)}) : Angle{};
}

}  // namespace

ServerSource::ServerSource(session::Session& session, const view::Choices& choices,
                           protocol::OpenRecorder open_recorder)
    : logic(session, std::move(open_recorder)), session_(session), choices_(choices) {
  if (!session.roster().is_spectator) own_seat_ = session.roster().your_seat;
}

std::optional<float> ServerSource::catch_up(Time now) {
  constexpr FrameNumber far_behind = 20 * frames_per_second;  // less is made up for within the pictures
  constexpr FrameNumber near_enough = frames_per_second;
  constexpr int frames_per_slice = 500;
  const std::optional<protocol::Restore> restore = logic.restore();

  auto lock = session_.lock();
  if (restore) session_.commands.confirm(restore->sequences[index_of(session_.roster().your_seat)]);
  const bool clock_jumped = session_.clock.take_jump();
  const FrameNumber newest = session_.newest_frame();
  lock.unlock();

  needs_cut_ = needs_cut_ || restore || clock_jumped || newest > world().frame + far_behind;
  if (!needs_cut_) return std::nullopt;
  if (restore || !catching_up_from_) catching_up_from_ = world().frame;
  const FrameNumber goal = std::max(shown_frame_, newest - std::min(newest, near_enough));
  for (int count = 0; count < frames_per_slice && world().frame < goal; ++count) {
    if (!run_next_frame(now)) break;
  }
  if (world().frame >= goal) return std::nullopt;
  return static_cast<float>(world().frame - *catching_up_from_) /
         static_cast<float>(goal - *catching_up_from_);
}

std::optional<Cut> ServerSource::begin_picture(Time now) {
  if (!std::exchange(needs_cut_, false)) return std::nullopt;
  catching_up_from_.reset();
  first_picture_at_ = first_picture_at_.value_or(now);
  logic.begin_recording();
  Cut cut{now};
  if (!own_seat_) return cut;
  bot_.take_over(world().heroes[index_of(*own_seat_)]);
  const auto lock = session_.lock();
  for (const session::SentCommand& command : session_.commands.unconfirmed())
    cut.commands.push_back(after_cut(command, world()));
  session_.commands.stick_dropped_after(std::numeric_limits<protocol::Sequence>::max());
  return cut;
}

std::vector<OwnCommand> ServerSource::send_commands(Time now, const view::Picture& last) {
  session::CommandSender& sender = session_.commands;
  // Only this thread changes the sender's stick.
  if (intent.by_bot && rules().team_size > 0)
    intent = bot_.intent(world(), rules(), *own_seat_, sender.stick());

  const auto lock = session_.lock();
  acting_time_ = std::chrono::round<Time>(
      session_.clock.advance(now, is_at_rest_, session_.link().loss_up, choices_.tuning.clock));
  // Past the horizon the hero waits on the screen. So it must in the logic, where commands may still be
  // arriving: the stick is released at that very moment, and nothing is cast.
  const presentation::Seconds horizon = end_of_frame(session_.frames.received_through()) +
                                        presentation::Milliseconds{choices_.tuning.own.horizon_ms};
  is_waiting_ = acting_time_ > horizon;
  // Rounded down: the player acted before this picture, not after it.
  const auto acts_at = is_waiting_ ? std::chrono::floor<Ticks>(horizon)
                                   : std::chrono::floor<Ticks>(acting_time_ - intent.claimed_age);
  const bool stamped = view::stamps_commands(choices_.mode, choices_.tuning.own);
  std::vector<OwnCommand> sent;
  const auto issue = [&](protocol::Order order) {
    if (is_waiting_ && order.verb == protocol::Verb::cast) return;
    // Only `exact` asks the logic to make up for its view delay. The other modes are baselines.
    // A cast that already names one is the lab's liar's.
    if (order.verb == protocol::Verb::cast && choices_.mode == tuning::Mode::exact &&
        order.view_delay == Ticks{0})
      order.view_delay =
          std::clamp(std::chrono::round<Ticks>(last.view_delay), Ticks{0}, protocol::max_view_delay);
    sent.push_back({sender.add({order, stamped ? acts_at : Ticks{0}}, now), acts_at});
  };

  sender.repeat = choices_.tuning.repeat_commands;
  const Duration patience = session_.link().round_trip + 2 * std::chrono::ceil<Duration>(frame_length);
  const std::optional<Angle> stick = is_waiting_ ? std::nullopt : view::quantised(intent.stick);
  if (const auto order = sender.order_for(stick, now, patience)) issue(*order);
  for (const input::SkillPress& cast : intent.casts) {
    if (cast.slot < 1 || cast.slot > protocol::skill_slots) continue;
    const Angle aim = view::quantised(cast.aim).value_or(sender.stick().value_or(drawn_facing(last)));
    issue({protocol::Verb::cast, aim, static_cast<std::uint8_t>(cast.slot - 1)});
  }
  for (const protocol::Order& order : intent.orders) {
    if (protocol::is_players_order(order) && !order.steers()) issue(order);
  }
  session_.flush(now);
  return sent;
}

std::optional<RanFrame> ServerSource::run_next_frame(Time now) {
  if (!logic.run_next_frame(now)) return std::nullopt;
  const auto lock = session_.lock();
  const auto departure = std::chrono::round<Time>(session_.clock.departure_for(world().now()));
  const Time sealed = std::min(departure + session_.link().round_trip / 2, logic.arrived());
  RanFrame frame{logic.report(), {world().frame, sealed, logic.arrived()}};
  for (const sim::CommandRun& run : frame.report.commands) {
    const protocol::Command& command = run.command;
    if (command.seat != own_seat_) continue;
    if (command.order.is_relays()) {
      session_.commands.stick_dropped_after(command.sequence);
      needs_cut_ = needs_cut_ || command.order.verb == protocol::Verb::back;
    } else {
      std::ranges::copy(session_.commands.confirm(command.sequence), std::back_inserter(frame.settled));
    }
  }
  return frame;
}

void ServerSource::end_picture(view::Picture& next, const view::Picture& last) {
  next.age = next.time - *first_picture_at_;
  next.hash = logic.hash();
  shown_frame_ = next.frame;
  if (own_seat_) {
    if (is_waiting_) next.own.stick = view::direction_of(view::quantised(intent.stick));
    const presentation::OwnPicture& shown = next.own.active().shown;
    needs_cut_ = needs_cut_ || (last.own.past_horizon && !next.own.past_horizon && shown.locked);
    is_at_rest_ = !shown.locked && presentation::is_zero(next.own.stick) && shown.render.action == 0;
  }

  const auto lock = session_.lock();
  next.link = session_.link();
  next.verdict = session_.verdict();
  if (!session_.saw_the_end()) next.silence = session_.silence(next.time);
  if (const auto& in_flight = session_.commands.unconfirmed(); !in_flight.empty() && !session_.saw_the_end())
    next.overdue = next.time - in_flight.front().sent_at - next.link.round_trip;
  next.margin = std::chrono::round<Duration>(session_.clock.margin());
  next.frames_waiting = session_.frames.ready_count();
}

}  // namespace forestep::match
