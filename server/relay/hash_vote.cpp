#include "server/relay/hash_vote.hpp"

#include <algorithm>

namespace forestep::relay {

void HashVote::report(Seat seat, FrameNumber first, const std::vector<protocol::ShortHash>& hashes,
                      FrameNumber last_sealed) {
  FrameNumber& through = reported_through_[index_of(seat)];
  FrameNumber next = first;
  for (const protocol::ShortHash hash : hashes) {
    const FrameNumber frame = next++;
    if (frame > last_sealed) return;
    if (frame <= std::max(through, base_)) continue;
    through = frame;
    if (is_barred(seat)) continue;
    if (frame <= closed_through()) {
      compare_late(seat, frame, hash);
    } else {
      Ballots& ballots = open_[frame];
      ballots.hashes[index_of(seat)] = hash;
      ballots.cast.set(index_of(seat));
    }
  }
}

void HashVote::count(protocol::Seats voters, FrameNumber overdue) {
  while (!open_.empty()) {
    const FrameNumber frame = open_.begin()->first;
    for (std::size_t seat = 0; seat < max_seats && frame > overdue; ++seat) {
      if (voters[seat] && !barred_[seat] && reported_through_[seat] < frame) return;
    }
    const Ballots ballots = open_.extract(open_.begin()).mapped();
    outcomes_.resize(frame - 1 - base_);
    const Outcome outcome = tally(frame, ballots);
    outcomes_.push_back(outcome);
    if (outcome.is_confirmed()) confirmed_through_ = frame;
  }
}

void HashVote::readmit(Seat seat, FrameNumber frame) {
  barred_.reset(index_of(seat));
  reported_through_[index_of(seat)] = frame;
}

HashVote::Outcome HashVote::outcome(FrameNumber frame) const {
  return frame > base_ && frame <= closed_through() ? outcomes_[frame - 1 - base_] : Outcome{};
}

void HashVote::compare_late(Seat seat, FrameNumber frame, protocol::ShortHash hash) {
  Outcome& outcome = outcomes_[frame - 1 - base_];
  const protocol::Seats own = protocol::Seats().set(index_of(seat));
  if (outcome.seats == 0 || outcome.hash == hash) {
    outcome = {hash, static_cast<std::uint16_t>(outcome.seats | own.to_ulong())};
    if (outcome.is_confirmed()) confirmed_through_ = std::max(confirmed_through_, frame);
  } else {
    bar(frame, outcome.is_confirmed() ? own : protocol::Seats());
  }
}

HashVote::Outcome HashVote::tally(FrameNumber frame, const Ballots& ballots) {
  for (std::size_t candidate = 0; candidate < max_seats; ++candidate) {
    protocol::Seats agreeing;
    for (std::size_t seat = 0; seat < max_seats; ++seat)
      agreeing[seat] = ballots.cast[seat] && ballots.hashes[seat] == ballots.hashes[candidate];
    if (2 * agreeing.count() <= ballots.cast.count()) continue;
    if (agreeing != ballots.cast) bar(frame, ballots.cast ^ agreeing);
    return {ballots.hashes[candidate], static_cast<std::uint16_t>(agreeing.to_ulong())};
  }
  if (ballots.cast.any()) bar(frame, {});
  return {};
}

void HashVote::bar(FrameNumber frame, protocol::Seats odd) {
  desyncs_.push_back({frame, odd});
  if (odd.none()) {
    // Nobody's word since then can be trusted, nor one that nobody has confirmed.
    odd.set();
    confirmed_through_ = std::min(confirmed_through_, frame - 1);
    std::fill(outcomes_.begin() + (confirmed_through_ - base_), outcomes_.end(), Outcome{});
  }
  barred_ |= odd;
  for (auto& [later, ballots] : open_) ballots.cast &= ~odd;
}

}  // namespace forestep::relay
