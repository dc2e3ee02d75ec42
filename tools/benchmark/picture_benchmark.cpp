#include "tools/benchmark/benchmarks.hpp"

#include <epoxy/gl.h>
#include <fmt/format.h>

#include <algorithm>
#include <stdexcept>

#include "client/sandbox/sandbox.hpp"
#include "client/screen/match_screen.hpp"
#include "shared/os/files.hpp"
#include "shared/os/process.hpp"

namespace forestep::benchmark {
namespace {

constexpr Duration picture_interval{16'667};
constexpr int warm_up_pictures = 20;
constexpr int timed_pictures = 240;

Duration time_in_driver{0};

/// While it lives, the time inside one OpenGL function is added to `time_in_driver`.
template <auto& Function>
class DriverTimer {
 public:
  DriverTimer() : real_(Function) {
    current = real_;
    Function = [](auto... arguments) {
      const Time start = os::now();
      current(arguments...);
      time_in_driver += os::now() - start;
    };
  }
  ~DriverTimer() { Function = real_; }
  DriverTimer(const DriverTimer&) = delete;
  DriverTimer& operator=(const DriverTimer&) = delete;

 private:
  using Pointer = std::remove_reference_t<decltype(Function)>;
  static inline Pointer current = nullptr;
  Pointer real_;
};

/// Living heroes near the own one, that included, if at least three of them are on each side.
std::ptrdiff_t heroes_in_fight(const view::Picture& picture) {
  const auto count = [&](bool allies) {
    return std::ranges::count_if(picture.units, [&](const view::UnitPicture& unit) {
      return unit.seat && !unit.vitals->dead && (unit.vitals->team == picture.own.vitals.team) == allies &&
             glm::distance(unit.logic, picture.own.logic) < 8;
    });
  };
  const std::ptrdiff_t allies = count(true) + 1;
  return picture.own.vitals.dead || allies < 3 || count(false) < 3 ? 0 : allies + count(false);
}

/// One bot-driven client in virtual time, from the start of a team fight.
class Fight final : public source::MatchSource {
 public:
  Fight() : MatchSource({}) {
    constexpr std::ptrdiff_t least_heroes = 8;
    constexpr std::uint64_t most_matches = 10;
    const content::Bundle bundle = content::gather_bundle("arena", os::asset_directory(), os::read_file);
    for (std::uint64_t seed = 1; seed <= most_matches; ++seed) {
      history_ = {};
      match_.emplace(bundle, seed,
                     std::vector<sandbox::PlayerSetup>{
                         {.choices = {.tuning = {.link = net::link_profile("mobile")}},
                          .input = [](Duration) { return input::Intent{.by_bot = true}; },
                          .on_picture = [this](const view::Picture& picture) { history_.add(picture); }}});
      status_.roster = match_->player(0).game.session.roster();
      rules_ = &match_->player(0).game.session.rules();
      for (; !history_.latest().match->winner; match_->run_for(picture_interval)) {
        if (heroes_in_fight(history_.latest()) >= least_heroes && !history_.latest().effects.empty()) return;
      }
    }
    throw std::runtime_error("the bots had no team fight");
  }

  void step(Time /*now*/, const input::Intent& /*person*/) override { match_->run_for(picture_interval); }
  [[nodiscard]] const sim::Rules& rules() const override { return *rules_; }
  [[nodiscard]] view::Choices& choices() override { return match_->player(0).game.choices; }

 private:
  std::optional<sandbox::Sandbox> match_;
  const sim::Rules* rules_ = nullptr;
};

void time_quality(platform::Window& window, render::Detail quality,
                  const std::optional<std::string>& screenshot) {
  Fight fight;
  screen::MatchScreen screen(window, false);
  screen.set_quality(quality);
  for (int picture = 0; picture < warm_up_pictures; ++picture) screen.draw(fight, {});
  glFinish();

  // A software driver does much of its work inside these calls.
  const DriverTimer<epoxy_glDrawArrays> draws;
  const DriverTimer<epoxy_glClear> clears;
  const DriverTimer<epoxy_glBufferData> uploads;
  const DriverTimer<epoxy_glTexSubImage2D> textures;
  std::vector<double> total_ms;
  std::vector<double> own_ms;
  std::size_t figures = 0;
  std::size_t most_action = 0;
  for (int count = 0; count < timed_pictures; ++count) {
    const Time start = os::now();
    time_in_driver = {};
    fight.step(start, {});
    screen.draw(fight, {});
    own_ms.push_back(
        presentation::Milliseconds(os::now() - start - time_in_driver - screen.gui_drawing_time).count());
    glFinish();

    const Time paused = os::now();
    const view::Picture& picture = fight.history().latest();
    figures = std::max(figures, picture.units.size() + 1);
    const std::size_t action =
        (picture.bolts.size() + picture.effects.size() + 3 * picture.zones.size()) * heroes_in_fight(picture);
    if (screenshot && action > most_action) screen.save_png(*screenshot);
    most_action = std::max(most_action, action);
    const Duration pause = os::now() - paused;

    window.present();
    total_ms.push_back(presentation::Milliseconds(os::now() - start - pause).count());
  }
  fmt::print("{:<8} {:>14.1f} {:>13.1f} {:>12.2f} {:>11.2f} {:>15}\n",
             quality == render::Detail::high ? "high" : "low", 1000 / presentation::percentile(total_ms, 0.5),
             1000 / presentation::percentile(total_ms, 0.95), presentation::percentile(own_ms, 0.5),
             presentation::percentile(own_ms, 0.95), figures);
}

}  // namespace

int time_pictures(const std::optional<std::string>& screenshot) {
  platform::Window window({.title = "Forestep benchmark",
                           .size = glm::ivec2(1280, 720),
                           .off_screen = !platform::has_display(),
                           .vsync = false});
  fmt::print("quality  pictures_per_s  slowest_5pct  own_work_ms  own_p95_ms  units_in_sight\n");
  time_quality(window, render::Detail::high, screenshot);
  time_quality(window, render::Detail::low, std::nullopt);
  return 0;
}

}  // namespace forestep::benchmark
