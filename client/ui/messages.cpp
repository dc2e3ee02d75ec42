#include "client/ui/messages.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace forestep::ui {
namespace {

std::string describe_link(const net::LinkSettings& link) {
  if (link == net::LinkSettings{}) return "Link: as it is, nothing simulated";
  const std::string_view name = net::name_of(link);
  if (name == "custom") return "Link: custom";
  return fmt::format("Link: {} ({:g} ms, {:g} % loss)", name, link.up.delay_ms + link.down.delay_ms,
                     link.up.loss_pct);
}

}  // namespace

std::vector<std::string> warnings_about(const view::Picture& picture) {
  constexpr Duration worrying_silence = std::chrono::seconds{1};
  std::vector<std::string> warnings;
  if (picture.verdict.first_mismatch != 0) {
    warnings.push_back(fmt::format("Out of sync: the players' worlds differ since frame {}",
                                   picture.verdict.first_mismatch));
  }
  if (picture.silence >= worrying_silence) {
    warnings.push_back(fmt::format("No word from the server for {} s{}",
                                   picture.silence / std::chrono::seconds{1},
                                   picture.own.past_horizon ? ": your hero waits" : ""));
  } else if (picture.frames_waiting > 0) {
    warnings.push_back(fmt::format("Catching up: {} frames to go", picture.frames_waiting));
  } else if (picture.own.past_horizon) {
    warnings.emplace_back("Your hero waits: the link is too slow to predict further");
  }
  return warnings;
}

void Toast::show(std::string text, Time now) {
  text_ = std::move(text);
  ends_ = now + lifetime;
}

void Toast::follow(const view::Choices& choices, bool autopilot, Time now) {
  const Announced current{choices.mode, choices.strategy, net::name_of(choices.tuning.link), autopilot};
  const Announced last = announced_.value_or(current);
  announced_ = current;
  if (last.mode != current.mode) show(fmt::format("Prediction: {}", view::name_of(current.mode)), now);
  if (last.strategy != current.strategy)
    show(fmt::format("Other units: {}", view::name_of(current.strategy)), now);
  if (last.link != current.link) show(describe_link(choices.tuning.link), now);
  if (last.autopilot != autopilot) show(autopilot ? "Autopilot on" : "You have the controls", now);
}

float Toast::opacity(Time now) const {
  constexpr float fade_s = 0.3F;
  return std::clamp(presentation::in_seconds(ends_ - now) / fade_s, 0.0F, 1.0F);
}

}  // namespace forestep::ui
