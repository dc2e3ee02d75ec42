#include "client/match/game.hpp"

#include "client/match/bot_pilot.hpp"
#include "client/match/catch_up.hpp"
#include "client/match/own_commands.hpp"
#include "client/view/spectator_view.hpp"

namespace forestep::match {

/// The order of work in each picture of one match.
class Game::Match {
 public:
  Match(session::Session& session, const view::Choices& choices, protocol::OpenRecorder open_recorder)
      : logic(session, std::move(open_recorder)),
        session_(session),
        choices_(choices),
        seat_(session.roster().your_seat),
        catch_up_(session, logic) {}

  std::optional<float> catch_up(Time now) {
    if (const std::optional<protocol::Restore> order = logic.restore()) {
      stop_pictures();
      session_.commands.confirm(order->sequences[index_of(seat_)]);
    }
    if (session_.clock.take_jump()) has_lost_track_ = true;
    if (makes_pictures() && (has_lost_track_ || catch_up_.is_needed())) stop_pictures();
    if (makes_pictures()) return std::nullopt;

    if (const std::optional<float> progress = catch_up_.run_slice(picture.frame, own_seat())) return progress;
    start_pictures(now);
    return std::nullopt;
  }

  void draw(Time now, const input::Intent& intent) {
    view::Picture next{.time = now, .age = now - *began, .cut_to = std::exchange(cut_to_, std::nullopt)};
    if (watcher_) {
      run_frames(next);
      watcher_->draw(next, picture);
    } else {
      play(intent, next);
    }
    describe_link(next);
    picture = std::move(next);
  }

  session::LogicLoop logic;
  std::optional<view::PlayerView> maker;  ///< none while it catches up, or for a spectator
  view::Picture picture;
  std::optional<Time> began;  ///< with the first picture

 private:
  void play(const input::Intent& intent, view::Picture& next) {
    const Time acting_time =
        session_.clock.advance(next.time, is_at_rest_, session_.link().loss_up, choices_.tuning.clock);

    // Rounded down: the player acted before this picture, not after it.
    const auto acts_at = std::chrono::floor<Ticks>(acting_time);
    const bool is_bots_turn = intent.by_bot && session_.rules().team_size > 0;
    send_intent(session_, is_bots_turn ? bots_intent() : intent, acts_at, choices_, picture, next);
    // The one short cut: what is sent also goes straight to presentation.
    for (const session::SentCommand& command : next.sent) maker->sent(command, acts_at);
    run_frames(next);

    maker->draw(next, picture, acting_time);
    const presentation::OwnPicture& shown = next.own.active().shown;
    has_lost_track_ = has_lost_track_ || (picture.own.past_horizon && !next.own.past_horizon && shown.locked);
    is_at_rest_ = !shown.locked && presentation::is_zero(next.own.stick) && shown.render.action == 0;
  }

  input::Intent bots_intent() {
    return bot_.intent(logic.world(), session_.rules(), seat_, session_.commands.stick());
  }

  [[nodiscard]] std::optional<Seat> own_seat() const {
    return session_.roster().is_spectator ? std::nullopt : std::optional(seat_);
  }

  [[nodiscard]] bool makes_pictures() const { return maker || watcher_; }

  void stop_pictures() {
    maker.reset();
    watcher_.reset();
    catch_up_.begin();
  }

  void start_pictures(Time now) {
    const sim::World& world = logic.world();
    logic.begin_recording();
    if (began) cut_to_ = world.frame;
    began = began.value_or(now);
    has_lost_track_ = false;
    if (session_.roster().is_spectator) {
      watcher_.emplace(world, session_.rules(), choices_, now);
      return;
    }
    maker.emplace(world, session_.rules(), seat_, choices_, now);
    for (const session::SentCommand& command : session_.commands.unconfirmed())
      maker->sent(command, std::max(command.request.stamp, world.now()));
    session_.commands.stick_dropped_after(std::numeric_limits<protocol::Sequence>::max());
    bot_.take_over(world.heroes[index_of(seat_)]);
  }

  void run_frames(view::Picture& next) {
    const sim::World& world = logic.world();
    for (int count = 0; count < session::LogicLoop::max_frames_per_picture && logic.run_next_frame();
         ++count) {
      watcher_ ? watcher_->frame_ran(logic.report(), logic.arrived())
               : maker->frame_ran(logic.report(), logic.arrived());

      const Time departure = session_.clock.departure_for(std::chrono::ceil<Time>(world.now()));
      const Time sealed = std::min(departure + session_.link().round_trip / 2, logic.arrived());
      next.frames_run.push_back({world.frame, sealed, logic.arrived()});
      if (!own_seat()) continue;
      confirm_commands(session_.commands, seat_, logic.report(), next.frames_run.back(), next.outcomes);
      has_lost_track_ = has_lost_track_ || got_hero_back();
    }

    next.hash = logic.hash();
  }

  [[nodiscard]] bool got_hero_back() const {
    return std::ranges::any_of(logic.report().commands, [&](const sim::CommandRun& run) {
      return run.command.seat == seat_ && run.command.order.verb == protocol::Verb::back;
    });
  }

  void describe_link(view::Picture& next) const {
    next.link = session_.link();
    next.verdict = session_.verdict();
    if (!session_.saw_the_end()) next.silence = session_.silence(next.time);
    next.margin = session_.clock.margin();

    next.commands_in_flight = session_.commands.unconfirmed_count();
    next.frames_waiting = session_.frames.ready_count();
  }

  session::Session& session_;
  const view::Choices& choices_;
  Seat seat_;
  std::optional<view::SpectatorView> watcher_;
  CatchUp catch_up_;
  BotPilot bot_;

  std::optional<FrameNumber> cut_to_;
  bool is_at_rest_ = true;
  /// A bot has had the hero, a stall has ended in a lock, or a clock has jumped: there is no error to blend
  /// away.
  bool has_lost_track_ = false;
};

Game::Game(net::Connection& connection, session::Identity identity)
    : session(connection, std::move(identity)) {}

Game::~Game() = default;

std::optional<float> Game::catch_up(Time now) {
  if (!match_) match_ = std::make_unique<Match>(session, choices, open_recorder);
  return match_->catch_up(now);
}

bool Game::needs_progress_bar(Time now) const {
  constexpr Duration longest_hitch = std::chrono::milliseconds{700};
  return last_picture() == nullptr || now - last_picture()->time > longest_hitch;
}

const view::Picture& Game::draw(Time now, const input::Intent& intent) {
  match_->draw(now, intent);
  return match_->picture;
}

void Game::rematch() {
  session.rematch();
  match_.reset();
}

const view::Picture* Game::last_picture() const {
  return match_ && match_->began ? &match_->picture : nullptr;
}

const sim::World* Game::world() const {
  return match_ ? &match_->logic.world() : nullptr;
}

void Game::reset_meters() {
  if (match_ && match_->maker) match_->maker->reset_meters();
}

void Game::inject_desync() {
  if (match_) match_->logic.inject_desync();
}

std::optional<content::DesyncReport> Game::take_desync_report() {
  std::optional<protocol::Snapshot> evidence = session.hash_history.take_desync_snapshot();
  if (!evidence) return std::nullopt;
  return content::DesyncReport{session.identity().name, session.roster().your_seat, evidence->frame,
                               session.content(), std::move(evidence->world)};
}

}  // namespace forestep::match
