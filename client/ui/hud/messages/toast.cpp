#include "client/ui/hud/messages/toast.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <algorithm>
#include <map>
#include <string>
#include <utility>
#include <vector>

namespace forestep::ui {

namespace {

std::string describe_link(const net::LinkSettings& link) {
  if (link == net::LinkSettings{}) return "Link: as it is, nothing simulated";
  const std::string_view name = net::name_of(link);
  if (net::find_link_profile(name) != link) return fmt::format("Link: {}", name);
  return fmt::format("Link: {} ({:g} ms, {:g} % loss)", name, link.up.delay_ms + link.down.delay_ms,
                     link.up.loss_pct);
}

std::string describe_presence(const std::vector<std::string>& names, sim::Presence presence, bool has_bots) {
  constexpr std::size_t most_named = 2;
  const bool is_one = names.size() == 1;
  const std::string who = names.size() > most_named ? fmt::format("{} players", names.size())
                                                    : fmt::format("{}", fmt::join(names, " and "));
  if (presence == sim::Presence::here) return who + (is_one ? " is back" : " are back");
  const char* const away = is_one ? "is away" : "are away";
  const char* const left = is_one ? "has left" : "have left";
  const char* const stand_in = is_one ? ": a bot plays" : ": bots play";
  return fmt::format("{} {}{}", who, presence == sim::Presence::away ? away : left, has_bots ? stand_in : "");
}

}  // namespace

std::vector<std::string> PresenceWatcher::follow(const view::Picture& picture,
                                                 std::span<const std::string> names) {
  const std::vector<sim::Presence> before = std::exchange(presences_, {});
  std::map<sim::Presence, std::vector<std::string>> changed;
  std::vector<std::string> sentences;
  for (const view::Participant& hero : picture.participants()) {
    const std::size_t seat = index_of(hero.seat);
    presences_.push_back(hero.presence);
    if (seat >= std::min(before.size(), names.size()) || before[seat] == hero.presence) continue;
    if (hero.seat != picture.own.seat || picture.spectated_from) {
      changed[hero.presence].push_back(names[seat]);
    } else if (hero.presence == sim::Presence::here) {
      sentences.emplace_back("You have your hero back");
    }
  }
  for (const auto& [presence, people] : changed)
    sentences.push_back(describe_presence(people, presence, picture.match.has_value()));
  return sentences;
}

void Toast::show(std::string text, Time now) {
  text_ = std::move(text);
  ends_ = now + lifetime;
}

void Toast::follow(const view::Choices& choices, bool autopilot, Time now) {
  const Announced current{choices.mode, choices.strategy, std::string(net::name_of(choices.tuning.link)),
                          autopilot};
  const Announced last = announced_.value_or(current);
  announced_ = current;
  if (last.mode != current.mode) show(fmt::format("Prediction: {}", tuning::name_of(current.mode)), now);
  if (last.strategy != current.strategy)
    show(fmt::format("Other units: {}", tuning::name_of(current.strategy)), now);
  if (last.link != current.link) show(describe_link(choices.tuning.link), now);
  if (last.autopilot != autopilot) show(autopilot ? "Autopilot on" : "You have the controls", now);
}

float Toast::opacity(Time now) const {
  constexpr float fade_s = 0.3F;
  return std::clamp(presentation::in_seconds(ends_ - now) / fade_s, 0.0F, 1.0F);
}

}  // namespace forestep::ui
