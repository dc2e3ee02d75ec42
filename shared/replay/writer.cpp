#include "shared/replay/writer.hpp"

namespace forestep::replay {

Writer::Writer(const protocol::MatchSetup& setup, Sink sink)
    : sink_(std::move(sink)), coder_(setup.names.size()) {
  const CodedSetup coded = encode_setup(setup);
  sink_(write_header({current_format_version, coded.rules_version}));
  write(ChunkKind::setup, {&coded.bytes, 1});
}

Writer::~Writer() {
  write_slice();
  write(ChunkKind::end, {});
}

void Writer::add_frame(const protocol::Frame& frame) {
  slice_.frames.push_back(frame);
  if (slice_.frames.size() == frames_per_slice) write_slice();
}

void Writer::add_hash(FrameNumber frame, protocol::ShortHash hash) {
  if (frame <= last_hashed_) return;
  slice_.hashes.push_back({last_hashed_ = frame, hash});
  if (slice_.hashes.size() == max_slice_entries) write_slice();
}

template <class T>
void Writer::add_entry(Seat seat, std::vector<T> Sight::*list, const T& entry, std::size_t& room) {
  if (room == 0) return;
  --room;
  if (!slice_.sight) slice_.sight = Sight{seat};
  std::vector<T>& entries = (*slice_.sight).*list;
  entries.push_back(entry);
  // No frames come in an outage, but the player still acts.
  constexpr Duration longest_wait = std::chrono::milliseconds{900};
  if (!slice_began_) slice_began_ = entry.at;
  if (entries.size() == max_slice_entries || entry.at - *slice_began_ > longest_wait) write_slice();
}

void Writer::add_sight(const Sight& more) {
  for (const Setting& setting : more.settings)
    add_entry(more.seat, &Sight::settings, setting, room_for_settings_);
  for (const ClockOffset& offset : more.offsets)
    add_entry(more.seat, &Sight::offsets, offset, room_for_entries_);
  for (const Sending& sending : more.sent) add_entry(more.seat, &Sight::sent, sending, room_for_entries_);
  for (const LinkReading& reading : more.link) add_entry(more.seat, &Sight::link, reading, room_for_entries_);
  for (const Arrival& arrival : more.arrivals) {
    if (arrival.frame <= last_arrived_) continue;
    last_arrived_ = arrival.frame;
    add_entry(more.seat, &Sight::arrivals, arrival, room_for_entries_);
  }
}

void Writer::write_slice() {
  if (slice_.frames.empty() && slice_.hashes.empty() && !slice_.sight) return;
  slice_began_.reset();
  write(ChunkKind::slice, coder_.encode(std::exchange(slice_, {})));
}

void Writer::write(ChunkKind kind, std::span<const Bytes> parts) {
  const Bytes chunk = write_chunk(kind, chunks_++, parts);
  has_failed_ = has_failed_ || chunk.empty();
  if (!has_failed_) sink_(chunk);
}

}  // namespace forestep::replay
