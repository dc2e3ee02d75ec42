#include "client/match/own_recording.hpp"

namespace forestep::match {

class OwnRecording::Forwarder final : public protocol::Recorder {
 public:
  explicit Forwarder(std::shared_ptr<File> file) : file_(std::move(file)) {}

  void add_frame(const protocol::Frame& frame) override { file_->writer->add_frame(frame); }
  void add_hash(FrameNumber frame, protocol::ShortHash hash) override {
    file_->writer->add_hash(frame, hash);
  }

 private:
  std::shared_ptr<File> file_;
};

std::unique_ptr<protocol::Recorder> OwnRecording::open(const protocol::MatchSetup& setup) {
  if (!open_writer_) return nullptr;
  const auto file = std::make_shared<File>(File{open_writer_(setup)});
  latest_ = file;
  return std::make_unique<Forwarder>(file);
}

void OwnRecording::note(const view::Picture& picture, const view::Choices& choices) {
  if (const std::shared_ptr<File> file = latest_.lock())
    file->writer->add_sight(file->sight.note(picture, choices));
}

}  // namespace forestep::match
