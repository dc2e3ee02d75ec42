#include "client/match/bot_pilot.hpp"

#include <utility>

#include "client/view/adapters.hpp"
#include "shared/ai/ai.hpp"
#include "shared/protocol/messages.hpp"

namespace forestep::match {

input::Intent BotPilot::intent(const sim::World& world, const sim::Rules& rules, Seat seat,
                               std::optional<Angle> stick) {
  if (world.winner) return {};
  input::Intent wanted{view::direction_of(stick)};
  const FrameNumber last_asked = std::exchange(asked_in_, world.frame);
  if (last_asked == world.frame) return wanted;
  std::vector<protocol::Order> orders;
  ai::think_as_hero(world, rules, world.heroes[index_of(seat)], {protocol::best_bot_level}, last_asked,
                    memory_, orders);
  for (const protocol::Order& order : orders) {
    if (order.steers()) {
      wanted.stick = order.verb == protocol::Verb::move ? view::direction_of(order.direction) : glm::vec2(0);
    } else {
      wanted.orders.push_back(order);
    }
  }
  return wanted;
}

}  // namespace forestep::match
