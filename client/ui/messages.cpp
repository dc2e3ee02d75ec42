#include "client/ui/messages.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <utility>

namespace forestep::ui {
namespace {

std::string describe_link(const net::LinkSettings& link) {
  if (link == net::LinkSettings{}) return "Link: as it is, nothing simulated";
  const std::string_view name = net::name_of(link);
  if (name == "custom") return "Link: custom";
  return fmt::format("Link: {} ({:g} ms, {:g} % loss)", name, link.up.delay_ms + link.down.delay_ms,
                     link.up.loss_pct);
}

std::string describe_desync(const view::Picture& picture, std::span<const std::string> names) {
  const protocol::Verdict& verdict = picture.verdict;
  std::vector<std::string> odd;
  for (std::size_t seat = 0; seat < names.size(); ++seat) {
    if (!verdict.blames(static_cast<Seat>(seat))) continue;
    odd.push_back(seat == index_of(picture.own.seat) && !picture.spectated_from ? "your"
                                                                                : names[seat] + "'s");
  }
  const char* const unnamed =
      picture.spectated_from ? "your world was not the players'" : "it cannot be told whose world was wrong";
  const std::string blame =
      odd.empty() ? unnamed : fmt::format("{} world was wrong", fmt::join(odd, " and "));
  return fmt::format("Out of sync in frame {}: {}{}", verdict.first_mismatch, blame,
                     verdict.repaired ? ". Repaired" : "");
}

std::string describe_silence(Duration silence) {
  return fmt::format("No word from the server for {} s", silence / std::chrono::seconds{1});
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

std::vector<std::string> warnings_about(const view::Picture& picture, std::span<const std::string> names) {
  constexpr Duration worrying_silence = std::chrono::seconds{1};
  std::vector<std::string> warnings;
  constexpr FrameNumber desync_shown_for = 15 * frames_per_second;
  const protocol::Verdict& verdict = picture.verdict;
  if (verdict.first_mismatch != 0 &&
      (!verdict.repaired || picture.frame < verdict.first_mismatch + desync_shown_for))
    warnings.push_back(describe_desync(picture, names));
  if (outage_in(picture)) return warnings;
  if (picture.silence >= worrying_silence) {
    warnings.push_back(describe_silence(picture.silence) +
                       (picture.own.past_horizon ? ": your hero waits" : ""));
  } else if (picture.frames_waiting > 0) {
    warnings.push_back(fmt::format("Catching up: {} frames to go", picture.frames_waiting));
  } else if (picture.own.past_horizon) {
    warnings.emplace_back("Your hero waits: the link is too slow to predict further");
  }
  return warnings;
}

std::optional<Outage> outage_in(const view::Picture& picture) {
  if (picture.silence < protocol::away_after) return std::nullopt;
  const char* const for_players =
      picture.match ? "A bot plays for you until you are back" : "Your hero waits until you are back";
  return Outage{"Reconnecting", picture.spectated_from ? "The match goes on" : for_players,
                describe_silence(picture.silence)};
}

std::vector<std::string> Attendance::follow(const view::Picture& picture,
                                            std::span<const std::string> names) {
  const std::vector<sim::Presence> before = std::exchange(presences_, {});
  std::map<sim::Presence, std::vector<std::string>> changed;
  std::vector<std::string> news;
  for (const view::Participant& hero : picture.participants()) {
    const std::size_t seat = index_of(hero.seat);
    presences_.push_back(hero.presence);
    if (seat >= std::min(before.size(), names.size()) || before[seat] == hero.presence) continue;
    if (hero.seat != picture.own.seat || picture.spectated_from) {
      changed[hero.presence].push_back(names[seat]);
    } else if (hero.presence == sim::Presence::here) {
      news.emplace_back("You have your hero back");
    }
  }
  for (const auto& [presence, people] : changed)
    news.push_back(describe_presence(people, presence, picture.match.has_value()));
  return news;
}

void Toast::show(std::string text, Time now) {
  text_ = std::move(text);
  ends_ = now + lifetime;
}

void Toast::follow(const view::Choices& choices, bool autopilot, Time now) {
  const Announced current{choices.mode, choices.strategy, net::name_of(choices.tuning.link), autopilot};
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
