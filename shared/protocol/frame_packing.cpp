#include "shared/protocol/frame_packing.hpp"

namespace forestep::protocol {
namespace {

/// A command's first three bytes.
struct Head {
  std::uint8_t seat = 0;    ///< 4 bits
  std::uint8_t offset = 0;  ///< 6 bits
  bool is_whole = false;    ///< a move with a step of 1; otherwise an Order follows
  std::uint16_t value = 0;  ///< 12 bits: the move's direction, or else the step
  bool is_late = false;     ///< then its lateness follows last

  using Packed = std::array<std::uint8_t, 3>;

  [[nodiscard]] Packed packed() const {
    return {static_cast<std::uint8_t>((is_late ? 0x80 : 0) | offset << 1 | (is_whole ? 1 : 0)),
            static_cast<std::uint8_t>(seat << 4 | value >> 8), static_cast<std::uint8_t>(value)};
  }
  static Head of(const Packed& bytes) {
    return {static_cast<std::uint8_t>(bytes[1] >> 4), static_cast<std::uint8_t>(bytes[0] >> 1 & 0x3F),
            (bytes[0] & 1) != 0, static_cast<std::uint16_t>((bytes[1] & 0xF) << 8 | bytes[2]),
            (bytes[0] & 0x80) != 0};
  }
};

std::optional<Frame> unpack_one(ByteReader& reader, std::size_t seats) {
  std::uint8_t count = 0;
  reader.read(count);
  if (count > seats * max_commands_per_seat_per_frame) return std::nullopt;
  Frame frame{std::vector<Command>(count)};
  Sequences latest{};
  for (Command& command : frame.commands) {
    Head::Packed bytes{};
    reader.read(bytes);
    const Head head = Head::of(bytes);
    if (head.seat >= seats) return std::nullopt;
    command = {Seat{head.seat}, latest[head.seat] += head.is_whole ? 1 : head.value, Ticks{head.offset}};
    if (head.is_whole) {
      command.order = {Verb::move, {head.value}};
    } else {
      reader.read(command.order);
    }
    if (head.is_late) reader.read(command.late);
  }
  return reader.ok() && is_well_formed(frame, seats) ? std::optional(std::move(frame)) : std::nullopt;
}

}  // namespace

void pack(const Frame& frame, Sequences& latest, Bytes& out) {
  ByteWriter(out).write(frame.commands.size());
  for (const Command& command : frame.commands) {
    const Sequence step = command.sequence - std::exchange(latest[index_of(command.seat)], command.sequence);
    const bool is_whole = command.order.verb == Verb::move && step == 1;
    const Head head{
        static_cast<std::uint8_t>(command.seat), static_cast<std::uint8_t>(command.offset.count()), is_whole,
        is_whole ? command.order.direction.steps : static_cast<std::uint16_t>(step), command.late > Ticks{0}};
    ByteWriter writer(out);
    writer.write(head.packed());
    if (!is_whole) writer.write(command.order);
    if (head.is_late) writer.write(command.late);
  }
}

std::optional<std::vector<Frame>> unpack(ByteView bytes, std::size_t seats) {
  std::vector<Frame> frames;
  for (ByteReader reader(bytes); !reader.at_end();) {
    std::optional<Frame> frame = unpack_one(reader, seats);
    if (!frame) return std::nullopt;
    frames.push_back(std::move(*frame));
  }
  return frames;
}

void renumber(Frame& frame, Sequences& latest) {
  const Sequences before = latest;
  for (Command& command : frame.commands)
    latest[index_of(command.seat)] = command.sequence += before[index_of(command.seat)];
}

}  // namespace forestep::protocol
