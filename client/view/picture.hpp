#pragma once

// All that is known about one picture, as plain data: enough to draw, trace, score or keep it.

#include "client/presentation/feel_meter.hpp"
#include "client/presentation/skill_correction.hpp"
#include "client/scene/scene.hpp"
#include "client/session/command_sender.hpp"
#include "client/session/link_meter.hpp"
#include "client/tuning/tuning.hpp"
#include "shared/sim/orders.hpp"

namespace forestep::view {

/// Through whose eyes a match is seen. The fog never hides the seat's own hero.
struct Viewpoint {
  Seat seat{};                         ///< the hero that the picture is about
  sim::Team fog = sim::Team::neutral;  ///< hides what this team does not see; neutral sees everything

  bool operator==(const Viewpoint&) const = default;
};

/// Something that ails or aids a unit for a while.
struct StatusMark {
  /// The most urgent comes first.
  enum class Kind : std::uint8_t { airborne, stunned, rooted, silenced, slowed, shielded, hasted, other };

  Kind kind = Kind::other;
  float left_s = 0;       ///< 0 if it lasts until it is spent
  std::uint8_t type = 0;  ///< of `other`: an index into the rules' statuses
  int stacks = 1;
};

/// What a health bar needs.
struct Vitals {
  sim::Kind kind = sim::Kind::hero;
  sim::Team team = sim::Team::neutral;
  std::uint8_t type = 0;  ///< an index into the rules' heroes or creatures
  int health = 0;
  int max_health = 0;
  int shield = 0;
  int level = 0;  ///< of a hero
  float radius = 0;
  bool dead = false;
  bool guarded = false;           ///< a structure that cannot be hurt yet
  std::vector<StatusMark> marks;  ///< of a hero, by kind
};

/// The own hero as one mode shows it.
struct ModePicture {
  presentation::OwnPicture shown;  ///< R, Q, and this picture's corrections
  scene::Figure figure;
  std::vector<glm::vec3> rollback_records;            ///< `classic` only, oldest first
  std::optional<presentation::SkillCorrection> lock;  ///< while Q is held through one

  presentation::FeelMeter::Step step;  ///< from the picture before
  std::uint8_t teleports = 0;          ///< as far as this mode knows of them

  // Since the meters were last reset:
  float drag_pct = 0;
  float slide_p95_cm = 0;
  float last_slide_cm = 0;
};

struct OwnHeroPicture {
  Seat seat{};
  sim::Presence presence = sim::Presence::here;
  tuning::Mode mode = tuning::Mode::exact;
  std::array<std::optional<ModePicture>, tuning::mode_names.size()>
      modes;  ///< the others only when comparing
  glm::vec3 logic{0};
  glm::vec2 stick{0};  ///< as last sent; while the hero waits, as the player holds it
  float speed = 0;     ///< that it walks at where it is drawn
  Vitals vitals;

  // By cast slot, for a command that leaves now:
  std::array<float, protocol::cast_slots> cooldown_left_s{};  ///< 0 for a skill that has not been learnt
  std::array<float, protocol::cast_slots> cooldown_s{};
  std::array<bool, protocol::cast_slots> can_cast{};
  sim::Mover mover;  ///< after all that has been sent, for aiming

  bool past_horizon = false;  ///< it waits, because the logic is too far behind

  [[nodiscard]] const ModePicture& active() const { return *modes[static_cast<std::size_t>(mode)]; }
};

/// Another unit as one strategy shows it.
struct StrategyPicture {
  presentation::RemotePicture shown;
  scene::Figure figure;
};

struct UnitPicture {
  sim::UnitId id{};
  std::optional<Seat> seat;  ///< of a hero
  sim::Presence presence = sim::Presence::here;
  glm::vec3 logic{0};
  float speed = 0;
  bool locked = false;
  StrategyPicture active;
  std::optional<Vitals> vitals;              ///< walkers have none
  std::vector<StrategyPicture> by_strategy;  ///< only for the unit that is being compared
};

/// What became of one of the player's commands.
struct CommandOutcome {
  session::SentCommand sent;
  bool lost = false;     ///< then nothing below is set
  bool refused = false;  ///< a cast that the logic would not have
  FrameNumber frame = 0;
  Duration late_by{0};       ///< how long after its stamp it was sealed
  Time sealed{0};            ///< on our clock, supposing that both ways take equally long
  Time arrived{0};           ///< of its frame
  glm::vec2 dash{0};         ///< of a cast, as far as the walls let it go
  Duration backdated_by{0};  ///< how much of its lateness the logic made up for
};

struct FrameArrival {
  FrameNumber frame = 0;
  Time sealed{0};  ///< as above
  Time arrived{0};
};

/// What everybody may know of a hero, fog or no fog.
struct HeroSummary {
  sim::Team team = sim::Team::blue;
  std::uint8_t type = 0;
  int level = 1;
  sim::Score score;
  std::vector<std::uint8_t> items;
  float respawns_in_s = 0;
  float empowered_for_s = 0;
  bool is_bot = false;
  sim::Presence presence = sim::Presence::here;
};

/// A camp that is known to be empty.
struct CampTimer {
  std::size_t camp = 0;  ///< an index into the rules' camps
  float left_s = 0;
  bool is_large = false;  ///< its monster empowers a team
};

/// What each team had earned by some time.
struct GoldSample {
  Ticks time{0};
  std::array<int, 2> earned{};
};

/// The state of a match between teams, as this player may know it.
struct MatchPicture {
  sim::Hero own;  ///< with the upgrades that are on their way, for the questions in shared/sim/progress.hpp
  std::vector<HeroSummary> standings;  ///< by seat
  Ticks clock{0};                      ///< it stops when the match ends
  sim::SurrenderVote surrender;
  std::optional<sim::Team> winner;
  bool surrendered = false;
  std::vector<CampTimer> camps;
  std::vector<GoldSample> gold;  ///< once there is a winner; empty under rules that kept no record
};

/// An event of the simulation, in the picture in which it is seen to happen. The fog has been applied.
struct SeenEvent {
  sim::Event event;
  glm::vec3 position{0};             ///< where its unit is drawn; for gold and pings, the event's own place
  sim::Kind kind = sim::Kind::hero;  ///< of its unit, as are the next two
  sim::Team team = sim::Team::neutral;
  std::uint8_t type = 0;
};

/// A hero, whether or not the fog hides it.
struct Participant {
  Seat seat{};
  sim::Presence presence = sim::Presence::here;
  Vitals vitals;
  bool is_hidden = false;
};

struct Picture {
  Time time{0};
  Duration age{0};       ///< since this client's first picture of the match
  Duration interval{0};  ///< since the player's picture before
  FrameNumber frame = 0;
  std::uint64_t hash = 0;

  std::optional<Viewpoint> spectated_from;  ///< set for a spectator, whose `own` is the hero that it follows
  OwnHeroPicture own;
  std::vector<UnitPicture> units;  ///< all that the fog does not hide, by id: so the other heroes come first
  std::vector<UnitPicture> hidden_heroes;  ///< never drawn
  std::optional<MatchPicture> match;
  std::vector<scene::Zone> zones;
  std::vector<scene::AimGuide> aims;  ///< of the enemies who are winding up
  std::vector<scene::VisionCircle> sight;
  std::vector<scene::Bolt> bolts;
  std::vector<scene::Effect> effects;

  // What happened in this picture:
  std::optional<FrameNumber> cut_to;  ///< presentation began afresh, from the world of this frame
  std::vector<SeenEvent> events;
  std::vector<session::SentCommand> sent;
  std::vector<CommandOutcome> outcomes;
  std::vector<FrameArrival> frames_run;

  // What those frames tested, as far as the fog allows. It is for overlays and measures, and is not drawn.
  std::vector<sim::Missile> launches;
  std::vector<sim::Impact> impacts;
  std::vector<sim::Blast> blasts;

  session::LinkQuality link;
  protocol::Verdict verdict;
  Duration silence{0};             ///< since the server was last heard
  Duration overdue{0};             ///< how long the oldest command in flight has been, past the usual time
  Duration margin{0};              ///< of the stamps
  Duration lead{0};                ///< from the logic's time to the moment at which a command sent now acts
  std::size_t frames_waiting = 0;  ///< here but not yet run, while catching up
  presentation::Seconds shown_time{0};  ///< the moment of the match at which the other units are drawn
  Duration view_delay{0};               ///< from that to the moment at which a command sent now acts
  Duration compensation{0};             ///< how much of that the logic makes up for in a cast sent now
  presentation::Playout buffered_playout;
  presentation::Playout hybrid_playout;

  /// Null if that unit is not in the picture.
  [[nodiscard]] const scene::Figure* figure_of(sim::UnitId id) const;

  /// By seat.
  [[nodiscard]] std::vector<Participant> participants() const;
};

/// The picture without overlays, focused on the own hero.
scene::Scene scene_of(const Picture& picture);

glm::vec3 colour_of(Seat seat);

/// Its team's; without one, a hero has its seat's.
glm::vec3 colour_of(sim::UnitId id, sim::Team team);

}  // namespace forestep::view
