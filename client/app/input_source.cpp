#include "client/app/input_source.hpp"

#include "client/input/stick.hpp"

namespace forestep::app {
namespace {

input::Surroundings surroundings_in(const view::Picture& picture, glm::vec2 map_half_size) {
  input::Surroundings around{glm::vec2(picture.own.active().figure.position), {}, map_half_size};
  for (const view::UnitPicture& unit : picture.units) {
    if (unit.seat && !unit.has_left) around.other_heroes.emplace_back(unit.active.figure.position);
  }
  return around;
}

void lay_over(input::Intent& intent, const input::Intent& stronger) {
  if (stronger.stick != input::centred) intent.stick = stronger.stick;
  intent.casts.insert(intent.casts.end(), stronger.casts.begin(), stronger.casts.end());
  intent.quit = intent.quit || stronger.quit;
}

}  // namespace

InputSource::InputSource(std::optional<input::Script> script, bool starts_on_autopilot, std::uint64_t seed)
    : on_autopilot(starts_on_autopilot), autopilot_(seed) {
  if (script) script_.emplace(std::move(*script));
}

input::Intent InputSource::poll(Duration age, const input::Intent& person, const view::Picture* last,
                                glm::vec2 map_half_size) {
  if (person.stick != input::centred || !person.casts.empty()) on_autopilot = false;
  input::Intent intent = script_ ? script_->poll(age) : input::Intent{};
  if (on_autopilot && last != nullptr)
    lay_over(intent, autopilot_.poll(age, surroundings_in(*last, map_half_size)));
  lay_over(intent, person);
  return intent;
}

}  // namespace forestep::app
