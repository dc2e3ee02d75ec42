#include "client/view/game.hpp"

#include "client/session/logic_loop.hpp"
#include "client/view/battle.hpp"
#include "client/view/figures.hpp"
#include "client/view/missiles.hpp"
#include "client/view/other_units.hpp"
#include "client/view/own_hero.hpp"
#include "shared/sim/minds/minds.hpp"

namespace forestep::view {

class Game::Match {
 public:
  Match(session::Session& session, const Choices& choices, Time now)
      : logic(session),
        own(logic.world().heroes[index_of(session.roster().your_seat)], session.rules(), choices.all_modes),
        session_(session),
        choices_(choices),
        seat_(session.roster().your_seat),
        began_(now),
        ground_(session.rules().terrain),
        others_(logic.world(), session.rules(), seat_, now),
        missiles_(session.rules(), seat_),
        battle_(session.rules(), seat_),
        bot_memory_(logic.world().heroes[index_of(seat_)].memory) {
    picture.time = now;
  }

  void draw(Time now, const input::Intent& intent) {
    const Tuning& tuning = choices_.tuning;
    const Duration dt = now - picture.time;
    const Time acting_time = session_.clock.advance(now, is_at_rest_, session_.link().loss_up, tuning.clock);
    Picture next{.time = now, .age = now - began_};

    // The one short cut: what is sent also goes straight to presentation.
    send(intent.by_bot && session_.rules().team_size > 0 ? bots_intent() : intent, acting_time, next);
    run_frames(next);

    next.own = own.draw(logic.world(), choices_.mode, dt, acting_time, tuning.own);
    const presentation::Moment moment = remote_clock_.advance(now, ground_, others_.routes(), tuning.remote);
    next.buffered_playout = moment.buffered;
    next.hybrid_playout = moment.hybrid;
    others_.draw(next, logic.world(), choices_.strategy, choices_.watched, moment);
    battle_.draw(next, logic.world(),
                 choices_.strategy == Strategy::buffered ? moment.buffered.time : moment.hybrid.time);
    missiles_.draw(next, choices_.strategy, moment);
    hold_throw(next, dt, acting_time);
    add_effects(next, dt);

    describe_link(next, acting_time);
    const presentation::OwnPicture& shown = next.own.active().shown;
    is_at_rest_ = !shown.locked && presentation::is_zero(next.own.stick) && shown.render.action == 0;
    picture = std::move(next);
  }

  session::LogicLoop logic;
  OwnHero own;
  Picture picture;

 private:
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
      own.sent(next.sent.emplace_back(sender.add({order, stamped ? moment : Ticks{0}}, next.time)), moment);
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
      const sim::FrameReport& report = logic.report();
      own.frame_ran(world, report);
      battle_.frame_ran(world, report);
      others_.frame_ran(world, report, logic.arrived());
      missiles_.frame_ran(world, report, logic.arrived());
      remote_clock_.observe(world.now(), logic.arrived(), choices_.tuning.remote);

      const Time departure = session_.clock.departure_for(std::chrono::ceil<Time>(world.now()));
      const Time sealed = std::min(departure + session_.link().round_trip / 2, logic.arrived());
      next.frames_run.push_back({world.frame, sealed, logic.arrived()});
      for (const sim::CommandRun& run : report.commands) {
        if (run.command.seat == seat_) confirm(run, next);
      }
    }
    next.frame = world.frame;
    next.hash = logic.hash();
  }

  void confirm(const sim::CommandRun& run, Picture& next) {
    const FrameArrival& frame = next.frames_run.back();
    for (const session::SentCommand& sent : session_.commands.confirm(run.command.sequence)) {
      if (sent.sequence != run.command.sequence) {
        next.outcomes.push_back({.sent = sent, .lost = true});
        continue;
      }
      const sim::Segment& push = run.after.push;
      const Ticks late_by = sent.request.stamp > Ticks{0} ? run.after.now - sent.request.stamp : Ticks{0};
      next.outcomes.push_back({sent, false, !run.obeyed, frame.frame, std::chrono::round<Duration>(late_by),
                               frame.sealed, frame.arrived,
                               push.start == run.after.now ? to_glm(push.to - push.from) : glm::vec2(0)});
    }
  }

  /// A wind-up is anticipated but its missile is not, so the hand keeps it until the missile can be shown.
  void hold_throw(Picture& next, Duration dt, Time acting_time) {
    Figure& figure = next.own.modes[static_cast<std::size_t>(next.own.mode)]->figure;
    if (figure.gesture == Gesture::throw_missile) {
      throw_age_s_ = figure.gesture_age_s;
      throw_shown_until_ = acting_time;
      return;
    }
    const bool awaits_logic = logic.world().now() <= throw_shown_until_ && next.own.mode == Mode::exact;
    if (figure.gesture != Gesture::none || !(awaits_logic || missiles_.own_is_in_hand())) return;
    figure.gesture = Gesture::throw_missile;
    figure.gesture_age_s = throw_age_s_ += presentation::in_seconds(dt);
  }

  void add_effects(Picture& next, Duration dt) const {
    const auto add_for = [&](sim::UnitId id, const Figure& figure) {
      add_footing_effect(figure, next.effects);
      // Nothing but a teleport takes a hero this far in one picture, unless the picture was long.
      const Figure* before = sim::is_hero(id) && picture.own.modes[static_cast<std::size_t>(picture.own.mode)]
                                 ? picture.figure_of(id)
                                 : nullptr;
      if (before == nullptr ||
          glm::distance(before->position, figure.position) < 1.5F + 20 * presentation::in_seconds(dt))
        return;
      for (const Figure* end : {before, &figure})
        next.effects.push_back({EffectKind::blink, end->position, figure.colour, 0, Look::shadow});
    };
    add_for(sim::hero_id(seat_), next.own.active().figure);
    for (const UnitPicture& unit : next.units) add_for(unit.id, unit.active.figure);
    for (Effect effect : picture.effects) {
      effect.age_s += presentation::in_seconds(dt);
      if (effect.age_s < effect_lifetime_s) next.effects.push_back(effect);
    }
  }

  void describe_link(Picture& next, Time acting_time) const {
    next.link = session_.link();
    next.verdict = session_.verdict();
    next.silence = session_.silence(next.time);
    next.margin = session_.clock.margin();
    next.lead = acting_time - std::chrono::ceil<Time>(logic.world().now());
    next.commands_on_their_way = session_.commands.unconfirmed_count();
    next.frames_waiting = session_.frames.ready_count();
  }

  session::Session& session_;
  const Choices& choices_;
  Seat seat_;
  Time began_;
  TerrainGround ground_;
  OtherUnits others_;
  Missiles missiles_;
  Battle battle_;
  sim::BotMemory bot_memory_;
  FrameNumber bot_thought_in_ = 0;
  presentation::RemoteClock remote_clock_{frame_length};
  bool is_at_rest_ = true;
  Time throw_shown_until_{-1};
  float throw_age_s_ = 0;
};

Game::Game(net::Connection& connection, session::Identity identity)
    : session(connection, std::move(identity)) {}

Game::~Game() = default;

const Picture& Game::draw(Time now, const input::Intent& intent) {
  if (!match_) match_ = std::make_unique<Match>(session, choices, now);
  match_->draw(now, intent);
  return match_->picture;
}

void Game::rematch() {
  session.rematch();
  match_.reset();
}

const Picture* Game::last_picture() const {
  return match_ ? &match_->picture : nullptr;
}

const sim::World* Game::world() const {
  return match_ ? &match_->logic.world() : nullptr;
}

void Game::reset_meters() {
  if (match_) match_->own.reset_meters();
}

}  // namespace forestep::view
