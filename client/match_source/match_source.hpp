#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>

#include "client/input/script_text.hpp"
#include "client/match/networked_game.hpp"
#include "client/platform/bindings.hpp"
#include "client/storage/trace_writer.hpp"
#include "client/ui/debug/history.hpp"
#include "client/ui/hud/watch_status.hpp"
#include "client/ui/notice.hpp"

namespace forestep::source {

/// What the flags and the menu ask of a source.
struct SourceOptions {
  view::Choices choices;
  std::optional<std::string> trace;
  std::optional<int> quit_after_s;

  // Of a server:
  net::Endpoint server;
  session::Identity identity;
  std::optional<input::Script> script;
  std::shared_ptr<input::LiveScript> live_script;  ///< it goes on from one session to the next
  bool autopilot = false;
  bool records = true;
  std::optional<std::string> record_folder;
  std::optional<std::string> link_file;  ///< where to record the link
  std::optional<int> inject_desync_after_s;
  bool is_practice = false;  ///< alone with bots, on a server of its own
  std::string practice_map;  ///< its name or file; empty after a take-over
  bool is_lesson = false;    ///< a practice with a guide
  bool is_host = false;      ///< the server ends when this player leaves

  // Of a replay:
  std::optional<int> from_s;
  float speed = 1;
  bool as_played = false;
};

/// Where a loop gets its pictures: a server, for a player or a spectator, or a replay. No call waits.
class MatchSource {
 public:
  explicit MatchSource(SourceOptions options) : options_(std::move(options)) {
    if (options_.trace) trace_.emplace(*options_.trace);
  }
  virtual ~MatchSource() = default;
  MatchSource(const MatchSource&) = delete;
  MatchSource& operator=(const MatchSource&) = delete;

  /// Adds the next picture to the history, if there is one to show.
  virtual void step(Time now, const input::Intent& person) = 0;

  /// Completes the trace, and begins to leave. Throws std::runtime_error if the trace could not be written.
  virtual void finish() {
    if (trace_) trace_->finish();
  }

  /// After `finish`, for less than a second: a server has yet to answer the goodbye, or our own to stop.
  [[nodiscard]] virtual bool is_leaving() { return false; }

  /// Somebody has quit, the time is up, or there is a failure.
  [[nodiscard]] bool is_over() const { return has_quit_ || failure(); }
  [[nodiscard]] virtual std::optional<std::string> failure() const { return std::nullopt; }

  /// The latest picture shows the end of the match, or of its recording.
  [[nodiscard]] virtual bool is_at_end() const { return status_.saw_the_end; }

  /// A failure before the match leaves an older screenshot alone.
  [[nodiscard]] bool deserves_screenshot() const { return !failure() || !history_.empty(); }

  /// One line on how it went.
  [[nodiscard]] virtual std::string summary() const { return {}; }

  /// What to show in place of a picture. There is one whenever the history is empty.
  [[nodiscard]] virtual std::optional<ui::Notice> notice() const { return std::nullopt; }

  /// Set for a spectator and for a replay, once there is a picture.
  [[nodiscard]] virtual std::optional<ui::WatchStatus> watch_status() const { return std::nullopt; }

  [[nodiscard]] virtual const sim::Rules& rules() const = 0;  ///< once there is a picture
  [[nodiscard]] virtual view::Choices& choices() { return options_.choices; }
  [[nodiscard]] virtual bool is_on_autopilot() const { return false; }
  [[nodiscard]] virtual bool has_other_players() const { return false; }

  /// The link to the server so far, as a link file. Empty until there has been a match on it.
  [[nodiscard]] virtual std::string link_as_text() const { return {}; }
  [[nodiscard]] const SourceOptions& options() const { return options_; }
  [[nodiscard]] const match::SessionStatus& status() const { return status_; }
  [[nodiscard]] const debug::History& history() const { return history_; }
  [[nodiscard]] const input::Intent& last_intent() const { return intent_; }

  // What the controls and the panels may ask. A source ignores what it cannot do.
  virtual void perform(platform::Action /*action*/) {}
  virtual void look_from(view::Viewpoint viewpoint) { choices().viewpoint = viewpoint; }
  virtual void seek(Time /*match_time*/) {}
  virtual void hold_time(bool /*is_held*/) {}
  virtual bool say(const protocol::Remark& /*remark*/) { return false; }
  virtual void toggle_mute(const std::string& /*name*/) {}
  virtual void reset_meters() {}
  virtual void inject_desync() {}

 protected:
  static constexpr const char* how_to_leave = "Press Esc to leave";

  /// `age` counts from the first picture.
  [[nodiscard]] bool is_out_of_time(Duration age) const {
    return options_.quit_after_s && age >= std::chrono::seconds{*options_.quit_after_s};
  }

  SourceOptions options_;
  match::SessionStatus status_;
  debug::History history_;
  input::Intent intent_;
  std::optional<storage::TraceWriter> trace_;
  bool has_quit_ = false;
};

}  // namespace forestep::source
