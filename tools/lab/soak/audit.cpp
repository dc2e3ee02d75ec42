#include "tools/lab/soak/audit.hpp"

#include <fmt/format.h>

#include "client/presentation/step_limit.hpp"

namespace forestep::lab {

class SoakAudit::Sealed final : public protocol::Recorder {
 public:
  explicit Sealed(SoakAudit& audit) : audit_(audit) {}

  ~Sealed() override { audit_.is_recording_ = false; }

  void add_frame(const protocol::Frame& frame) override {
    ++number_;
    for (const protocol::Command& command : frame.commands) {
      if (command.order.is_relays()) continue;
      std::vector<Run>& run = audit_.seats_[index_of(command.seat)].run;
      run.push_back({command.order, number_});
      if (command.sequence == run.size()) continue;
      audit_.fail(fmt::format("frame {} holds command {} of seat {}, where {} was due", number_,
                              command.sequence, index_of(command.seat), run.size()));
    }
  }
  void add_hash(FrameNumber /*frame*/, protocol::ShortHash /*hash*/) override {}

 private:
  SoakAudit& audit_;
  FrameNumber number_ = 0;
};

std::unique_ptr<protocol::Recorder> SoakAudit::recorder() {
  return std::make_unique<Sealed>(*this);
}

void SoakAudit::see(std::optional<Seat> seat, const view::Picture& picture, bool is_spoiled) {
  if (!is_spoiled && hashes_.try_emplace(picture.frame, picture.hash).first->second != picture.hash)
    fail(fmt::format("the hashes of frame {} differ", picture.frame));
  if (!seat) return;
  check_commands(*seat, picture);
  if (is_looking_for_rest_) check_rest(*seat, picture);
}

void SoakAudit::note_restart(Seat seat) {
  seats_[index_of(seat)].sent.clear();
}

void SoakAudit::check_nothing_is_missing() {
  for (std::size_t seat = 0; seat < max_seats; ++seat) {
    const SeatRecord& record = seats_[seat];
    for (const auto& [sequence, order] : record.sent) {
      if (sequence > record.run.size() ? is_recording_ : record.run[sequence - 1].order != order)
        fail(fmt::format("command {} of seat {} never ran as it was sent", sequence, seat));
    }
  }
}

void SoakAudit::fail(std::string what) {
  if (fault_.empty()) fault_ = std::move(what);
}

std::size_t SoakAudit::commands_run() const {
  std::size_t count = 0;
  for (const SeatRecord& record : seats_) count += record.run.size();
  return count;
}

void SoakAudit::check_commands(Seat seat, const view::Picture& picture) {
  SeatRecord& record = seats_[index_of(seat)];
  for (const session::SentCommand& command : picture.sent)
    record.sent[command.sequence] = command.request.order;
  for (const view::CommandOutcome& outcome : picture.outcomes) {
    const protocol::Sequence sequence = outcome.sent.sequence;
    const bool is_new = sequence > std::exchange(record.confirmed_through, sequence);
    const bool is_misplaced =
        sequence > record.run.size() ? is_recording_ : record.run[sequence - 1].frame != outcome.frame;
    if (outcome.lost || !is_new || is_misplaced)
      fail(fmt::format(
          "command {} of seat {} was lost, confirmed twice, or confirmed in another frame than it ran in",
          sequence, index_of(seat)));
  }
}

void SoakAudit::check_rest(Seat seat, const view::Picture& picture) {
  // Others may push, kill or stun a hero that stands still, so each is judged once it has stood for long.
  constexpr Duration settling_time = std::chrono::seconds{2};
  constexpr float most_off_m = 0.01F;
  SeatRecord& record = seats_[index_of(seat)];
  const auto rests = [&](Seat hero, glm::vec3 logic, glm::vec3 drawn) {
    Stillness& still = record.stillness[index_of(hero)];
    if (still.since == Time{0} || still.logic != logic) still = {logic, picture.time, picture.frame};
    // One that is about to walk may be drawn to set off before its frame has come.
    const bool is_in_place = glm::distance(logic, drawn) <= most_off_m;
    if (still.was_in_place && !is_in_place) still = {logic, picture.time, picture.frame};
    still.was_in_place = is_in_place;
    // In a stall no hero moves in the logic, and yet none is at rest.
    if (picture.time - still.since < settling_time ||
        end_of_frame(picture.frame) - end_of_frame(still.since_frame) < settling_time - frame_length)
      return false;
    if (const float off_m = glm::distance(logic, drawn); off_m > most_off_m) {
      fail(fmt::format("seat {} draws hero {} at rest {:.1f} cm from its logic position, in frame {}",
                       index_of(seat), index_of(hero), 100 * off_m, picture.frame));
    }
    return true;
  };
  // One that is stunned or dead stays where it was seen to stop, until it can move again.
  const presentation::OwnPicture& shown = picture.own.active().shown;
  constexpr float most_lead_m = 10;
  const bool is_held = shown.locked && glm::distance(picture.own.logic, shown.render.position) < most_lead_m;
  // At five pictures a second, the glide over a long outage's error takes many seconds.
  const presentation::FeelMeter::Step& step = picture.own.active().step;
  const bool glides = glm::distance(step.moved, step.asked()) > 0.95 * presentation::max_unasked_step_m;
  if (is_held || glides) record.stillness[index_of(seat)] = {};
  if (!is_held && rests(seat, picture.own.logic, shown.render.position)) record.has_rested = true;
  for (const auto* units : {&picture.units, &picture.hidden_heroes}) {
    for (const view::UnitPicture& unit : *units) {
      if (unit.seat) rests(*unit.seat, unit.logic, unit.active.shown.pose.position);
    }
  }
}

}  // namespace forestep::lab
