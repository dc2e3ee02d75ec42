#pragma once

#include <gtest/gtest.h>

#include "client/sandbox/sandbox.hpp"
#include "tests/support/fixtures.hpp"

namespace forestep::test {

using Pictures = std::vector<view::Picture>;

/// A player who follows a script, and whose every picture is kept.
inline sandbox::PlayerSetup recorded(Pictures& pictures, tuning::Mode mode, std::string_view link,
                                     input::Script script) {
  return {.choices = {.mode = mode, .tuning = {.link = net::link_profile(link)}, .all_modes = false},
          .input = sandbox::playing(std::move(script)),
          .on_picture = [&pictures](const view::Picture& picture) { pictures.push_back(picture); }};
}

inline const presentation::OwnPicture& shown_in(const view::Picture& picture) {
  return picture.own.active().shown;
}

inline glm::vec3 drawn_in(const view::Picture& picture) {
  return shown_in(picture).render.position;
}

inline double age_ms(const view::Picture& picture) {
  return presentation::Milliseconds(picture.age).count();
}

/// The first picture from that age on.
inline const view::Picture& picture_at(const Pictures& pictures, double ms) {
  return pictures.at(std::ranges::lower_bound(pictures, ms, {}, age_ms) - pictures.begin());
}

/// The slowest and the fastest that `position_in` moves east between two ages, in m/s.
inline std::pair<double, double> eastward_speeds(const Pictures& pictures, double from_ms, double to_ms,
                                                 glm::vec3 (*position_in)(const view::Picture&) = drawn_in) {
  std::pair<double, double> range{HUGE_VAL, -HUGE_VAL};
  for (const view::Picture* picture = &picture_at(pictures, from_ms); age_ms(picture[1]) < to_ms; ++picture) {
    const double speed = (position_in(picture[1]).x - position_in(*picture).x) * 1000 /
                         (age_ms(picture[1]) - age_ms(*picture));
    range = {std::min(range.first, speed), std::max(range.second, speed)};
  }
  return range;
}

}  // namespace forestep::test
