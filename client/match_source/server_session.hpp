#pragma once

#include <memory>

#include "client/match_source/input_mixer.hpp"
#include "client/match_source/match_source.hpp"
#include "client/match_source/room_search.hpp"
#include "client/storage/desync_reports.hpp"
#include "client/storage/seat_token.hpp"
#include "client/storage/session_log.hpp"
#include "client/ui/menu/lobby.hpp"
#include "server/service/embedded_server.hpp"

namespace forestep::source {

/// A player's or a spectator's time on one server, from connecting to leaving.
class ServerSession final : public MatchSource {
 public:
  /// Practice and hosting bring a server of their own.
  explicit ServerSession(SourceOptions options, std::unique_ptr<service::EmbeddedServer> own_server = {});

  void step(Time now, const input::Intent& person) override;
  void finish() override;
  [[nodiscard]] bool is_leaving() override;
  [[nodiscard]] std::optional<std::string> failure() const override;
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::optional<ui::Notice> notice() const override;
  [[nodiscard]] std::optional<ui::WatchStatus> watch_status() const override;
  [[nodiscard]] const sim::Rules& rules() const override { return game_->rules(); }
  [[nodiscard]] bool is_on_autopilot() const override { return input_.on_autopilot; }
  [[nodiscard]] bool has_other_players() const override {
    return !options_.is_practice && status_.roster.names.size() > 1;
  }

  [[nodiscard]] std::string link_as_text() const override;

  void perform(platform::Action action) override;
  bool say(const protocol::Remark& remark) override { return game_->say(remark.text, remark.team_only); }
  void toggle_mute(const std::string& name) override;
  /// Only a practice obeys, once it has a picture.
  void hold_time(bool is_held) override;
  void reset_meters() override { game_->reset_meters(); }
  void inject_desync() override { game_->inject_desync(); }

  /// Nothing until the map is known, or if it has no teams.
  [[nodiscard]] std::optional<menu::Lobby> lobby() const;
  void choose(const session::LobbyChoices& chosen) { game_->choose(chosen); }

  /// Forgets the match, and goes back to the lobby.
  void rematch();

  std::string invitation;  ///< tells a host how friends can join
  net::Endpoint address_for_friends = options_.server;

 private:
  void connect(const net::Endpoint& server);
  void follow_redirect();
  void inquire_after_relay();
  [[nodiscard]] const std::string& room_name() const;
  void save_link() const;
  void keep_orders(const input::Intent& person);
  void add_to_trace(const view::Picture& picture);

  std::unique_ptr<service::EmbeddedServer> own_server_;
  std::optional<storage::SeatToken> token_;  // before `game_`, which takes its key
  InputMixer input_;
  std::optional<match::NetworkedGame> game_;  ///< a new one after each redirect
  protocol::Redirect relay_;                  ///< that it has been sent to, in a fleet
  int redirects_ = 0;                         ///< since it was last in a room
  std::optional<RoomSearch> inquiry_;         ///< after that relay, while it is silent
  storage::DesyncReports desync_reports_;
  storage::SessionLog log_{options_.server.host + ":" + std::to_string(options_.server.port)};
  glm::vec2 map_half_size_{0};
  std::vector<protocol::Order> kept_orders_;  ///< given during a pause
};

}  // namespace forestep::source
