#pragma once

// The messages that keep the clients' worlds the same: hashes, the verdict on them, and snapshots.

#include <bitset>

#include "shared/protocol/frame_packing.hpp"
#include "shared/protocol/lobby.hpp"
#include "shared/protocol/parts.hpp"
#include "shared/protocol/recorder.hpp"

namespace forestep::protocol {

inline constexpr std::size_t max_hashes_per_report = 128;

/// A client keeps its worlds of this many frames, for the relay to ask for and for a desync's report.
inline constexpr FrameNumber worlds_kept = 256;

using Seats = std::bitset<max_seats>;

/// A client's slow news.
struct Report {
  MatchNumber match = 0;
  FrameNumber first_hashed = 0;
  std::vector<ShortHash> hashes;
  std::uint8_t team = 0;
  bool saw_the_end = false;             ///< in this client's world the match is decided
  std::uint32_t restores_done = 0;      ///< the number of the latest Restore that it has dealt with
  bool refused_restore = false;         ///< that one's snapshot failed its checks
  std::uint32_t snapshot_received = 0;  ///< bytes, for the Restore after that

  static void fields(auto& self, auto&& visit) {
    visit("match", self.match);
    visit("first_hashed", self.first_hashed);
    visit("hashes", self.hashes);
    visit("team", self.team);
    visit("saw_the_end", self.saw_the_end);
    visit("restores_done", self.restores_done);
    visit("refused_restore", self.refused_restore);
    visit("snapshot_received", self.snapshot_received);
  }
};

/// What the relay has found by comparing the clients' hashes.
struct Verdict {
  FrameNumber compared_through = 0;
  std::uint32_t desyncs = 0;  ///< so far; the rest is about the latest
  FrameNumber first_mismatch = 0;
  std::uint16_t odd_seats = 0;  ///< a bit for each that the majority outvoted; none if it cannot tell
  bool repaired = false;        ///< this client and all who are in control have a sound world

  [[nodiscard]] bool is_apart() const { return desyncs > 0 && !repaired; }
  [[nodiscard]] bool blames(Seat seat) const { return Seats(odd_seats)[index_of(seat)]; }

  static void fields(auto& self, auto&& visit) {
    visit("compared_through", self.compared_through);
    visit("desyncs", self.desyncs);
    visit("first_mismatch", self.first_mismatch);
    visit("odd_seats", self.odd_seats);
    visit("repaired", self.repaired);
  }
};

/// Tells a client to drop its world, and to go on from this one.
struct Restore {
  std::uint32_t number = 0;  ///< they rise through a match
  FrameNumber frame = 0;
  std::optional<ShortHash> hash;  ///< of the snapshot that follows; with none, it is the match's new world
  Sequences sequences{};          ///< after that frame

  static void fields(auto& self, auto&& visit) {
    visit("number", self.number);
    visit("frame", self.frame);
    visit("hash", self.hash);
    visit("sequences", self.sequences);
  }
};

/// Asks a client for its world of a frame on which it was in the majority.
struct SnapshotRequest {
  FrameNumber frame = 0;
  std::uint32_t received = 0;  ///< bytes

  static void fields(auto& self, auto&& visit) {
    visit("frame", self.frame);
    visit("received", self.received);
  }
};

/// The relay's slow news.
struct Status {
  MatchNumber match = 0;
  std::uint32_t serial = 0;  ///< rises, so that the newest holds
  FrameNumber hashed_through = 0;
  FrameNumber agreed_through = 0;  ///< this client's hashes have stood the vote this far
  Verdict verdict;
  std::optional<Restore> restore;
  std::optional<SnapshotRequest> request;
  std::uint16_t seats_in_lobby = 0;  ///< a bit for each whose player has chosen a rematch, and waits for it

  static void fields(auto& self, auto&& visit) {
    visit("match", self.match);
    visit("serial", self.serial);
    visit("hashed_through", self.hashed_through);
    visit("agreed_through", self.agreed_through);
    visit("verdict", self.verdict);
    visit("restore", self.restore);
    visit("request", self.request);
    visit("seats_in_lobby", self.seats_in_lobby);
  }
};

/// Up for a SnapshotRequest, and down for a Restore.
struct SnapshotPart {
  MatchNumber match = 0;
  FrameNumber frame = 0;
  Part part;

  static void fields(auto& self, auto&& visit) {
    visit("match", self.match);
    visit("frame", self.frame);
    visit("part", self.part);
  }
};

}  // namespace forestep::protocol
