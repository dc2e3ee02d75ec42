#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/platform/system.hpp"
#include "client/ui/menu/state.hpp"
#include "shared/core/clock_text.hpp"

namespace forestep::menu {
namespace {

using Progress = storage::ReplayEntry::Progress;

Paragraph verdict_of(const storage::ReplayEntry& entry) {
  const auto plain = [](const char* text) { return Paragraph{text, Font::bold, palette::muted}; };
  if (entry.progress == Progress::unreadable) return plain("Unreadable");
  if (entry.progress != Progress::finished) return plain("Reading…");
  if (!entry.result) return plain("Training");
  if (entry.result->differs) return plain("Unknown");
  const std::optional<sim::Team> winner = entry.result->winner;
  if (!winner) return plain("Unfinished");
  if (!entry.own_team)
    return {fmt::format("{} won", team_names[index_of(*winner)]), Font::large, ui::team_text_colour(*winner)};
  return winner == entry.own_team ? Paragraph{"Victory", Font::large, palette::good}
                                  : Paragraph{"Defeat", Font::large, palette::bad};
}

/// Its length, and what is odd about its end.
std::string length_of(const storage::ReplayEntry& entry) {
  const std::string length = clock_text(entry.length);
  if (entry.ending != replay::Ending::whole)
    return length + (entry.ending == replay::Ending::cut_off ? ", cut off" : ", damaged");
  return entry.result && entry.result->surrendered ? length + ", surrender" : length;
}

void add_replay(Page& page, State& state, Rect box, const storage::ReplayEntry& entry) {
  page.row(box, "replay " + entry.path, "", "",
           [&state, path = entry.path] { state.requests.emplace_back(WatchReplay{path}); });
  Rect room = box.inset(5);
  std::vector<Paragraph> outcome{verdict_of(entry)};
  if (!entry.heroes[0].empty() || !entry.heroes[1].empty())
    outcome.push_back({length_of(entry), Font::small});
  page.write(WidgetKind::heading, room.take_left(124), std::move(outcome));

  room.size.x -= 6;
  Rect top = room.take_top(22, 0);
  page.label(top.take_right(112), {entry.date, Font::small, palette::muted}, ui::Align::right);
  const std::string played = entry.own_hero.empty() ? "" : "  ·  as " + entry.own_hero;
  page.label(top, {capitalised(entry.title) + played, Font::bold});
  for (std::size_t team = 0; team < entry.heroes.size(); ++team) {
    const bool has_teams = !entry.heroes[1].empty();
    const ui::Colour colour = has_teams ? ui::team_text_colour(static_cast<sim::Team>(team)) : palette::muted;
    Rect line = room.take_top(17, 0);
    if (entry.result && !entry.result->differs) {
      const int kills = entry.result->kills[team];
      page.label(line.take_right(60),
                 {fmt::format("{} kill{}", kills, kills == 1 ? "" : "s"), Font::small, colour},
                 ui::Align::right);
    }
    page.label(line, {fmt::format("{}", fmt::join(entry.heroes[team], ", ")), Font::small, colour});
  }
}

}  // namespace

void replays_page(Page& page, State& state, const MenuData& data) {
  const std::vector<storage::ReplayEntry>& list = data.replays;
  page.name = list.empty() ? "no replays" : "replays";
  page.back = state.going_to(PageId::title);
  Rect room = page.panel("Replays", {std::min(760.0F, page.area.size.x - 24), 640});
  room.corner.y -= 10;
  room.size.y += 10;
  page.write(
      WidgetKind::heading, room.take_top(20, 10),
      {{platform::is_page() ? "Kept in this browser" : data.replays_folder, Font::small, palette::muted}});
  page.button(room.take_bottom(46), "Back", page.back);
  if (list.empty()) {
    page.write(WidgetKind::heading, room,
               {{"None yet. Each match that you play is kept here.", Font::large, palette::muted}});
  }
  const auto [first, last] = paged(page, state, room.take_bottom(40), list.size(), replays_per_page);
  for (std::size_t index = first; index < last; ++index)
    add_replay(page, state, room.take_top(66, 5), list[index]);
  page.first_focus = first < last ? "replay " + list[first].path : "Back";
}

}  // namespace forestep::menu
