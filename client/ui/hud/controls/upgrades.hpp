#pragma once

#include <string_view>
#include <utility>

#include "client/ui/hud/match_state.hpp"

namespace forestep::ui {

/// Learning, buying and selling. Each press must see those before it, and a picture shows them only once they
/// have been sent and predicted.
class Upgrades {
 public:
  /// Call it once a picture, first. In the state that it returns, the hero has all that has been ordered.
  MatchState begin_picture(MatchState shown);

  /// False if the hero cannot.
  bool order(const protocol::Order& upgrade, const sim::Rules& rules);

  std::vector<protocol::Order> take_orders() { return std::exchange(orders_, {}); }

  /// Tells of an upgrade that this picture has taken back; empty if there is none.
  static std::string_view refusal_in(const view::Picture& picture);

 private:
  std::optional<sim::Hero> hero_;
  std::vector<protocol::Order> orders_;
};

}  // namespace forestep::ui
