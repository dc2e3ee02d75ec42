#include "server/relay/match.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "shared/core/prefetch.hpp"

namespace forestep::relay {
namespace {

using protocol::Verb;

/// While a client waits for a backlog or a snapshot, that also moves on halfway between two frames.
using HalfFrames = std::chrono::duration<std::int64_t, std::ratio<1, 2 * frames_per_second>>;

bool is_sound(const protocol::Input& input, FrameNumber last_sealed, protocol::Sequence accepted_through) {
  return input.serial > 0 && input.frames_received <= last_sealed &&
         input.requests.size() <= protocol::max_requests_per_input &&
         input.first_sequence <= accepted_through + protocol::max_sequence_step &&
         std::ranges::all_of(input.requests, protocol::is_players_order, &protocol::Request::order);
}

}  // namespace

Match::Match(protocol::Roster roster, const protocol::MatchSetup& setup, Time now, RelayContext& context,
             LogSink log)
    : number_(roster.match),
      frames_(setup.opening ? setup.opening->frame : 0),
      started_at_(now - std::chrono::ceil<Duration>(end_of_frame(frames_.base()))),
      half_frames_done_(2 * std::int64_t{frames_.base()}),
      context_(context),
      recorder_(context.settings.open_recorder ? context.settings.open_recorder(setup) : nullptr),
      roster_(std::move(roster)),
      log_(std::move(log)),
      sync_(setup.names, frames_, setup.opening, context.counters, log_) {
  players_.resize(setup.names.size(), {.in_control_at = now - started_at_});
}

bool Match::was_decided() const {
  return std::ranges::any_of(players_, &Player::saw_the_end);
}

void Match::seat(Seat seat, net::PeerId peer) {
  players_[index_of(seat)].sender.emplace(peer);
  peers_[index_of(seat)] = peer;
  sync_.resync(seat).forget_answers();
}

void Match::lose(Seat seat) {
  players_[index_of(seat)].sender.reset();
  peers_[index_of(seat)].reset();
}

std::optional<Seat> Match::seat_of(net::PeerId peer) const {
  const auto found = std::ranges::find(peers_, std::optional(peer));
  return found != peers_.end() ? std::optional(static_cast<Seat>(found - peers_.begin())) : std::nullopt;
}

void Match::will_receive(net::PeerId peer) const {
  prefetch(frames_);
  prefetch(started_at_);
  if (const std::optional<Seat> seat = seat_of(peer)) prefetch(players_[index_of(*seat)]);
}

void Match::quit(Seat seat, Time now) {
  lose(seat);
  if (!players_[index_of(seat)].has_gone()) announce(seat, Verb::leave, end_of_frame(frames_.last()));
  note_end(now - started_at_);
}

void Match::hand_over(Seat seat, std::size_t people) {
  for (std::size_t index = 0; index < players_.size(); ++index) {
    if (index < people && index != index_of(seat))
      players_[index].commands.add({Verb::leave}, end_of_frame(frames_.last()));
    players_[index].presence = Verb::leave;
  }
}

bool Match::has_shown_all_to(net::PeerId spectator) const {
  constexpr std::chrono::seconds patience{30};
  const bool is_overdue = HalfFrames{half_frames_done_} >
                          end_of_frame(frames_.last()) + context_.settings.spectator_delay + patience;
  return is_deserted() &&
         (is_overdue || spectators_.at(spectator).sender.frames_received() == frames_.last());
}

bool Match::receive(Seat seat, const protocol::Input& input, Time now) {
  Player& player = players_[index_of(seat)];
  if (!is_sound(input, frames_.last(), player.commands.accepted_through())) return false;
  const Time match_time = now - started_at_;
  take_input(*player.sender, sync_.resync(seat), input, frames_.last(), match_time);

  // If the relay itself was held up, several frames are open. Only the latest may be reached back into.
  const auto tick = std::chrono::floor<Ticks>(match_time);
  const Ticks earliest = std::max(end_of_frame(frames_.last()), (tick / frame_length - 1) * frame_length);
  if (input.is_in_control) {
    player.in_control_at = match_time;
    if (player.presence != Verb::back && !player.commands.is_full()) announce(seat, Verb::back, earliest);
  }
  if (player.presence == Verb::back)
    player.commands.accept(input.first_sequence, input.requests, earliest, tick);
  return true;
}

bool Match::receive(Seat seat, const protocol::Report& report, Time now) {
  if (report.hashes.size() > protocol::max_hashes_per_report) return false;
  sync_.receive(seat, report, now - started_at_);
  if (!report.saw_the_end) return true;
  players_[index_of(seat)].saw_the_end = true;
  note_end(now - started_at_);
  return true;
}

bool Match::receive(net::PeerId spectator, const protocol::Input& input, Time now) {
  if (!input.requests.empty() || !is_sound(input, last_for_spectators(), 0)) return false;
  SpectatorFeed& state = spectators_.at(spectator);
  take_input(state.sender, state.world.resync, input, last_for_spectators(), now - started_at_);
  return true;
}

bool Match::receive(net::PeerId spectator, const protocol::Report& report, Time now) {
  if (report.hashes.size() > protocol::max_hashes_per_report) return false;
  sync_.receive(spectators_.at(spectator).world, report, now - started_at_);
  return true;
}

void Match::tick(Time now) {
  if (now < next_tick()) return;
  if (now < next_half_frame()) return send_repeats(now - started_at_);
  for (std::size_t index = 0; index < players_.size(); ++index) {
    prefetch(players_[index]);
    prefetch(sync_.resync(static_cast<Seat>(index)));
    if (peers_[index]) context_.outbox.will_send(*peers_[index]);
  }
  // Counted from the start, never from the last tick, so lateness does not add up.
  const Time match_time = now - started_at_;
  half_frames_done_ = std::chrono::floor<HalfFrames>(match_time).count();
  ++ticks_done_;
  while (frames_.last() < half_frames_done_ / 2 && !is_out_of_time() && !is_deserted())
    seal_frame(match_time);
  note_absences(match_time);
  count_votes(match_time);

  next_repeat_ = Time::max();
  wants_half_frame_ = false;
  for (std::size_t index = 0; index < players_.size(); ++index) {
    Player& player = players_[index];
    const auto seat = static_cast<Seat>(index);
    if (!player.sender) continue;
    if (!player.sender->has_sent_input()) {
      wants_half_frame_ = true;
      // Later it only answers a Hello, so that a client that hears it knows that it is heard too.
      if (match_time < std::chrono::seconds{2}) send_roster(player.sender->peer, seat);
      continue;
    }
    serve(*player.sender, sync_.resync(seat), sync_.status_for(seat, match_time),
          player.commands.accepted_through(), frames_.last(), match_time);
  }
  for (auto& [peer, spectator] : spectators_) {
    if (!spectator.sender.has_sent_input()) continue;
    serve(spectator.sender, spectator.world.resync, spectator.world.status(), 0, last_for_spectators(),
          match_time);
  }
}

Time Match::next_tick() const {
  if (is_over() && is_deserted() && spectators_.empty()) return Time::max();
  return next_repeat_ == Time::max() ? next_half_frame()
                                     : std::min(next_half_frame(), started_at_ + next_repeat_);
}

Time Match::next_half_frame() const {
  const bool skips = !wants_half_frame_ && half_frames_done_ % 2 == 0;
  return started_at_ + std::chrono::ceil<Duration>(HalfFrames{half_frames_done_ + (skips ? 2 : 1)});
}

void Match::send_roster(net::PeerId peer, std::optional<Seat> seat) {
  context_.send(peer, roster_for(roster_, seat, context_.settings));
}

bool Match::is_deserted() const {
  return std::ranges::all_of(players_, &Player::has_gone);
}

FrameNumber Match::last_for_spectators() const {
  const std::int64_t due =
      half_frames_done_ / 2 - context_.settings.spectator_delay.count() * frames_per_second;
  return static_cast<FrameNumber>(std::clamp<std::int64_t>(due, frames_.base(), frames_.last()));
}

void Match::count_votes(Time now) {
  protocol::Seats voters;
  protocol::Seats contenders;
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const Player& player = players_[index];
    voters[index] = player.sender && player.presence == Verb::back;
    contenders[index] = player.presence != Verb::leave;
  }
  sync_.count(voters, contenders, recorder_.get(), now);
}

void Match::take_input(FrameSender& sender, Resync& resync, const protocol::Input& input, FrameNumber last,
                       Time now) {
  if (!sender.has_sent_input()) {
    resync.wait_from(now);
    sync_.note_first_input(resync, input.frames_received, last, now);
  }
  sender.receive(input, now);
}

void Match::announce(Seat seat, Verb verb, Ticks earliest) {
  Player& player = players_[index_of(seat)];
  player.presence = verb;
  player.commands.add({verb}, earliest);
  if (verb == Verb::leave) return;
  const std::string& name = roster_.names[index_of(seat)];
  const std::string_view kind = verb == Verb::away ? "away" : "back";
  log_({.kind = kind,
        .sentence = fmt::format("'{}' is {}", name, kind),
        .player = name,
        .frame = frames_.last()});
}

void Match::note_absences(Time now) {
  for (std::size_t index = 0; index < players_.size(); ++index) {
    const Player& player = players_[index];
    const Duration absence = now - player.in_control_at;
    const Ticks earliest = end_of_frame(frames_.last());
    if (player.presence == Verb::back && absence >= protocol::away_after)
      announce(static_cast<Seat>(index), Verb::away, earliest);
    if (player.presence == Verb::away && absence >= protocol::max_absence)
      announce(static_cast<Seat>(index), Verb::leave, earliest);
  }
  note_end(now);
}

void Match::note_end(Time now) {
  if (is_over()) return;
  // One player's word does not end the match for somebody who may still come back. Two players' does.
  const bool is_witnessed = std::ranges::count_if(players_, &Player::saw_the_end) >= 2;
  const bool has_ended = std::ranges::all_of(players_, [&](const Player& player) {
    const bool is_given_up = player.has_gone() || now - player.in_control_at >= protocol::max_absence;
    return player.saw_the_end || is_given_up || (is_witnessed && player.presence != Verb::back);
  });
  if (!has_ended) return;
  watchable_until_ = started_at_ + now + context_.settings.spectator_delay;
  count_votes(now);
  recorder_.reset();
}

void Match::seal_frame(Time now) {
  protocol::Frame frame;
  for (std::size_t index = 0; index < players_.size(); ++index) {
    players_[index].commands.seal_into(frame, frames_.last() + 1, static_cast<Seat>(index));
  }
  // The relay's own verbs share a number with the command before them.
  std::ranges::stable_sort(frame.commands, protocol::runs_before);
  frames_.append(frame);
  context_.counters.seal_lateness.add(std::chrono::floor<Duration>(now - end_of_frame(frames_.last())));
  if (recorder_) recorder_->add_frame(frame);
}

void Match::send_frames(FrameSender& sender, const Resync& resync, protocol::Sequence accepted_through,
                        FrameNumber last, Time now) {
  sender.send({.accepted_through = accepted_through, .match = number_}, frames_, last, resync.holds_frames(),
              half_frames_done_ / 2, now, context_);
  next_repeat_ = std::min(next_repeat_, sender.next_repeat());
}

void Match::serve(FrameSender& sender, Resync& resync, protocol::Status status,
                  protocol::Sequence accepted_through, FrameNumber last, Time now) {
  const bool is_quiet = sender.is_quiet(now);
  is_quiet ? resync.wait_from(now) : sync_.serve(resync, last, now);
  send_frames(sender, resync, accepted_through, last, now);
  if (is_quiet) return;
  wants_half_frame_ =
      wants_half_frame_ || sender.may_lack_frames(last) || resync.is_under_way() || status.request;
  status.match = number_;
  status.serial = ticks_done_;
  status.restore = resync.offered();
  status.seats_in_lobby = static_cast<std::uint16_t>(seats_in_lobby.to_ulong());
  sender.offer_status(status, now, context_);
  resync.send_parts(sender, number_, now, context_);
}

void Match::send_repeats(Time now) {
  next_repeat_ = Time::max();
  const auto repeat = [&](FrameSender& sender, const Resync& resync, protocol::Sequence accepted_through,
                          FrameNumber last) {
    if (now >= sender.next_repeat()) return send_frames(sender, resync, accepted_through, last, now);
    next_repeat_ = std::min(next_repeat_, sender.next_repeat());
  };
  for (std::size_t index = 0; index < players_.size(); ++index) {
    Player& player = players_[index];
    if (player.sender)
      repeat(*player.sender, sync_.resync(static_cast<Seat>(index)), player.commands.accepted_through(),
             frames_.last());
  }
  for (auto& [peer, spectator] : spectators_)
    repeat(spectator.sender, spectator.world.resync, 0, last_for_spectators());
}

protocol::Roster roster_for(protocol::Roster roster, std::optional<Seat> seat, const Settings& settings) {
  roster.your_seat = seat.value_or(Seat{0});
  roster.is_spectator = !seat;
  roster.delay_s = seat ? 0 : static_cast<std::uint16_t>(settings.spectator_delay.count());
  return roster;
}

}  // namespace forestep::relay
