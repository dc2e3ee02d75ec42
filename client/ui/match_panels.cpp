#include "client/ui/match_panels.hpp"

#include <algorithm>

#include "client/ui/scoreboard.hpp"
#include "client/ui/wording.hpp"

namespace forestep::ui {
namespace {

/// Returns the place for its button.
Rect draw_match_controls(const Pen& pen, const platform::Bindings& bindings) {
  std::vector<std::array<std::string, 3>> rows{{"", "Keyboard and mouse", "Gamepad"},
                                               {"Move", move_keys_label(bindings), "Left stick"},
                                               {"Aim a held skill", "Pointer", "Right stick"}};
  for (const platform::Binding& binding : bindings.all()) {
    const bool is_listed = binding.scope == platform::Scope::match ||
                           binding.command == platform::Command::cycle_overlays ||
                           binding.command == platform::Command::help;
    if (is_listed)
      rows.push_back({std::string(binding.description), keyboard_label(binding), pad_label(binding)});
  }
  const Rect panel = pen.centred({580, 24 * rows.size() + 104});
  pen.panel("controls", panel);
  pen.text(panel.corner + glm::vec2(290, 26), "Controls", palette::text, Font::title, Align::centre);
  for (std::size_t row = 0; row < rows.size(); ++row) {
    const glm::vec2 at = panel.corner + glm::vec2(20, 58 + 24 * row);
    const ImVec4 colour = row == 0 ? palette::muted : palette::accent;
    if (row % 2 == 1) pen.box({at - glm::vec2(8, 12), {556, 24}}, ink::faded(ink::tile, 0.6F), 4);
    pen.text(at, rows[row][0], palette::text);
    pen.text(at + glm::vec2(220, 0), pen.fitted(rows[row][1], Font::small, 190), colour);
    pen.text(at + glm::vec2(420, 0), pen.fitted(rows[row][2], Font::small, 125), colour);
  }
  return {{panel.centre().x - 90, panel.end().y - 50}, {180, 38}};
}

}  // namespace

void MatchPanels::open(const MatchState& state, Page page) {
  page_ = page;
  opened_at_ = state.now;
  focus_ = 0;
  if (page == Page::shop) shop_.open(state);
}

std::vector<MatchPanels::Entry> MatchPanels::entries(const MatchState& state) const {
  const Ticks surrender_from = state.rules.battle.surrender_from;
  const bool may_surrender = state.match().clock >= surrender_from;
  switch (page_) {
    case Page::pause:
      return {{"Resume"},
              {"Controls", Page::controls},
              {"Settings", Page::none, Choice::settings},
              {may_surrender ? "Surrender" : "Surrender from " + clock_text(surrender_from),
               Page::confirm_surrender,
               {},
               {},
               may_surrender},
              {"Leave the match", Page::confirm_leave}};
    case Page::controls: return {{"Back", Page::pause}};
    case Page::confirm_leave: return {{"Stay"}, {"Leave", Page::none, Choice::leave}};
    case Page::confirm_surrender:
      return {{"Fight on"}, {"Vote to surrender", Page::none, {}, protocol::Verb::surrender}};
    case Page::phrases:
      return {{"Group up!"},      {"Fall back!"},   {"Push the lane!"}, {"Defend the base!"},
              {"Enemy missing!"}, {"Well played!"}, {"Thanks!"},        {"Sorry!"}};
    case Page::result:
      return {{"Rematch", Page::result, Choice::rematch}, {"Leave", Page::result, Choice::leave}};
    default: return {};
  }
}

void MatchPanels::step(const MatchState& state, platform::Step step, Outbox& outbox) {
  using platform::Step;
  // A button that was meant for the hero must not close the result unread.
  constexpr Duration reading_time = std::chrono::seconds{1};
  if (page_ == Page::none ||
      (page_ == Page::result && (step == Step::back || state.now - opened_at_ < reading_time)))
    return;
  outbox.sounds.push_back(audio::Sound::click);
  if (step == Step::back) return open(state, page_ == Page::controls ? Page::pause : Page::none);
  if (page_ == Page::shop) {
    if (const std::optional<protocol::Order> order = shop_.step(state, step)) outbox.orders.push_back(*order);
    return;
  }
  const std::vector<Entry> list = entries(state);
  if (step == Step::accept) return choose(state, list[focus_], outbox);
  if (page_ != Page::result && (step == Step::left || step == Step::right)) return;
  focus_ = stepped_focus(focus_, step, list.size());
}

void MatchPanels::choose(const MatchState& state, const Entry& entry, Outbox& outbox) {
  if (!entry.is_enabled) return;
  if (page_ == Page::phrases) outbox.remarks.push_back({entry.words, true});
  if (entry.verb) outbox.orders.push_back({*entry.verb});
  if (entry.choice) outbox.choice = entry.choice;
  if (entry.leads_to != page_) open(state, entry.leads_to);
}

ButtonRun MatchPanels::draw_frame(const Pen& pen, const MatchState& state, const Glyphs& glyphs,
                                  std::size_t count) const {
  if (page_ == Page::result) return side_by_side(draw_result(pen, state), count);
  if (page_ == Page::controls) return {draw_match_controls(pen, glyphs.bindings)};
  const auto [title, note] = [&]() -> std::pair<const char*, const char*> {
    if (page_ == Page::confirm_leave) return {"Leave the match?", "You can come back while others play on"};
    if (page_ == Page::confirm_surrender)
      return {"Surrender?", "More than half of the team's players must agree"};
    return page_ == Page::phrases ? std::pair("Quick chat", "To your team")
                                  : std::pair("Menu", "The match goes on");
  }();
  return draw_list_frame(pen, title, note, count);
}

void MatchPanels::draw(const Pen& pen, const MatchState& state, const Glyphs& glyphs, Outbox& outbox) {
  if (page_ == Page::none) return;
  if (page_ == Page::shop) {
    if (const std::optional<platform::Step> clicked = shop_.draw(pen, state, glyphs.uses_pad))
      step(state, *clicked, outbox);
    return;
  }
  if (page_ != Page::phrases) pen.box({{0, 0}, pen.size()}, ink::faded(ink::dark, 0.45F));
  std::vector<ButtonFace> faces;
  for (const Entry& entry : entries(state)) faces.push_back({entry.words, entry.is_enabled});
  if (draw_buttons(pen, draw_frame(pen, state, glyphs, faces.size()), faces, focus_))
    step(state, platform::Step::accept, outbox);
}

}  // namespace forestep::ui
