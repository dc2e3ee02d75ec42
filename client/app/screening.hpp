#pragma once

#include "client/app/client.hpp"
#include "client/match/replay_viewer.hpp"
#include "client/platform/bindings.hpp"
#include "client/ui/hud/watch_status.hpp"

namespace forestep::app {

/// One sitting with a replay, with or without a window: what a Client is to a server.
class Screening {
 public:
  /// The options must outlive it.
  Screening(const Options& options, std::shared_ptr<replay::Playback> playback);

  /// Computes the next picture. First it takes a few calls to play the whole match unseen, which checks the
  /// hashes and makes every seek quick.
  void step(Time now);

  // Once there is a picture:
  void obey(platform::Action command);
  void seek(Time match_time);
  void look_from(view::Viewpoint viewpoint);
  [[nodiscard]] match::ReplayViewer& viewer() { return *viewer_; }
  [[nodiscard]] ui::WatchStatus watch_status() const;

  /// Completes the trace.
  void finish();

  /// One line on what was watched.
  [[nodiscard]] std::string summary() const;

  /// Of the first, unseen playing: from 0 to 1.
  [[nodiscard]] float progress() const;

  [[nodiscard]] bool is_out_of_time() const;
  [[nodiscard]] const Options& options() const { return options_; }
  [[nodiscard]] const sim::Rules& rules() const { return playback_->rules(); }
  [[nodiscard]] const match::SessionStatus& status() const { return status_; }
  [[nodiscard]] const debug::History& history() const {
    return history_;
  }  ///< empty before the first picture

  bool is_held = false;  ///< while it is wound by hand, or a menu is open: time stands still

 private:
  void begin();
  [[nodiscard]] std::vector<std::string> faults() const;

  const Options& options_;
  std::shared_ptr<replay::Playback> playback_;
  std::optional<match::ReplayViewer> viewer_;
  match::SessionStatus status_;
  debug::History history_;
  std::optional<TraceWriter> trace_;
  std::size_t jumps_ = 0;
  Time began_at_{0};
  Time stepped_at_{0};
};

}  // namespace forestep::app
