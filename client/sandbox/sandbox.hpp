#pragma once

#include <functional>

#include "client/input/script.hpp"
#include "client/match/game.hpp"
#include "server/relay/relay.hpp"
#include "shared/content/bundle.hpp"
#include "shared/net/virtual_network.hpp"
#include "shared/secure/secure_connection.hpp"
#include "shared/secure/secure_server.hpp"

namespace forestep::sandbox {

using IntentSource = std::function<input::Intent(Duration since_first_picture)>;

IntentSource playing(input::Script script);

struct PlayerSetup {
  view::Choices choices;  ///< its `tuning.link` is this player's link
  IntentSource input;     ///< none: the player stands still
  double pictures_per_second = 60;
  double unevenness = 0;  ///< each picture is up to this share of the interval early or late
  double clock_rate = 1;  ///< 1.001 for a clock that runs 0.1 % fast
  Duration clock_offset{0};
  std::function<void(const view::Picture&)> on_picture;
  protocol::Pick pick;
  std::uint8_t bot_level = protocol::usual_bot_level;  ///< the first player's counts
  bool spectates = false;
  protocol::OpenRecorder open_recorder;
};

/// A whole match in one process and in virtual time: the product's own relay, sessions and presentation,
/// joined by simulated links. The same arguments give the same match. The lab, the scenarios and the tests
/// all use it.
class Sandbox {
 public:
  struct Player {
    Player(PlayerSetup from, net::VirtualNetwork::Line& own_line, session::Identity identity);

    PlayerSetup setup;
    net::VirtualNetwork::Line& line;
    secure::SecureConnection connection{line};
    match::Game game;  ///< change `game.choices`, link included, at any time

    bool suspended = false;  ///< as a stopped process: it neither draws nor listens
    bool has_quit = false;
    std::optional<float> catching_up;

    [[nodiscard]] const view::Picture& picture() const { return *game.last_picture(); }

   private:
    friend Sandbox;
    std::optional<Time> first_picture_;
    std::optional<Time> next_picture_;
  };

  /// Runs until every player has drawn a first picture; player N has seat N. Throws std::runtime_error if a
  /// link is too bad for that. The seats, the seed and the content are filled into the relay's `settings`.
  Sandbox(const content::Bundle& bundle, std::uint64_t seed, std::vector<PlayerSetup> setups,
          relay::Settings settings = {});

  /// A latecomer, such as a spectator, with the next index.
  Player& add(PlayerSetup setup);

  /// As a crash does: the client is gone without a word, and starts again with only its token.
  void restart(std::size_t index);

  void run_for(Duration duration);

  /// Until this player's input quits or their session ends.
  void run_until_quit(std::size_t index);

  [[nodiscard]] Time now() const { return now_; }
  [[nodiscard]] Player& player(std::size_t index) { return *players_[index]; }
  [[nodiscard]] relay::Relay& relay() { return relay_; }
  [[nodiscard]] net::VirtualNetwork& network() { return network_; }
  [[nodiscard]] const std::vector<std::string>& relay_log() const { return relay_log_; }

 private:
  relay::Settings completed(relay::Settings settings, const content::Bundle& bundle, std::uint64_t seed,
                            std::size_t players);
  std::unique_ptr<Player> start_client(PlayerSetup setup, session::Identity identity);
  void step(Time limit);
  void step_player(Player& player);

  Time now_{0};
  Random random_;
  std::vector<std::string> relay_log_;
  net::VirtualNetwork network_;
  secure::SecureServer secure_{network_};
  relay::Relay relay_;
  std::vector<std::unique_ptr<Player>> players_;
};

}  // namespace forestep::sandbox
