#include "client/match/own_commands.hpp"

#include "client/view/adapters.hpp"
#include "client/view/player_view.hpp"

namespace forestep::match {
namespace {

Angle drawn_facing(const view::Picture& picture) {
  const auto& shown = picture.own.modes[static_cast<std::size_t>(picture.own.mode)];
  return shown ? *view::quantised({std::cos(shown->figure.facing), std::sin(shown->figure.facing)}) : Angle{};
}

}  // namespace

void send_intent(session::Session& session, const input::Intent& intent, Ticks acts_at,
                 const view::Choices& choices, const view::Picture& last, view::Picture& next) {
  session::CommandSender& sender = session.commands;
  sender.repeat = choices.tuning.repeat_commands;
  const bool stamped = choices.mode == tuning::Mode::exact && choices.tuning.own.timed_commands;
  const auto issue = [&](const protocol::Order& order) {
    next.sent.push_back(sender.add({order, stamped ? acts_at : Ticks{0}}, next.time));
  };

  const Duration patience = session.link().round_trip + 2 * std::chrono::ceil<Duration>(frame_length);
  if (const auto order = sender.order_for(view::quantised(intent.stick), next.time, patience)) issue(*order);
  for (const input::SkillPress& cast : intent.casts) {
    if (cast.slot < 1 || cast.slot > protocol::skill_slots) continue;
    const Angle aim = view::quantised(cast.aim).value_or(sender.stick().value_or(drawn_facing(last)));
    issue({protocol::Verb::cast, aim, static_cast<std::uint8_t>(cast.slot - 1)});
  }
  for (const protocol::Order& order : intent.orders) {
    if (protocol::is_players_order(order) && !order.steers()) issue(order);
  }
  session.flush(next.time);
}

void confirm_commands(session::CommandSender& sender, Seat seat, const sim::FrameReport& report,
                      const view::FrameArrival& frame, std::vector<view::CommandOutcome>& outcomes) {
  for (const sim::CommandRun& run : report.commands) {
    if (run.command.seat != seat) continue;
    if (run.command.order.is_relays()) {
      sender.stick_dropped_after(run.command.sequence);
      continue;
    }
    for (const session::SentCommand& sent : sender.confirm(run.command.sequence))
      outcomes.push_back(view::outcome_of(sent, run, frame));
  }
}

}  // namespace forestep::match
