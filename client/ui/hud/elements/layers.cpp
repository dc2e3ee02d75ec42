#include "client/ui/hud/elements/elements.hpp"
#include "client/ui/hud/messages/warnings.hpp"

namespace forestep::ui {

void draw_fight(const Canvas& canvas, const render::Camera& camera, const MatchState& state,
                const EventFeed& feed) {
  if (state.picture.own.vitals.dead && !state.is_watched())
    canvas.box(canvas.bounds(), {0.3F, 0.28F, 0.3F, 0.3F});
  draw_low_health_warning(canvas, state, feed);
  draw_pings_and_numbers(canvas, camera, state, feed, draw_health_bars(canvas, camera, state, feed));
}

void draw_news(const Canvas& canvas, const MatchState& state, const EventFeed& feed, Rect minimap,
               const KeyLabels& key_labels) {
  draw_map_notes(canvas, state, feed, minimap);
  const float scores_end = draw_team_scores(canvas, state);
  draw_kill_feed(canvas, state, feed, 54);
  feed.announcements.draw(canvas, state.now, scores_end);
  if (outage_in(state.picture) || state.match().winner) return;
  draw_death_recap(canvas, state, feed, key_labels);
  draw_recall_bar(canvas, state);
}

}  // namespace forestep::ui
