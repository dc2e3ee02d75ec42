#include "server/relay/match.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace forestep::relay {
namespace {

/// Frames are repeated halfway to the next, which cuts the wait after a loss by half.
using HalfFrames = std::chrono::duration<std::int64_t, std::ratio<1, 2 * frames_per_second>>;

/// To one client at one time.
constexpr int max_burst_messages = 8;

/// A client that has been quiet for this long gets no bursts: it may be gone.
constexpr Duration quiet_time = std::chrono::seconds{1};

bool is_sound(const protocol::Input& input, FrameNumber last_sealed) {
  return input.serial > 0 && input.frames_received <= last_sealed &&
         input.requests.size() <= protocol::max_requests_per_input &&
         input.hashes.size() <= protocol::max_hashes_per_input &&
         input.first_sequence < std::numeric_limits<protocol::Sequence>::max() / 2 &&
         std::ranges::all_of(input.requests, protocol::is_players_order, &protocol::Request::order);
}

}  // namespace

Match::Match(protocol::Roster roster, const std::vector<net::PeerId>& peers, Time now, net::Outbox& outbox,
             Log log)
    : roster_(std::move(roster)), outbox_(outbox), log_(std::move(log)), started_at_(now) {
  for (const net::PeerId peer : peers) players_.push_back({peer});
}

std::optional<Seat> Match::seat_of(net::PeerId peer) const {
  const auto found = std::ranges::find(players_, std::optional(peer), &Player::peer);
  if (found == players_.end()) return std::nullopt;
  return static_cast<Seat>(found - players_.begin());
}

bool Match::is_over() const {
  return std::ranges::all_of(players_,
                             [](const Player& player) { return !player.peer || player.saw_the_end; });
}

bool Match::is_empty() const {
  return std::ranges::none_of(players_, [](const Player& player) { return player.peer.has_value(); });
}

void Match::leave(Seat seat) {
  Player& player = players_[index_of(seat)];
  player.peer.reset();
  player.commands.add_leave(end_of_frame(frames_.last()));
}

bool Match::receive(Seat seat, const protocol::Input& input, Time now) {
  if (!is_sound(input, frames_.last())) return false;
  Player& player = players_[index_of(seat)];
  const Time match_time = now - started_at_;
  player.echo = {
      .serial = input.serial, .arrived = match_time, .inputs_received = player.echo.inputs_received + 1};
  player.frames_received = std::max(player.frames_received, input.frames_received);
  player.saw_the_end = player.saw_the_end || input.saw_the_end;

  // If the relay itself was held up, several frames are open. Only the latest of them may be reached back
  // into.
  const auto tick = std::chrono::floor<Ticks>(match_time);
  const Ticks earliest = std::max(end_of_frame(frames_.last()), (tick / frame_length - 1) * frame_length);
  player.commands.accept(input.first_sequence, input.requests, earliest, tick);

  const bool agreed = !hashes_.mismatch();
  hashes_.report(seat, input.first_hashed, input.hashes, frames_.last());
  if (const auto& mismatch = hashes_.mismatch(); mismatch && agreed) {
    log_(Severity::warning, fmt::format("desync: the worlds of '{}' and '{}' differ after frame {}",
                                        roster_.names[index_of(mismatch->first_to_report)],
                                        roster_.names[index_of(mismatch->differing)], mismatch->frame));
  }
  return true;
}

void Match::tick(Time now) {
  if (now < next_tick()) return;
  // Counted from the start, never from the last tick, so lateness does not add up.
  const Time match_time = now - started_at_;
  half_frames_done_ = std::chrono::floor<HalfFrames>(match_time).count();
  while (frames_.last() < half_frames_done_ / 2 && !is_out_of_time()) seal_frame();

  const protocol::Verdict current = verdict();
  for (std::size_t index = 0; index < players_.size(); ++index) {
    if (!players_[index].peer) continue;
    const auto seat = static_cast<Seat>(index);
    if (players_[index].echo.serial == 0) {
      send_roster(seat);
    } else {
      send_frames(seat, current, match_time);
    }
  }
}

Time Match::next_tick() const {
  return is_empty() ? Time::max()
                    : started_at_ + std::chrono::ceil<Duration>(HalfFrames{half_frames_done_ + 1});
}

protocol::Verdict Match::verdict() const {
  protocol::Verdict verdict{frames_.last(), hashes_.mismatch() ? hashes_.mismatch()->frame : 0};
  for (std::size_t index = 0; index < players_.size(); ++index) {
    if (!players_[index].peer) continue;
    verdict.compared_through =
        std::min(verdict.compared_through, hashes_.reported_through(static_cast<Seat>(index)));
  }
  return verdict;
}

void Match::seal_frame() {
  protocol::Frame frame;
  for (std::size_t index = 0; index < players_.size(); ++index) {
    players_[index].commands.seal_into(frame, frames_.last() + 1, static_cast<Seat>(index));
  }
  std::ranges::sort(frame.commands, protocol::runs_before);
  frames_.append(frame);
}

void Match::send_roster(Seat seat) {
  roster_.your_seat = seat;
  outbox_.send(*players_[index_of(seat)].peer, protocol::encode(roster_));
}

void Match::send_frames(Seat seat, const protocol::Verdict& verdict, Time match_time) {
  Player& player = players_[index_of(seat)];
  player.echo.held = match_time - player.echo.arrived;
  protocol::Update update{.echo = player.echo,
                          .accepted_through = player.commands.accepted_through(),
                          .hashed_through = hashes_.reported_through(seat),
                          .verdict = verdict,
                          .first_frame = player.frames_received + 1,
                          .match = roster_.match};
  int budget = player.echo.held < quiet_time ? max_burst_messages : 1;
  do {
    const FrameLog::Run run = frames_.run_from(update.first_frame, protocol::max_payload_bytes);
    update.serial = ++player.updates_sent;
    update.frames.assign(run.bytes.begin(), run.bytes.end());
    outbox_.send(*player.peer, protocol::encode(update));
    update.first_frame += run.count;
  } while (--budget > 0 && update.first_frame <= frames_.last());
}

}  // namespace forestep::relay
