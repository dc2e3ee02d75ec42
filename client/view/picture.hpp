#pragma once

// All that is known about one picture, as plain data: enough to draw it, trace it, score it, or keep it for
// later.

#include "client/presentation/skill_correction.hpp"
#include "client/session/command_sender.hpp"
#include "client/session/link_meter.hpp"
#include "client/view/scene.hpp"
#include "client/view/tuning.hpp"
#include "shared/sim/world.hpp"

namespace forestep::view {

/// The own hero as one mode shows it.
struct ModePicture {
  presentation::OwnPicture shown;  ///< R, Q, and this picture's corrections
  Figure figure;
  std::vector<glm::vec3> rollback_records;            ///< `classic` only, oldest first
  std::optional<presentation::SkillCorrection> lock;  ///< while Q is held through one

  // Since the meters were last reset:
  float drag_pct = 0;
  float slide_p95_cm = 0;
  float last_slide_cm = 0;
};

struct OwnHeroPicture {
  Seat seat{};
  Mode mode = Mode::exact;
  std::array<std::optional<ModePicture>, mode_names.size()> modes;  ///< the others only when comparing
  glm::vec3 logic{0};
  glm::vec2 stick{0};  ///< as last sent
  float speed = 0;     ///< that it walks at where it is drawn
  std::array<float, protocol::skill_slots> cooldown_left_s{};
  bool past_horizon = false;  ///< it waits, because the logic is too far behind

  [[nodiscard]] const ModePicture& active() const { return *modes[static_cast<std::size_t>(mode)]; }
};

/// Another unit as one strategy shows it.
struct StrategyPicture {
  presentation::RemotePicture shown;
  Figure figure;
};

struct UnitPicture {
  sim::UnitId id{};
  std::optional<Seat> seat;  ///< of a hero
  bool has_left = false;
  glm::vec3 logic{0};
  float speed = 0;
  bool locked = false;
  StrategyPicture active;
  std::vector<StrategyPicture> by_strategy;  ///< only for the unit that is being watched
};

/// What became of one of the player's commands.
struct CommandOutcome {
  session::SentCommand sent;
  bool lost = false;     ///< then nothing below is set
  bool refused = false;  ///< a cast that the logic would not have
  FrameNumber frame = 0;
  Duration late_by{0};  ///< how long after its stamp it acted
  Time sealed{0};       ///< on our clock, supposing that both ways take equally long
  Time arrived{0};      ///< of its frame
};

struct FrameArrival {
  FrameNumber frame = 0;
  Time sealed{0};  ///< as above
  Time arrived{0};
};

struct Picture {
  Time time{0};
  Duration age{0};  ///< since this client's first picture of the match
  FrameNumber frame = 0;
  std::uint64_t hash = 0;

  OwnHeroPicture own;
  std::vector<UnitPicture> units;  ///< the other heroes by seat, then the walkers
  std::vector<Bolt> bolts;
  std::vector<Effect> effects;

  // What happened in this picture:
  std::vector<session::SentCommand> sent;
  std::vector<CommandOutcome> outcomes;
  std::vector<FrameArrival> frames_run;

  session::LinkQuality link;
  protocol::Verdict verdict;
  Duration silence{0};  ///< since the server was last heard
  Duration margin{0};   ///< of the stamps
  Duration lead{0};     ///< from the logic's time to the moment at which a command sent now acts
  std::size_t commands_on_their_way = 0;
  std::size_t frames_waiting = 0;  ///< here but not yet run, while catching up
  presentation::Playout buffered_playout;
  presentation::Playout hybrid_playout;
};

/// The picture without overlays, focused on the own hero.
Scene scene_of(const Picture& picture);

glm::vec3 colour_of(Seat seat);

}  // namespace forestep::view
