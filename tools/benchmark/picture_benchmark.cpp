#include "tools/benchmark/benchmarks.hpp"

#include <fmt/format.h>
#include <opengl.hpp>

#include <algorithm>
#include <stdexcept>

#include "client/presentation/percentile.hpp"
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

/// The living heroes in the middle of the picture, the own one included; none while that is dead.
std::ptrdiff_t heroes_in_fight(const view::Picture& picture) {
  const auto is_in_view = [&](const view::UnitPicture& unit) {
    const glm::vec3 offset = unit.logic - picture.own.logic;
    return unit.seat && !unit.vitals->dead && std::abs(offset.x) < 11 && offset.y > -6 && offset.y < 8;
  };
  return picture.own.vitals.dead ? 0 : 1 + std::ranges::count_if(picture.units, is_in_view);
}

/// One bot-driven client in virtual time, from the start of the first fight that all the heroes are in.
class Fight final : public source::MatchSource {
 public:
  /// It tries each match from that seed on.
  explicit Fight(std::uint64_t first_seed) : MatchSource({}), seed(first_seed) {
    constexpr std::uint64_t most_matches = 40;
    constexpr double searching_pictures_per_second = 15;
    const content::Bundle bundle = content::gather_bundle("arena", os::asset_directory(), os::read_file);
    for (; seed <= most_matches; ++seed) {
      match_.emplace(
          bundle, seed,
          std::vector<sandbox::PlayerSetup>{{.choices = {.tuning = {.link = net::link_profile("mobile")}},
                                             .input = [](Duration) { return input::Intent{.by_bot = true}; },
                                             .pictures_per_second = searching_pictures_per_second}});
      sandbox::Sandbox::Player& player = match_->player(0);
      for (; !player.picture().match->winner; match_->run_for(picture_interval)) {
        if (heroes_in_fight(player.picture()) < std::ssize(player.picture().match->standings) ||
            player.picture().zones.empty())
          continue;
        status_.roster = player.game.session.roster();
        rules_ = &player.game.session.rules();
        history_.add(player.picture());
        player.setup.pictures_per_second = 60;
        player.setup.on_picture = [this](const view::Picture& picture) { history_.add(picture); };
        return;
      }
    }
    throw std::runtime_error("the bots had no fight of all ten heroes");
  }

  void step(Time /*now*/, const input::Intent& /*person*/) override { match_->run_for(picture_interval); }
  [[nodiscard]] const sim::Rules& rules() const override { return *rules_; }
  [[nodiscard]] view::Choices& choices() override { return match_->player(0).game.choices; }

  std::uint64_t seed;

 private:
  std::optional<sandbox::Sandbox> match_;
  const sim::Rules* rules_ = nullptr;
};

void time_quality(platform::Window& window, std::uint64_t& seed, render::Detail quality,
                  const std::optional<std::string>& screenshot) {
  Fight fight(seed);
  seed = fight.seed;
  screen::MatchScreen screen(window, false);
  screen.set_quality(quality);
  for (int picture = 0; picture < warm_up_pictures; ++picture) screen.draw(fight, {});
  glFinish();

  // A software driver does much of its work inside these calls.
  const DriverTimer<glDrawArrays> draws;
  const DriverTimer<glClear> clears;
  const DriverTimer<glBufferData> uploads;
  const DriverTimer<glTexSubImage2D> textures;
  std::vector<double> total_ms;
  std::vector<double> own_ms;
  std::size_t figures = 0;
  std::pair<std::ptrdiff_t, std::size_t> most_action;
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
    // The screenshot is of the most heroes, and then of the most that they do.
    const std::pair action(heroes_in_fight(picture),
                           picture.bolts.size() + picture.effects.size() + 3 * picture.zones.size());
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
  std::uint64_t seed = 1;
  time_quality(window, seed, render::Detail::high, screenshot);
  time_quality(window, seed, render::Detail::low, std::nullopt);
  return 0;
}

}  // namespace forestep::benchmark
