#include "client/ui/hud/messages/warnings.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace forestep::ui {
namespace {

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

/// A radio link that stalls holds what it is given and delivers it late, so nothing is lost yet.
std::optional<std::string> describe_stall(const view::Picture& picture) {
  constexpr Duration noticeable = std::chrono::milliseconds{600};
  const bool is_down = picture.silence >= noticeable;
  if (!is_down && (picture.overdue < noticeable || picture.frames_waiting > 0)) return std::nullopt;
  const char* const effect = picture.own.past_horizon ? ": your hero waits"
                             : is_down                ? ""
                                                      : ": your moves are on their way";
  return fmt::format("The link has stalled for {:.1f} s{}",
                     presentation::Seconds(is_down ? picture.silence : picture.overdue).count(), effect);
}

}  // namespace

std::vector<std::string> warnings_about(const view::Picture& picture, std::span<const std::string> names) {
  std::vector<std::string> warnings;
  constexpr FrameNumber desync_shown_for = 15 * frames_per_second;
  const protocol::Verdict& verdict = picture.verdict;
  if (verdict.first_mismatch != 0 &&
      (!verdict.repaired || picture.frame < verdict.first_mismatch + desync_shown_for))
    warnings.push_back(describe_desync(picture, names));
  if (outage_in(picture)) return warnings;
  if (const std::optional<std::string> stall = describe_stall(picture)) {
    warnings.push_back(*stall);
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
  return Outage{"Connection lost", picture.spectated_from ? "The match goes on" : for_players,
                fmt::format("Reconnecting. No word from the server for {} s",
                            picture.silence / std::chrono::seconds{1})};
}

}  // namespace forestep::ui
