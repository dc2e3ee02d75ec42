#pragma once

#include <memory>
#include <vector>

#include "client/match/replay_viewer.hpp"
#include "client/match_source/match_source.hpp"
#include "server/relay/settings.hpp"

namespace forestep::source {

/// Plays one replay file.
class ReplaySession final : public MatchSource {
 public:
  ReplaySession(SourceOptions options, std::shared_ptr<replay::Playback> playback);

  /// The first few calls play the whole match unseen, which checks the hashes and makes every seek quick.
  void step(Time now, const input::Intent& person) override;
  [[nodiscard]] bool is_at_end() const override { return viewer_ && viewer_->at_end(); }
  [[nodiscard]] std::string summary() const override;
  [[nodiscard]] std::optional<ui::Notice> notice() const override;
  [[nodiscard]] std::optional<ui::WatchStatus> watch_status() const override;
  [[nodiscard]] const sim::Rules& rules() const override { return playback_->rules(); }
  [[nodiscard]] view::Choices& choices() override { return viewer_ ? viewer_->choices : options_.choices; }

  void perform(platform::Action action) override;
  void look_from(view::Viewpoint viewpoint) override;
  void seek(Time match_time) override;
  void hold_time(bool is_held) override { is_held_ = is_held; }

  /// Pauses, and gives what a relay needs to go on from here with the followed hero as the player's.
  relay::Continuation take_over();

  [[nodiscard]] const match::ReplayViewer& viewer() const { return *viewer_; }  ///< once there is a picture

  static constexpr FrameNumber frames_indexed_per_step = 1000;

 private:
  void begin();
  [[nodiscard]] std::vector<std::string> faults() const;

  std::shared_ptr<replay::Playback> playback_;
  std::optional<match::ReplayViewer> viewer_;
  std::size_t jumps_ = 0;
  Time began_at_{0};
  Time stepped_at_{0};
  bool is_held_ = false;
};

}  // namespace forestep::source
