#include "tools/lab/soak/soak.hpp"

#include <fmt/format.h>

#include "client/sandbox/sandbox.hpp"
#include "shared/core/bad_input.hpp"
#include "tools/lab/bots/bots.hpp"
#include "tools/lab/common/experiment.hpp"
#include "tools/lab/soak/audit.hpp"

namespace forestep::lab {
namespace {

using namespace std::chrono_literals;

class SoakRun {
 public:
  SoakRun(const content::Bundle& bundle, std::uint64_t seed)
      : random_{seed},
        result_{seed},
        match_(bundle, seed, setups(), {.open_recorder = [this](const auto&) { return audit_.recorder(); }}) {
  }

  SoakMatch play(std::optional<Duration> length) {
    const Time began = match_.now();
    const Time spectator_comes_at = began + between(0s, length.value_or(8min));
    Time next_mishap = began;
    while (match_.now() - began < length.value_or(longest_bot_match) && !is_decided() &&
           audit_.fault().empty()) {
      if (!has_spectator_ && match_.now() >= spectator_comes_at) add_spectator();
      if (match_.now() >= next_mishap) {
        cause_mishap();
        next_mishap = match_.now() + between(0s, length ? 12s : 40s);
      }
      run_a_little();
    }
    result_.minutes = std::chrono::duration<double>(match_.now() - began) / 1min;
    result_.was_decided = is_decided();
    if (!length && !result_.was_decided) audit_.fail("no core fell");
    wind_down();
    result_.commands = audit_.commands_run();
    result_.fault = audit_.fault();
    return result_;
  }

 private:
  struct Client {
    net::LinkSettings link;
    std::optional<Time> trouble_ends_at;
    bool restarts_then = false;
    bool is_spoiled = false;
  };

  Duration between(Duration least, Duration most) {
    return least + Duration{random_.below((most - least).count() + 1)};
  }
  bool one_in(std::uint64_t count) { return random_.below(count) == 0; }

  net::LinkSettings some_link() {
    net::LinkSettings link = net::link_profiles()[random_.below(net::link_profiles().size())].settings();
    for (net::LinkWay* way : {&link.up, &link.down}) {
      way->duplicate_pct = static_cast<double>(random_.below(10));
      if (one_in(3)) way->burst_ms = static_cast<double>(random_.below(300));
      if (one_in(4)) way->stall_ms = static_cast<double>(random_.below(5000));
      if (one_in(4)) {
        way->rate_kbit_s = static_cast<double>(64U << random_.below(5));
        way->queue_ms = static_cast<double>(100 + random_.below(1900));
      }
      if (one_in(2)) way->mtu_bytes = 1280;
    }
    return link;
  }

  std::vector<sandbox::PlayerSetup> setups() {
    std::vector<sandbox::PlayerSetup> all(max_seats);
    for (std::size_t index = 0; index < all.size(); ++index) {
      clients_[index].link = some_link();
      all[index] = {.choices = {.mode = one_in(3) ? tuning::Mode::classic : tuning::Mode::exact,
                                .tuning = {.link = clients_[index].link},
                                .all_modes = false,
                                .all_units = false},
                    .input = [this, index](Duration age) { return intent_at(age + 1s * index); },
                    // Pictures cost most, so only one client has a display's rate.
                    .pictures_per_second = index == 0 ? 60 : 5 + static_cast<double>(random_.below(6)),
                    .unevenness = 0.3,
                    .clock_rate = 0.999 + static_cast<double>(random_.below(2001)) * 1e-6,
                    .on_picture = [this, index](const view::Picture& picture) { see(index, picture); }};
    }
    return all;
  }

  /// A bot's play, so that matches end, and for a fifth of the time a restless thumb, for more commands.
  input::Intent intent_at(Duration age) {
    if (has_let_go_ || age % 10s >= 2s) return {.by_bot = !has_let_go_};
    const auto radians = static_cast<float>(random_.below(628)) / 100;
    input::Intent intent{{std::cos(radians), std::sin(radians)}};
    if (one_in(10)) intent.casts.push_back({1 + static_cast<int>(random_.below(protocol::skill_slots))});
    return intent;
  }

  void add_spectator() {
    has_spectator_ = true;
    match_.add(
        {.choices = {.tuning = {.link = some_link()}, .all_modes = false, .all_units = false},
         .pictures_per_second = 2,
         .on_picture = [this](const view::Picture& picture) { audit_.see(std::nullopt, picture, false); },
         .spectates = true});
  }

  void see(std::size_t index, const view::Picture& picture) {
    Client& client = clients_[index];
    const auto seat = static_cast<Seat>(index);
    if (client.is_spoiled && std::cmp_equal(picture.verdict.desyncs, result_.desyncs) &&
        picture.verdict.repaired) {
      client.is_spoiled = false;
      if (picture.verdict.odd_seats != 1U << index)
        audit_.fail(fmt::format("seat {} was not blamed for its desync", index));
    }
    audit_.see(seat, picture, client.is_spoiled);
  }

  void cause_mishap() {
    const std::size_t index = random_.below(max_seats);
    Client& client = clients_[index];
    sandbox::Sandbox::Player& player = match_.player(index);
    // A majority stays, as one must to name who is wrong.
    const auto in_trouble = std::ranges::count_if(
        clients_, [](const Client& other) { return other.trouble_ends_at.has_value(); });
    if (client.trouble_ends_at || client.is_spoiled || in_trouble >= 4) return;
    // One that has never heard the relay rightly takes a long outage for a server that is not there.
    if (player.game.session.phase() == session::Phase::connecting) return;
    const std::uint64_t kind = random_.below(10);
    if (kind == 0) {
      if (!player.game.last_picture() || player.catching_up ||
          std::ranges::any_of(clients_, &Client::is_spoiled))
        return;
      ++result_.desyncs;
      client.is_spoiled = true;
      player.game.inject_desync();
      return;
    }
    client.trouble_ends_at = match_.now() + between(0s, one_in(4) ? 60s : 10s);
    if (kind <= 5) {
      ++result_.outages;
      net::LinkSettings& link = player.game.choices.tuning.link;
      const std::uint64_t ways = random_.below(4);
      if (ways != 0) link.up.loss_pct = 100;
      if (ways != 1) link.down.loss_pct = 100;
      if (!one_in(2)) return;
      ++result_.port_changes;
      player.line.change_port();
      return;
    }
    player.suspended = true;
    client.restarts_then = kind <= 8;
    ++(client.restarts_then ? result_.restarts : result_.suspensions);
  }

  void run_a_little() {
    match_.run_for(100ms);
    for (std::size_t index = 0; index < max_seats + (has_spectator_ ? 1 : 0); ++index) {
      const session::Session& session = match_.player(index).game.session;
      if (session.phase() == session::Phase::failed && !is_decided())
        audit_.fail(fmt::format("client {} gave up: {}", index, session.failure()));
    }
    for (std::size_t index = 0; index < max_seats; ++index) {
      Client& client = clients_[index];
      if (!client.trouble_ends_at || match_.now() < *client.trouble_ends_at) continue;
      client.trouble_ends_at.reset();
      match_.player(index).game.choices.tuning.link = client.link;
      match_.player(index).suspended = false;
      if (!std::exchange(client.restarts_then, false)) continue;
      audit_.note_restart(static_cast<Seat>(index));
      match_.restart(index);
    }
  }

  bool is_decided() {
    for (std::size_t index = 0; index < max_seats; ++index) {
      if (match_.player(index).game.session.saw_the_end()) return true;
    }
    return false;
  }

  /// All trouble ends, and everybody lets go of the stick.
  void wind_down() {
    for (Client& client : clients_) {
      if (client.trouble_ends_at) client.trouble_ends_at = match_.now();
    }
    has_let_go_ = true;
    for (const Time end = match_.now() + 5s; match_.now() < end;) run_a_little();
    audit_.look_for_rest();
    const Time deadline = match_.now() + 120s;
    for (std::size_t index = 0; index < max_seats; ++index) {
      const auto is_settled = [&] {
        const session::Session& session = match_.player(index).game.session;
        // Who was gone when a match ended has nothing to come back to.
        if (result_.was_decided && session.phase() != session::Phase::playing) return true;
        return audit_.has_rested(static_cast<Seat>(index)) && !clients_[index].is_spoiled &&
               session.commands.unconfirmed_count() == 0;
      };
      while (!is_settled() && match_.now() < deadline && audit_.fault().empty()) run_a_little();
      if (!is_settled())
        audit_.fail(
            fmt::format("seat {} never came to rest, repaired and with all its commands confirmed", index));
    }
    audit_.check_nothing_is_missing();
    const std::uint64_t found = match_.relay().counters().desyncs;
    if (std::cmp_not_equal(found, result_.desyncs))
      audit_.fail(fmt::format("the relay found {} desyncs, and {} were injected", found, result_.desyncs));
  }

  Random random_;
  SoakMatch result_;
  SoakAudit audit_;
  std::array<Client, max_seats> clients_;
  bool has_spectator_ = false;
  bool has_let_go_ = false;
  sandbox::Sandbox match_;
};

}  // namespace

SoakMatch play_soak_match(const content::Bundle& bundle, std::uint64_t seed, std::optional<Duration> length) {
  return SoakRun(bundle, seed).play(length);
}

std::vector<SoakMatch> soak(const content::Bundle& bundle, const std::vector<std::uint64_t>& seeds,
                            std::optional<Duration> length, const Progress& progress) {
  const sim::Rules rules = content::parse_rules(bundle);
  if (2 * rules.team_size != max_seats)
    throw BadInput("--map: a soak needs a map for five against five, such as arena");
  const auto play = [&](std::uint64_t seed) {
    try {
      return play_soak_match(bundle, seed, length);
    } catch (const std::exception& fault) {
      return SoakMatch{seed, fault.what()};
    }
  };
  return for_each_seed(seeds, play, progress);
}

Report soak_report(const std::vector<SoakMatch>& matches) {
  const auto total = [&](auto field) {
    double sum = 0;
    for (const SoakMatch& match : matches) sum += static_cast<double>(match.*field);
    return sum;
  };
  ReportTable failures{"failures", {{"seed"}, {"fault"}}};
  for (const SoakMatch& match : matches) {
    if (!match.fault.empty()) failures.rows.push_back({std::to_string(match.seed), match.fault});
  }
  const ReportTable totals{
      "soak",
      {{"matches"},
       {"failed"},
       {"decided"},
       {"minutes"},
       {"commands"},
       {"outages"},
       {"port_changes"},
       {"restarts"},
       {"suspensions"},
       {"desyncs_repaired"}},
      {{static_cast<double>(matches.size()), static_cast<double>(failures.rows.size()),
        total(&SoakMatch::was_decided), total(&SoakMatch::minutes), total(&SoakMatch::commands),
        total(&SoakMatch::outages), total(&SoakMatch::port_changes), total(&SoakMatch::restarts),
        total(&SoakMatch::suspensions), total(&SoakMatch::desyncs)}}};
  return failures.rows.empty() ? Report{totals} : Report{totals, failures};
}

}  // namespace forestep::lab
