#include "client/match/view_recorder.hpp"

#include <algorithm>
#include <cmath>

namespace forestep::match {
namespace {

// A choice among names is a setting called by the name, so that files depend on no enum's order.
constexpr std::string_view mode_prefix = "prediction.";
constexpr std::string_view strategy_prefix = "remote.";

std::string joined(std::string_view prefix, std::string_view name) {
  return std::string(prefix).append(name);
}

std::string setting_name(const tuning::Parameter& parameter) {
  return joined(parameter.group, ".").append(parameter.key);
}

std::uint8_t whole_percent(float share) {
  return static_cast<std::uint8_t>(std::lround(100 * std::clamp(share, 0.0F, 1.0F)));
}

}  // namespace

replay::Sight ViewRecorder::note(const view::Picture& picture, const view::Choices& choices) {
  using namespace std::chrono;
  if (!began_) began_ = picture.time;
  const Time at = picture.time - *began_;
  const Time acting_time = picture.lead + ceil<Time>(end_of_frame(picture.frame));

  replay::Sight news{picture.own.seat};
  note_choices(choices, at, news);
  if (picture.cut_to)
    news.settings.push_back({at, std::string(cut_setting), static_cast<double>(*picture.cut_to)});
  for (const view::FrameArrival& frame : picture.frames_run)
    news.arrivals.push_back({frame.arrived - *began_, frame.frame});
  for (const session::SentCommand& sent : picture.sent) {
    news.sent.push_back({sent.sent_at - *began_, sent.sequence, sent.request.order, sent.request.stamp,
                         floor<Ticks>(acting_time)});
  }
  // No more often than at 60 pictures a second, or a fast display would fill the file.
  const Duration offset = acting_time - at;
  if (!offset_ ||
      (abs(offset - offset_->offset) >= replay::offset_resolution && at - offset_->at >= milliseconds{15})) {
    offset_ = news.offsets.emplace_back(replay::ClockOffset{at, offset});
  }
  if (at >= next_reading_) {
    next_reading_ = at + seconds{1};
    news.link.push_back({at, round<milliseconds>(picture.link.round_trip),
                         round<milliseconds>(picture.margin), whole_percent(picture.link.loss_up),
                         whole_percent(picture.link.loss_down)});
  }
  return news;
}

void ViewRecorder::note_choices(const view::Choices& choices, Time at, replay::Sight& news) {
  if (!choices_ || choices_->mode != choices.mode)
    news.settings.push_back({at, joined(mode_prefix, tuning::name_of(choices.mode)), 1});
  if (!choices_ || choices_->strategy != choices.strategy)
    news.settings.push_back({at, joined(strategy_prefix, tuning::name_of(choices.strategy)), 1});
  if (!choices_ || choices_->tuning != choices.tuning) {
    tuning::Tuning tuning = choices.tuning;
    const std::vector<tuning::Parameter> parameters = tuning::parameters_of(tuning);
    const std::vector<tuning::Parameter> before =
        choices_ ? tuning::parameters_of(choices_->tuning) : std::vector<tuning::Parameter>{};
    for (std::size_t index = 0; index < parameters.size(); ++index) {
      const double value = parameters[index].get();
      if (std::isfinite(value) && (before.empty() || before[index].get() != value))
        news.settings.push_back({at, setting_name(parameters[index]), value});
    }
  }
  choices_ = choices;
}

void apply(const replay::Setting& setting, view::Choices& choices) {
  for (const std::string_view name : tuning::mode_names) {
    if (setting.name == joined(mode_prefix, name)) choices.mode = tuning::mode_named(name);
  }
  for (const std::string_view name : tuning::strategy_names) {
    if (setting.name == joined(strategy_prefix, name)) choices.strategy = tuning::strategy_named(name);
  }
  for (const tuning::Parameter& parameter : tuning::parameters_of(choices.tuning)) {
    if (setting.name == setting_name(parameter)) parameter.set(setting.value);
  }
}

}  // namespace forestep::match
