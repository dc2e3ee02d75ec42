#include "client/match_source/input_mixer.hpp"

#include <algorithm>

#include "client/input/stick.hpp"

namespace forestep::source {
namespace {

input::Surroundings surroundings_in(const view::Picture& picture, glm::vec2 map_half_size) {
  input::Surroundings around{glm::vec2(picture.own.active().figure.position), {}, map_half_size};
  for (const view::UnitPicture& unit : picture.units) {
    if (unit.seat && unit.presence == sim::Presence::here)
      around.other_heroes.emplace_back(unit.active.figure.position);
  }
  return around;
}

void lay_over(input::Intent& intent, const input::Intent& stronger) {
  if (stronger.stick != input::centred) intent.stick = stronger.stick;
  intent.casts.insert(intent.casts.end(), stronger.casts.begin(), stronger.casts.end());
  intent.orders.insert(intent.orders.end(), stronger.orders.begin(), stronger.orders.end());
  intent.quit = intent.quit || stronger.quit;
}

}  // namespace

InputMixer::InputMixer(std::optional<input::Script> script, bool starts_on_autopilot, std::uint64_t seed)
    : on_autopilot(starts_on_autopilot),
      script_(std::move(script).value_or(input::Script{})),
      autopilot_(seed) {}

input::Intent InputMixer::poll(Duration age, const input::Intent& person, const view::Picture* last,
                               glm::vec2 map_half_size) {
  const bool casts = !person.casts.empty() ||
                     std::ranges::count(person.orders, protocol::Verb::cast, &protocol::Order::verb) > 0;
  if (person.stick != input::centred || casts) on_autopilot = false;
  input::Intent intent = script_.poll(age);
  // A bot's mind would drop the person's other orders, such as a vote to surrender.
  intent.by_bot = on_autopilot && last != nullptr && last->match && person.orders.empty();
  if (on_autopilot && last != nullptr && !last->match)
    lay_over(intent, autopilot_.poll(age, surroundings_in(*last, map_half_size)));
  lay_over(intent, person);
  return intent;
}

}  // namespace forestep::source
