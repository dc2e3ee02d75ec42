#include "client/ui/hud/controls/upgrades.hpp"

#include "shared/sim/progress.hpp"

namespace forestep::ui {

MatchState Upgrades::begin_picture(MatchState shown) {
  // Prediction takes in no more commands while it waits for the logic.
  if (!hero_ || !shown.picture.own.past_horizon) hero_ = shown.match().own;
  shown.upgraded = &*hero_;
  return shown;
}

bool Upgrades::order(const protocol::Order& upgrade, const sim::Rules& rules) {
  if (!hero_ || !sim::upgrade(*hero_, upgrade, rules)) return false;
  orders_.push_back(upgrade);
  return true;
}

std::string_view Upgrades::refusal_in(const view::Picture& picture) {
  for (const view::CommandOutcome& outcome : picture.outcomes) {
    if (!outcome.refused && !outcome.lost) continue;
    switch (outcome.sent.request.order.verb) {
      case protocol::Verb::learn: return "The skill was not learnt";
      case protocol::Verb::buy: return "The purchase did not go through";
      case protocol::Verb::sell:
        return outcome.sent.request.order.slot == protocol::undo_slot ? "Too late to undo"
                                                                      : "The sale did not go through";
      default: break;
    }
  }
  return {};
}

}  // namespace forestep::ui
