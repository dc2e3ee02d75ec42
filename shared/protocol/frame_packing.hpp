#pragma once

// Frames on the wire. Nearly all commands are moves, and each is sent several times, so a move takes three
// bytes. A command's sequence number travels as the step from that seat's one before.

#include "shared/core/bytes.hpp"
#include "shared/protocol/command.hpp"

namespace forestep::protocol {

inline constexpr Sequence max_sequence_step = 4095;

/// The number of each seat's latest command.
using Sequences = std::array<Sequence, max_seats>;

/// Appends a well-formed frame, and moves `latest` past it.
void pack(const Frame& frame, Sequences& latest, Bytes& out);

/// Frames packed one after another, each numbered as if it were a match's first. Nothing if any is malformed.
std::optional<std::vector<Frame>> unpack(ByteView bytes, std::size_t seats);

/// Gives an unpacked frame its true numbers, and moves `latest` past it.
void renumber(Frame& frame, Sequences& latest);

}  // namespace forestep::protocol
