#include "client/view/game.hpp"

#include "client/session/logic_loop.hpp"
#include "client/view/watcher.hpp"
#include "shared/sim/minds/minds.hpp"

namespace forestep::view {

class Game::Match {
 public:
  Match(session::Session& session, const Choices& choices, protocol::OpenRecorder open_recorder)
      : logic(session, std::move(open_recorder)),
        session_(session),
        choices_(choices),
        seat_(session.roster().your_seat) {}

  std::optional<float> catch_up(Time now) {
    // Less than this is caught up with in sight, a little in each picture.
    constexpr FrameNumber far_behind = 20 * frames_per_second;
    constexpr FrameNumber near_enough = frames_per_second;
    constexpr int frames_per_slice = 500;
    const sim::World& world = logic.world();
    if (const std::optional<protocol::Restore> order = logic.restore()) {
      stop_pictures();
      session_.commands.confirm(order->sequences[index_of(seat_)]);
      caught_up_from_ = world.frame;
    }

    if (makes_pictures() && (has_lost_track_ || session_.newest_frame() > world.frame + far_behind)) {
      stop_pictures();
      caught_up_from_ = world.frame;
    }
    if (makes_pictures()) return std::nullopt;

    // Never back to before the last picture.
    const FrameNumber goal =
        std::max(picture.frame, session_.newest_frame() - std::min(session_.newest_frame(), near_enough));
    for (int count = 0; count < frames_per_slice && world.frame < goal && logic.run_next_frame(); ++count) {
      Picture unseen{.frames_run = {{world.frame}}};
      confirm_commands(unseen);
    }
    if (world.frame < goal)
      return static_cast<float>(world.frame - caught_up_from_) / static_cast<float>(goal - caught_up_from_);
    start_pictures(now);
    return std::nullopt;
  }

  void draw(Time now, const input::Intent& intent) {
    Picture next{.time = now, .age = now - *began};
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
  std::optional<PictureMaker> maker;  ///< none while it catches up, or for a spectator
  Picture picture;
  std::optional<Time> began;  ///< with the first picture

 private:
  void play(const input::Intent& intent, Picture& next) {
    const Time acting_time =
        session_.clock.advance(next.time, is_at_rest_, session_.link().loss_up, choices_.tuning.clock);

    // The one short cut: what is sent also goes straight to presentation.
    send(intent.by_bot && session_.rules().team_size > 0 ? bots_intent() : intent, acting_time, next);
    run_frames(next);

    maker->draw(next, picture, acting_time);
    const presentation::OwnPicture& shown = next.own.active().shown;
    has_lost_track_ = has_lost_track_ || (picture.own.past_horizon && !next.own.past_horizon && shown.locked);
    is_at_rest_ = !shown.locked && presentation::is_zero(next.own.stick) && shown.render.action == 0;
  }

  [[nodiscard]] bool makes_pictures() const { return maker || watcher_; }

  void stop_pictures() {
    maker.reset();
    watcher_.reset();
  }

  void start_pictures(Time now) {
    const sim::World& world = logic.world();
    logic.begin_recording();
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
    bot_memory_ = world.heroes[index_of(seat_)].memory;
  }

  /// What the best bot would do, once for each frame. It goes to the relay like any player's input.
  input::Intent bots_intent() {
    constexpr int best = 3;
    const sim::World& world = logic.world();
    input::Intent intent{direction_of(session_.commands.stick())};
    if (world.winner) return {};
    if (std::exchange(bot_thought_in_, world.frame) == world.frame) return intent;
    std::vector<protocol::Order> orders;
    sim::think_as_hero(world, session_.rules(), world.heroes[index_of(seat_)], best, bot_memory_, orders);
    for (const protocol::Order& order : orders) {
      if (order.steers()) {
        intent.stick = order.verb == protocol::Verb::move ? direction_of(order.direction) : glm::vec2(0);
      } else {
        intent.orders.push_back(order);
      }
    }
    return intent;
  }

  void send(const input::Intent& intent, Time acting_time, Picture& next) {
    session::CommandSender& sender = session_.commands;
    sender.repeat = choices_.tuning.repeat_commands;
    // Rounded down: the player acted before this picture, not after it.
    const auto moment = std::chrono::floor<Ticks>(acting_time);
    const bool stamped = choices_.mode == Mode::exact && choices_.tuning.own.timed_commands;
    const auto issue = [&](const protocol::Order& order) {
      maker->sent(next.sent.emplace_back(sender.add({order, stamped ? moment : Ticks{0}}, next.time)),
                  moment);
    };

    const Duration patience = session_.link().round_trip + 2 * std::chrono::ceil<Duration>(frame_length);
    if (const auto order = sender.order_for(quantised(intent.stick), next.time, patience)) issue(*order);
    for (const input::Cast& cast : intent.casts) {
      if (cast.slot < 1 || cast.slot > protocol::skill_slots) continue;
      const Angle aim = quantised(cast.aim).value_or(sender.stick().value_or(drawn_facing()));
      issue({protocol::Verb::cast, aim, static_cast<std::uint8_t>(cast.slot - 1)});
    }
    for (const protocol::Order& order : intent.orders) {
      if (protocol::is_players_order(order) && !order.steers()) issue(order);
    }
    session_.flush(next.time);
  }

  [[nodiscard]] Angle drawn_facing() const {
    const auto& last = picture.own.modes[static_cast<std::size_t>(picture.own.mode)];
    return last ? *quantised({std::cos(last->figure.facing), std::sin(last->figure.facing)}) : Angle{};
  }

  void run_frames(Picture& next) {
    const sim::World& world = logic.world();
    for (int count = 0; count < session::LogicLoop::max_frames_per_picture && logic.run_next_frame();
         ++count) {
      watcher_ ? watcher_->frame_ran(logic.report(), logic.arrived())
               : maker->frame_ran(logic.report(), logic.arrived());

      const Time departure = session_.clock.departure_for(std::chrono::ceil<Time>(world.now()));
      const Time sealed = std::min(departure + session_.link().round_trip / 2, logic.arrived());
      next.frames_run.push_back({world.frame, sealed, logic.arrived()});
      confirm_commands(next);
    }

    next.hash = logic.hash();
  }

  void confirm_commands(Picture& next) {
    for (const sim::CommandRun& run : logic.report().commands) {
      if (run.command.seat != seat_ || session_.roster().is_spectator) continue;
      has_lost_track_ = has_lost_track_ || run.command.order.verb == protocol::Verb::back;
      run.command.order.is_relays() ? session_.commands.stick_dropped_after(run.command.sequence)
                                    : confirm(run, next);
    }
  }

  void confirm(const sim::CommandRun& run, Picture& next) {
    for (const session::SentCommand& sent : session_.commands.confirm(run.command.sequence))
      next.outcomes.push_back(outcome_of(sent, run, next.frames_run.back()));
  }

  void describe_link(Picture& next) const {
    next.link = session_.link();
    next.verdict = session_.verdict();
    if (!session_.saw_the_end()) next.silence = session_.silence(next.time);
    next.margin = session_.clock.margin();

    next.commands_on_their_way = session_.commands.unconfirmed_count();
    next.frames_waiting = session_.frames.ready_count();
  }

  session::Session& session_;
  const Choices& choices_;
  Seat seat_;
  std::optional<Watcher> watcher_;
  FrameNumber caught_up_from_ = 0;
  sim::BotMemory bot_memory_;
  FrameNumber bot_thought_in_ = 0;

  bool is_at_rest_ = true;
  bool has_lost_track_ =
      false;  ///< a bot has had the hero, or a stall has ended in a lock: no error to blend away
};

Game::Game(net::Connection& connection, session::Identity identity)
    : session(connection, std::move(identity)) {}

Game::~Game() = default;

std::optional<float> Game::catch_up(Time now) {
  if (!match_) match_ = std::make_unique<Match>(session, choices, open_recorder);
  return match_->catch_up(now);
}

const Picture& Game::draw(Time now, const input::Intent& intent) {
  match_->draw(now, intent);
  return match_->picture;
}

void Game::rematch() {
  session.rematch();
  match_.reset();
}

const Picture* Game::last_picture() const {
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
  std::optional<protocol::Snapshot> evidence = session.witness.take_evidence();
  if (!evidence) return std::nullopt;
  return content::DesyncReport{session.identity().name, session.roster().your_seat, evidence->frame,
                               session.content(), std::move(evidence->world)};
}

}  // namespace forestep::view
