#pragma once

// How a match counts its time and its players.

#include <chrono>
#include <cstdint>

namespace forestep {

inline constexpr int frames_per_second = 15;
inline constexpr int ticks_per_frame = 64;
inline constexpr int ticks_per_second = frames_per_second * ticks_per_frame;

/// The simulation's time, in 1/64 frames (about 1 ms), since the match began.
using Ticks = std::chrono::duration<std::int32_t, std::ratio<1, ticks_per_second>>;
inline constexpr Ticks frame_length{ticks_per_frame};

/// Frames count from 1. Frame N covers the N-th fifteenth of a second, and is sealed when that ends.
using FrameNumber = std::uint32_t;

constexpr Ticks end_of_frame(FrameNumber frame) {
  return frame_length * static_cast<std::int32_t>(frame);
}

inline constexpr int max_seats = 10;

/// A player's place in a room, from 0, and so the index of their hero.
enum class Seat : std::uint8_t {};

constexpr std::size_t index_of(Seat seat) {
  return static_cast<std::size_t>(seat);
}

}  // namespace forestep
