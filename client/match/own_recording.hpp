#pragma once

#include "client/match/view_recorder.hpp"
#include "shared/replay/writer.hpp"

namespace forestep::match {

/// A client's recordings: the frames and hashes that its Game hands over, and what its pictures were made
/// from.
class OwnRecording {
 public:
  using OpenWriter = std::function<std::unique_ptr<replay::Writer>(const protocol::MatchSetup&)>;

  /// With an empty one, nothing is recorded.
  explicit OwnRecording(OpenWriter open_writer) : open_writer_(std::move(open_writer)) {}

  /// For `Game::open_recorder`.
  std::unique_ptr<protocol::Recorder> open(const protocol::MatchSetup& setup);

  /// After each picture of a player. A spectator has no sight to keep.
  void note(const view::Picture& picture, const view::Choices& choices);

 private:
  struct File {
    std::unique_ptr<replay::Writer> writer;
    ViewRecorder sight;
  };
  class Forwarder;

  OpenWriter open_writer_;
  std::weak_ptr<File> latest_;
};

}  // namespace forestep::match
