#include "../strategies.hpp"
#include "conversions.hpp"

using namespace forestep::presentation;

struct ForestepRemoteClock {
  RemoteClock clock;
  CallbackGround ground;
  std::vector<Polyline> no_routes{};
  RemoteTuning tuning{};
  std::optional<Moment> moment{};
};

struct ForestepUnit {
  Track track;
  std::unique_ptr<Presenter> presenter;
};

namespace {

Sample sample_of(const ForestepSample& sample) {
  return {.time = Seconds{sample.time},
          .pose = from_c(sample.pose),
          .stick = from_c(sample.stick),
          .speed = sample.speed,
          .locked_until = Seconds{sample.locked_until},
          .teleported = sample.teleported != 0};
}

}  // namespace

ForestepRemoteClock* forestep_remote_clock_create(double sample_interval, const ForestepGround* ground) {
  return new ForestepRemoteClock{RemoteClock(Seconds{sample_interval}), CallbackGround(ground)};
}

void forestep_remote_clock_destroy(ForestepRemoteClock* clock) {
  delete clock;
}

void forestep_remote_clock_observe(ForestepRemoteClock* clock, double match_time, double arrived) {
  clock->clock.observe(Seconds{match_time}, Seconds{arrived}, clock->tuning);
}

double forestep_remote_clock_advance(ForestepRemoteClock* clock, double now) {
  clock->moment.emplace(clock->clock.advance(Seconds{now}, clock->ground, clock->no_routes, clock->tuning));
  return clock->moment->hybrid.time.count();
}

ForestepUnit* forestep_unit_create(int32_t strategy, const ForestepSample* first, double arrived) {
  if (strategy < 0 || strategy > static_cast<int>(Strategy::hybrid)) return nullptr;
  return new ForestepUnit{Track(sample_of(*first), Seconds{arrived}),
                          make_presenter(static_cast<Strategy>(strategy))};
}

void forestep_unit_destroy(ForestepUnit* unit) {
  delete unit;
}

void forestep_unit_add(ForestepUnit* unit, const ForestepSample* sample, double arrived) {
  unit->track.add(sample_of(*sample), Seconds{arrived});
}

void forestep_unit_show(ForestepUnit* unit, const ForestepRemoteClock* clock, ForestepPose* pose) {
  *pose = to_c(clock->moment ? unit->presenter->show(unit->track, *clock->moment).pose
                             : unit->track.newest().pose);
}
