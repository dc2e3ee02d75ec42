#pragma once

// Both ends of a player's command: from an intent to the session, and from a frame back to the picture.

#include "client/input/intent.hpp"
#include "client/session/session.hpp"
#include "client/view/choices.hpp"
#include "client/view/picture.hpp"

namespace forestep::match {

/// Sends what the intent calls for, and lists it in `next.sent`. In `exact` it is stamped with `acts_at`.
void send_intent(session::Session& session, const input::Intent& intent, Ticks acts_at,
                 const view::Choices& choices, const view::Picture& last, view::Picture& next);

/// Tells the sender which of the seat's commands a frame held, and adds what became of each to `outcomes`.
void confirm_commands(session::CommandSender& sender, Seat seat, const sim::FrameReport& report,
                      const view::FrameArrival& frame, std::vector<view::CommandOutcome>& outcomes);

}  // namespace forestep::match
