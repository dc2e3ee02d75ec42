#include "client/ui/hud/messages/announcements.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace forestep::ui {

namespace {

/// Of what a team has done. A watcher takes no side.
Colour colour_of_deed(const MatchState& state, sim::Team by) {
  return state.is_watched() ? team_text_colour(by) : (by == state.team() ? palette::good : palette::bad);
}

audio::Sound sound_of_deed(const MatchState& state, sim::Team by) {
  return state.is_watched() || by == state.team() ? audio::Sound::good_news : audio::Sound::bad_news;
}

/// The core, or a tower that guards it.
bool is_in_base(const view::SeenEvent& structure, const sim::Rules& rules) {
  const std::vector<sim::Site>& sites = rules.battle.sites;
  const auto is_here = [&](std::uint8_t site) { return sites[site].position == structure.event.position; };
  return structure.kind == sim::Kind::core || std::ranges::any_of(sites, [&](const sim::Site& site) {
           return rules.creatures[site.type].kind == sim::Kind::core &&
                  std::ranges::any_of(site.guards, is_here);
         });
}

}  // namespace

void Announcements::follow(const MatchState& state, std::vector<audio::Sound>& sounds) {
  const view::MatchPicture& match = state.match();
  if (!std::exchange(has_begun_, true) && match.clock < std::chrono::seconds{10} && !state.is_watched())
    announce({"Destroy the enemy's core", palette::text});
  if (std::ranges::none_of(match.standings,
                           [](const view::HeroSummary& hero) { return hero.score.kills > 0; }))
    bloodless_at_ = match.clock;
  for (std::string& change : presence_.follow(state.picture, state.names))
    announce({std::move(change), palette::warning});
  for (const view::SeenEvent& seen : state.picture.events) {
    const sim::Event& event = seen.event;
    if (event.kind == sim::EventKind::death)
      seen.kind == sim::Kind::hero ? announce_kill(state, event) : announce_objective(state, seen);
    if (event.kind == sim::EventKind::damage && sim::is_structure(seen.kind)) watch_base(state, seen);
    if (event.kind == sim::EventKind::surrender)
      announce({fmt::format("{} votes to surrender", state.name_of(static_cast<std::size_t>(event.unit))),
                palette::warning});
  }
  watch_large_monster(state);

  if (match.winner) waiting_.clear();
  if (shown_ && state.now - shown_since_ >= (waiting_.empty() ? shown_for : hurried)) shown_.reset();
  if (shown_ || waiting_.empty()) return;
  shown_ = std::move(waiting_.front());
  waiting_.pop_front();
  shown_since_ = state.now;
  if (shown_->sound) sounds.push_back(*shown_->sound);
}

void Announcements::announce_kill(const MatchState& state, const sim::Event& death) {
  constexpr std::array multi_kills{"Double kill", "Triple kill", "Quadruple kill", "Quintuple kill"};
  // The standings are a little ahead of the events, which wait for the picture.
  constexpr Ticks event_delay = std::chrono::seconds{2};
  const std::optional<std::size_t> killer = killer_in(death);
  if (!killer) return;
  const view::MatchPicture& match = state.match();
  Streak& streak = streaks_[*killer];
  streak = {match.clock - streak.last <= multi_kill_gap ? streak.kills + 1 : 1, match.clock};

  const bool is_players = death.by == state.hero().id && !state.is_watched();
  const Colour colour = is_players ? palette::gold : colour_of_deed(state, match.standings[*killer].team);
  const std::string deed =
      fmt::format("{} slain {}", is_players ? "You have" : state.name_of(*killer) + " has",
                  death.unit == state.hero().id && !state.is_watched()
                      ? "you"
                      : state.name_of(static_cast<std::size_t>(death.unit)));
  if (const std::optional<Ticks> bloodless = std::exchange(bloodless_at_, {});
      bloodless && match.clock - *bloodless <= event_delay) {
    announce({"First blood", colour, audio::Sound::first_blood, deed});
  } else if (streak.kills > 1) {
    announce({multi_kills[std::min<std::size_t>(streak.kills - 2, multi_kills.size() - 1)], colour,
              audio::Sound::multi_kill, deed});
  } else if (is_players) {
    announce({deed, colour, audio::Sound::kill, "", Weight::minor});
  }
}

void Announcements::announce_objective(const MatchState& state, const view::SeenEvent& death) {
  const sim::UnitRules& victim = state.rules.creatures[death.type];
  const std::optional<std::size_t> killer = killer_in(death.event);
  if (death.kind == sim::Kind::tower) {
    const sim::Team by = sim::opponent_of(death.team);
    announce({state.is_watched() ? fmt::format("{} has lost a tower", team_name(death.team))
                                 : (by == state.team() ? "Enemy tower destroyed" : "Your tower has fallen"),
              colour_of_deed(state, by), sound_of_deed(state, by)});
  } else if (victim.empowers > Ticks{0} && killer) {
    const sim::Team by = state.match().standings[*killer].team;
    announce(
        {fmt::format("{} has slain the {}", state.side(by, "Your team", "The enemy"), victim.name),
         colour_of_deed(state, by), sound_of_deed(state, by),
         fmt::format("Its heroes deal more damage for {} s", victim.empowers / std::chrono::seconds{1})});
  }
}

void Announcements::watch_base(const MatchState& state, const view::SeenEvent& damage) {
  const bool is_core = damage.kind == sim::Kind::core;
  Ticks& alarmed_at = alarmed_at_[is_core ? 1 : 0];
  if (state.is_watched() || damage.team != state.team() || state.match().clock - alarmed_at < alarm_gap ||
      !is_in_base(damage, state.rules))
    return;
  alarmed_at = alarmed_at_[0] = state.match().clock;
  announce({is_core ? "Your core is under attack" : "Your base is under attack", palette::bad,
            audio::Sound::alarm, "", Weight::urgent});
}

void Announcements::watch_large_monster(const MatchState& state) {
  constexpr float notice_s = 20;
  const std::vector<view::CampTimer>& camps = state.match().camps;
  const auto timer = std::ranges::find_if(camps, &view::CampTimer::is_large);
  const std::optional<view::CampTimer> before =
      std::exchange(large_camp_, timer != camps.end() ? std::optional(*timer) : std::nullopt);
  if (!before) return;
  const std::string& name = state.rules.creatures[state.rules.battle.camps[before->camp].types.front()].name;
  if (!large_camp_ || large_camp_->camp != before->camp) {
    if (before->left_s < 2)
      announce({fmt::format("The {} has appeared", name), palette::gold, audio::Sound::roar});
  } else if (before->left_s > notice_s && large_camp_->left_s <= notice_s) {
    announce(
        {fmt::format("The {} appears soon", name), palette::gold, audio::Sound::ping, "", Weight::minor});
  }
}

void Announcements::announce(Announcement announcement) {
  const auto place = announcement.weight == Weight::urgent ? waiting_.begin() : waiting_.end();
  waiting_.insert(place, std::move(announcement));
  // Of those that matter least, the oldest is the stalest.
  if (waiting_.size() > max_waiting)
    waiting_.erase(std::ranges::min_element(waiting_, {}, &Announcement::weight));
}

void Announcements::draw(const Canvas& canvas, Time now, float top) const {
  if (!shown_) return;
  const Duration age = now - shown_since_;
  const float opacity =
      std::clamp(presentation::in_seconds(std::min(age, shown_for - age)) / 0.2F, 0.0F, 1.0F);
  const glm::vec2 at{canvas.size().x / 2, canvas.is_wide() ? top + 24 : 234};
  const std::string words = canvas.fitted(shown_->text, Font::title, canvas.size().x - 20);
  const glm::vec2 half{canvas.measure(words, Font::title).x / 2 + 110, shown_->detail.empty() ? 38 : 56};
  const float shade = 0.85F * opacity;
  canvas.shaded_box({at - glm::vec2(half.x, 19), half}, palette::dark, {0, shade, shade, 0});
  canvas.shaded_box({at - glm::vec2(0, 19), half}, palette::dark, {shade, 0, 0, shade});
  canvas.outlined_text(at, words, faded(shown_->colour, opacity), Font::title);
  canvas.text(at + glm::vec2(0, 24), shown_->detail, faded(palette::text, opacity), Font::regular,
              Align::centre);
}

}  // namespace forestep::ui
