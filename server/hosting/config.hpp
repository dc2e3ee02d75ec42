#pragma once

#include "server/relay/settings.hpp"
#include "shared/content/toml_table.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/net/socket_client.hpp"
#include "shared/os/log.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::hosting {

// What a setting may be, besides true or false.
struct Whole {
  std::uint64_t least;
  std::uint64_t most;
  std::string_view shown_as = "N";
};
struct Text {
  std::string_view shown_as;
};
struct OneOf {
  std::vector<std::string_view> names;
};
struct Switch {};

/// All that a host can set. All numbers have one type, because each further one slows the flags' compilation.
struct Config {
  std::string bind = "127.0.0.1";
  std::uint64_t port = net::default_port;
  std::uint64_t players = 2;
  std::string map = "arena";
  std::uint64_t seed = 1;
  std::uint64_t max_compensation_ms = sim::usual_compensation_cap.count();
  std::uint64_t grace_ms = sim::usual_grace.count();
  std::uint64_t grace_near_enemies_ms = sim::usual_grace_near_enemies.count();
  bool once = false;
  std::optional<std::string> replays;
  std::optional<std::string> key_file;
  std::uint64_t max_rooms = relay::usual_max_rooms;
  std::uint64_t max_people = relay::usual_max_people;
  std::uint64_t max_spectators = relay::usual_max_spectators;
  std::uint64_t max_connections_per_address = relay::usual_max_connections_per_address;
  std::uint64_t spectator_delay_s = 0;
  std::uint64_t drain_deadline_s = 1800;
  std::string log_format = "text";
  std::string log_level = "info";
  std::optional<std::uint64_t> metrics_port;
  std::optional<std::uint64_t> websocket_port;
  std::string metrics_bind = "127.0.0.1";
  std::uint64_t lobby_wait_s = relay::usual_lobby_wait.count();
  std::optional<std::string> nomad;
  std::optional<std::string> advertise;
  bool door = false;

  /// Each setting once, for both the file and the flags: its key, its value, what it may be, and its help.
  static void settings(auto& self, auto&& visit) {
    // Short of the transport's limit, so that a newcomer can still be told.
    constexpr std::uint64_t most_people = 4000;
    constexpr std::uint64_t longest_match_s = protocol::max_match_frames / frames_per_second;
    const Whole any_port{0, 65535};  // g++ 16.2 crashes if this is constexpr
    visit("bind", self.bind, Text{"ADDR"}, "IPv4 address to listen on; 0.0.0.0 lets other machines join");
    visit("port", self.port, any_port, "UDP port; 0 picks a free one");
    visit("websocket_port", self.websocket_port, any_port,
          "Also take players in browsers, on this TCP port; 0 picks a free one");
    visit("players", self.players, Whole{1, max_seats},
          "A room's match starts when this many people are in it and ready; bots take the other seats");
    visit("map", self.map, Text{"NAME_OR_FILE"},
          "A map's name (arena, duel, yard, field) or file, for new rooms");
    visit("seed", self.seed, Whole{0, UINT64_MAX}, "Of the matches' random numbers");
    visit("max_compensation", self.max_compensation_ms, Whole{0, sim::highest_compensation_cap.count(), "MS"},
          "The most view delay that the logic makes up for in a cast; 0 turns lag compensation off");
    visit("grace", self.grace_ms, Whole{0, sim::longest_grace.count(), "MS"},
          "How far a move that a stall has made late is back-dated; 0 turns back-dating off");
    visit("grace_near_enemies", self.grace_near_enemies_ms, Whole{0, sim::longest_grace.count(), "MS"},
          "The same within 15 m of an enemy hero or tower; it counts up to --grace");
    visit("lobby_wait", self.lobby_wait_s, Whole{0, 3600, "SECONDS"},
          "A quick match starts this long after its first player came, with bots in the empty seats");
    visit("once", self.once, Switch{}, "Exit when the first match is over");
    visit("replays", self.replays, Text{"DIR"}, "Record each match in this folder, as one .fsreplay file");
    visit("key_file", self.key_file, Text{"FILE"},
          "The server's secret key, made if missing; by default ~/.local/state/forestep/server.key");
    visit("max_rooms", self.max_rooms, Whole{1, most_people}, "The most rooms at one time");
    visit("max_people", self.max_people, Whole{1, most_people},
          "The most players and spectators in all rooms");
    visit("max_spectators", self.max_spectators, Whole{0, 200}, "The most spectators in one room");
    visit("max_connections_per_address", self.max_connections_per_address, Whole{1, most_people},
          "The most connections from one IP address; a client holds up to a dozen while it connects");
    visit("spectator_delay", self.spectator_delay_s, Whole{0, relay::max_spectator_delay.count(), "SECONDS"},
          "How far spectators are kept behind the players");
    visit("drain_deadline", self.drain_deadline_s, Whole{0, longest_match_s, "SECONDS"},
          "How long running matches may go on after SIGTERM");
    visit("log_format", self.log_format, OneOf{{"text", "json"}},
          "Of the log on stderr, which has one line an event");
    visit("log_level", self.log_level, OneOf{{os::log_level_names.begin(), os::log_level_names.end()}},
          "The least important events that are logged");
    visit("metrics_port", self.metrics_port, any_port,
          "Serve /metrics and /healthz on this TCP port; 0 picks a free one");
    visit("metrics_bind", self.metrics_bind, Text{"ADDR"},
          "The address to serve them on; they ask for no password");
    visit("nomad", self.nomad, Text{"URL"}, "Be a relay of a fleet, whose Nomad answers at this URL");
    visit("advertise", self.advertise, Text{"HOST"},
          "Where the fleet sends this relay's players; by default, --bind");
    visit("door", self.door, Switch{}, "Open no room, and only send players on to the fleet's other relays");
  }
};

/// `--max-rooms` for `max_rooms`.
std::string flag_of(std::string_view key);

/// A value that is in its range and still cannot be used. The message does not say where it was set.
class BadSetting : public BadInput {
 public:
  BadSetting(std::string_view setting, const std::string& cause) : BadInput(cause), key(setting) {}

  std::string_view key;
};

/// Loads the map. There is no log and no recording in them yet. Throws BadSetting.
relay::Settings relay_settings(const Config& config);

class ConfigFile {
 public:
  /// Throws BadInput, naming the file, the line and the cause. Paths in it start from the file's folder.
  explicit ConfigFile(const content::TextFile& file);

  /// Whether it sets any of our keys.
  static bool is_meant_by(const content::Table& table);

  [[nodiscard]] const Config& config() const { return config_; }
  [[nodiscard]] bool sets(std::string_view key) const { return table_.has(key); }

  /// Throws the fault again, with the file and the line.
  [[noreturn]] void blame(const BadSetting& fault) const;

 private:
  content::Table table_;
  Config config_;
};

}  // namespace forestep::hosting
