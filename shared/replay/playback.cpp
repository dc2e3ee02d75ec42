#include "shared/replay/playback.hpp"

#include <fmt/format.h>

#include "shared/content/bundle.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/protocol/messages.hpp"
#include "shared/sim/snapshot.hpp"

namespace forestep::replay {
namespace {

sim::World opening_world(const protocol::MatchSetup& setup, const sim::Rules& rules) {
  if (setup.names.size() > rules.starts.size())
    throw BadInput("it has more players than its map has room for");
  if (setup.opening) {
    sim::World world = sim::read_snapshot(setup.opening->world, rules);
    if (world.frame != setup.opening->frame || world.heroes.size() < setup.names.size())
      throw BadInput("its opening is of another frame or match");
    return world;
  }
  return sim::new_world(rules, setup.picks, setup.bot_level, setup.seed);
}

}  // namespace

Playback::Playback(Replay replay, std::size_t keyframe_budget_bytes)
    : replay_(std::move(replay)), keyframe_budget_bytes_(keyframe_budget_bytes) {
  // The first release let players share a name.
  const std::span names(replay_.setup.names);
  for (std::size_t seat = 0; seat < names.size(); ++seat)
    names[seat] = protocol::name_apart_from(names.first(seat), names[seat]);
  try {
    rules_ = content::parse_rules(content::read_bundle(replay_.setup.content));
    scout_ = world_ = opening_world(replay_.setup, rules_);
    if (world_.heroes.empty()) throw BadInput("nobody plays in it");
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("{}: {}", replay_.name, fault.what()));
  }
  add_keyframe();
}

bool Playback::step() {
  if (at_end()) return false;
  sim::run_frame(world_, rules_, replay_.frame(frame() + 1), report_);
  return true;
}

void Playback::seek(FrameNumber frame) {
  const FrameNumber opening = replay_.opening_frame();
  frame = std::clamp(frame, opening, replay_.last_frame());
  if (frame > indexed_through()) index(frame - indexed_through());
  // From a keyframe before the frame, never at it: running the frame is what makes its report.
  const FrameNumber keyframe = frame == opening ? 0 : (frame - opening - 1) / keyframe_interval_;
  if (world_.frame > frame || world_.frame < opening + keyframe * keyframe_interval_) {
    ByteReader(keyframes_[keyframe]).read(world_ = {.rules_version = rules_.version});
    report_ = {};
  }
  while (world_.frame < frame) step();
}

bool Playback::index(FrameNumber frames) {
  for (; frames > 0 && !is_indexed(); --frames) {
    sim::run_frame(scout_, rules_, replay_.frame(scout_.frame + 1), scout_report_);
    if (hashes_checked_ < replay_.hashes.size() && replay_.hashes[hashes_checked_].frame == scout_.frame) {
      const protocol::ShortHash recorded = replay_.hashes[hashes_checked_++].hash;
      if (!first_mismatch_ &&
          recorded != static_cast<protocol::ShortHash>(sim::hash_of(scout_, scout_bytes_)))
        first_mismatch_ = scout_.frame;
    }
    if ((scout_.frame - replay_.opening_frame()) % keyframe_interval_ == 0) add_keyframe();
  }
  return is_indexed();
}

void Playback::add_keyframe() {
  keyframes_.push_back(to_bytes(scout_));
  keyframes_.back().shrink_to_fit();
  keyframe_bytes_ += keyframes_.back().size();
  while (keyframe_bytes_ > keyframe_budget_bytes_ && keyframes_.size() > 1) {
    std::vector<Bytes> kept;
    keyframe_bytes_ = 0;
    for (std::size_t index = 0; index < keyframes_.size(); index += 2)
      keyframe_bytes_ += kept.emplace_back(std::move(keyframes_[index])).size();
    keyframes_ = std::move(kept);
    keyframe_interval_ *= 2;
  }
}

}  // namespace forestep::replay
