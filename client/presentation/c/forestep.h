#ifndef FORESTEP_H
#define FORESTEP_H

/* The library for any language that can call C. Each part is a handle around the C++ class that is named
 * beside it, whose header says more.
 *
 * Lengths are in metres, times in seconds, and z is up. Flags are 0 or 1, and a rotation of all zeros is
 * taken as none. Pointers must not be null unless that is said, and need last only for the call. A handle may
 * be used by one thread at a time; destroying null does nothing. A callback must return, and not throw or
 * jump. These structs and functions never change: a later release only adds others. */

/* NOLINTBEGIN(modernize-*, readability-identifier-naming): this is C */

#include <stdint.h>

#if defined(_WIN32) && defined(FORESTEP_EXPORTS)
#define FORESTEP_API __declspec(dllexport)
#elif defined(FORESTEP_EXPORTS)
#define FORESTEP_API __attribute__((visibility("default")))
#else
#define FORESTEP_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

typedef struct {
  float x, y;
} ForestepVec2;

typedef struct {
  float x, y, z;
} ForestepVec3;

typedef struct {
  float x, y, z, w;
} ForestepQuat;

typedef struct {
  ForestepVec3 position;
  ForestepVec3 velocity;
  ForestepQuat rotation;
  int32_t footing; /* 0 walk, 1 swim, 2 climb, 3 fall */
  int32_t running;
  int32_t action;
} ForestepPose;

/* Ground. A null callback, or a null ground, is open and level. `user` must outlive whatever is given it. */
typedef struct {
  void* user;
  void (*walk)(void* user, ForestepPose* pose, float stick_x, float stick_y, float speed, double duration);
  void (*keep_out)(void* user, ForestepPose* pose);
  float (*pace)(void* user, const ForestepPose* pose);
} ForestepGround;

/* ---- The own hero: NoPrediction, ClassicPrediction or ExactPrediction ---- */

typedef struct ForestepHero ForestepHero;

/* LogicFrame */
typedef struct {
  double end;
  double length;
  double lock_left;
  ForestepPose pose;
  float speed;
  ForestepVec3 skill_displacement;
  ForestepVec2 blocked_travel;
  int32_t locked;
  int32_t lock_is_imposed;
  int32_t obstructed;
  int32_t teleported;
} ForestepFrame;

/* OwnPicture */
typedef struct {
  ForestepPose render;
  ForestepVec3 predicted;
  int32_t locked;
} ForestepPicture;

/* HeroRule. You keep one predicted copy of your hero, which these work on, and your commands by their ids. */
typedef struct {
  void* user;
  /* Sets the copy to the hero of the last frame run. */
  void (*reset)(void* user);
  /* Gives the copy the command, unless the id is 0, and then lets time pass. */
  void (*advance)(void* user, uint32_t command_id, double duration);
  /* Fills in the copy's pose, and returns whether it is locked. */
  int32_t (*describe)(void* user, ForestepPose* pose);
  /* Null, unless your logic back-dates. */
  void (*backdate)(void* user, uint32_t command_id, double late);
} ForestepRule;

FORESTEP_API ForestepHero* forestep_hero_create_unpredicted(const ForestepFrame* start,
                                                            const ForestepGround* ground);
FORESTEP_API ForestepHero* forestep_hero_create_classic(const ForestepFrame* start,
                                                        const ForestepGround* ground);
FORESTEP_API ForestepHero* forestep_hero_create_exact(const ForestepFrame* start,
                                                      const ForestepGround* ground, const ForestepRule* rule);
FORESTEP_API void forestep_hero_destroy(ForestepHero* hero);

/* From OwnTuning. */
FORESTEP_API void forestep_hero_tune(ForestepHero* hero, float blend_ms, float turn_degrees_per_second,
                                     float snap_m, float horizon_ms);

/* The next four note what happens between two pictures. Of each kind, the newest 1,024 are kept. */
FORESTEP_API void forestep_hero_sent_stick(ForestepHero* hero, uint32_t id, double acts_at, float x, float y);
FORESTEP_API void forestep_hero_sent_cast(ForestepHero* hero, uint32_t id, double acts_at);
/* A command began to act, in the frame that is noted next. */
FORESTEP_API void forestep_hero_confirm(ForestepHero* hero, uint32_t id, double time,
                                        const ForestepVec3* position);
FORESTEP_API void forestep_hero_ran_frame(ForestepHero* hero, const ForestepFrame* frame);

/* Once for each picture. Only `exact` reads `acting_time`, or the `acts_at` above. */
FORESTEP_API void forestep_hero_draw(ForestepHero* hero, double dt, double acting_time, int32_t past_horizon,
                                     ForestepPicture* picture);

/* ---- FeelMeter ---- */

typedef struct ForestepMeter ForestepMeter;

FORESTEP_API ForestepMeter* forestep_meter_create(const ForestepGround* ground);
FORESTEP_API void forestep_meter_destroy(ForestepMeter* meter);
FORESTEP_API void forestep_meter_add(ForestepMeter* meter, const ForestepPose* drawn, float stick_x,
                                     float stick_y, float speed, double dt, int32_t locked);
FORESTEP_API double forestep_meter_drag_pct(const ForestepMeter* meter);
FORESTEP_API double forestep_meter_slide_cm(const ForestepMeter* meter);

/* ---- Other units: RemoteClock, and a Track with a Presenter for each ---- */

typedef struct ForestepRemoteClock ForestepRemoteClock;
typedef struct ForestepUnit ForestepUnit;

/* Sample */
typedef struct {
  double time;
  double locked_until;
  ForestepPose pose;
  ForestepVec2 stick;
  float speed;
  int32_t teleported;
} ForestepSample;

FORESTEP_API ForestepRemoteClock* forestep_remote_clock_create(double sample_interval,
                                                               const ForestepGround* ground);
FORESTEP_API void forestep_remote_clock_destroy(ForestepRemoteClock* clock);
FORESTEP_API void forestep_remote_clock_observe(ForestepRemoteClock* clock, double match_time,
                                                double arrived);
/* Once for each picture, before its units are shown. Returns the moment of the match that `hybrid` shows. */
FORESTEP_API double forestep_remote_clock_advance(ForestepRemoteClock* clock, double now);

/* The strategy is 0 naive, 1 reckoning, 2 buffered or 3 hybrid. Any other gives null. */
FORESTEP_API ForestepUnit* forestep_unit_create(int32_t strategy, const ForestepSample* first,
                                                double arrived);
FORESTEP_API void forestep_unit_destroy(ForestepUnit* unit);
FORESTEP_API void forestep_unit_add(ForestepUnit* unit, const ForestepSample* sample, double arrived);
FORESTEP_API void forestep_unit_show(ForestepUnit* unit, const ForestepRemoteClock* clock,
                                     ForestepPose* pose);

/* ---- The client's network side: RelayClock, CommandSender and RepeatTimer ---- */

typedef struct ForestepRelayClock ForestepRelayClock;
typedef struct ForestepSender ForestepSender;

FORESTEP_API ForestepRelayClock* forestep_relay_clock_create(void);
FORESTEP_API void forestep_relay_clock_destroy(ForestepRelayClock* clock);
FORESTEP_API void forestep_relay_clock_observe(ForestepRelayClock* clock, double departed,
                                               double arrived_in_match, double now);
FORESTEP_API int32_t forestep_relay_clock_has_samples(const ForestepRelayClock* clock);
FORESTEP_API double forestep_relay_clock_advance(ForestepRelayClock* clock, double now, int32_t at_rest,
                                                 float uplink_loss);

/* It numbers your commands. Keep the last 512 of them by their ids. */
FORESTEP_API ForestepSender* forestep_sender_create(void);
FORESTEP_API void forestep_sender_destroy(ForestepSender* sender);
FORESTEP_API uint32_t forestep_sender_add(ForestepSender* sender, double now);
/* Whether a packet must leave now. If so, it must carry `count` commands from the id `first` on. */
FORESTEP_API int32_t forestep_sender_poll(ForestepSender* sender, double now, int32_t loss_pattern,
                                          uint32_t most, uint32_t* first, uint32_t* count);
FORESTEP_API void forestep_sender_accepted_through(ForestepSender* sender, uint32_t id);
FORESTEP_API void forestep_sender_confirm(ForestepSender* sender, uint32_t id);

/* ---- The relay's side, for each player: LossMeter and HoldingQueue ---- */

typedef struct ForestepLossMeter ForestepLossMeter;
typedef struct ForestepQueue ForestepQueue;

typedef struct {
  double offset;
  double late;
  uint64_t command; /* as it was given: the command itself, or your key to it */
  uint32_t id;
} ForestepSealed;

FORESTEP_API ForestepLossMeter* forestep_loss_meter_create(void);
FORESTEP_API void forestep_loss_meter_destroy(ForestepLossMeter* meter);
FORESTEP_API void forestep_loss_meter_arrived(ForestepLossMeter* meter, uint32_t serial);
FORESTEP_API int32_t forestep_loss_meter_pattern(const ForestepLossMeter* meter);
FORESTEP_API float forestep_loss_meter_share(const ForestepLossMeter* meter);

FORESTEP_API ForestepQueue* forestep_queue_create(void);
FORESTEP_API void forestep_queue_destroy(ForestepQueue* queue);
/* A stamp that is not above 0 is none. */
FORESTEP_API int32_t forestep_queue_accept(ForestepQueue* queue, uint32_t id, uint64_t command, double stamp,
                                           double earliest, double now);
FORESTEP_API uint32_t forestep_queue_accepted_through(const ForestepQueue* queue);
FORESTEP_API int32_t forestep_queue_take_due(ForestepQueue* queue, double start, double end,
                                             ForestepSealed* sealed);

#ifdef __cplusplus
}
#endif

/* NOLINTEND(modernize-*, readability-identifier-naming) */

#endif
