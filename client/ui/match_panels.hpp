#pragma once

#include "client/audio/sound.hpp"
#include "client/ui/controls_help.hpp"
#include "client/ui/list_panel.hpp"
#include "client/ui/shop.hpp"
#include "shared/protocol/lobby.hpp"

namespace forestep::ui {

/// What the player asks of the application from within a match.
enum class Choice { settings, leave, rematch };

/// What the HUD has for others to send, play or act on.
struct Outbox {
  std::vector<protocol::Order> orders;
  std::vector<protocol::Remark> remarks;
  std::vector<audio::Sound> sounds;
  std::optional<Choice> choice;
};

/// The panels that take the controls while they are open, one at a time. The match goes on behind them.
class MatchPanels {
 public:
  enum class Page { none, shop, pause, controls, confirm_leave, confirm_surrender, phrases, result };

  void open(const MatchState& state, Page page);
  void step(const MatchState& state, platform::Step step, Outbox& outbox);
  void draw(const Pen& pen, const MatchState& state, const Glyphs& glyphs, Outbox& outbox);

  [[nodiscard]] Page page() const { return page_; }

 private:
  struct Entry {
    std::string words;
    Page leads_to = Page::none;
    std::optional<Choice> choice;
    std::optional<protocol::Verb> verb;
    bool is_enabled = true;
  };

  [[nodiscard]] std::vector<Entry> entries(const MatchState& state) const;
  void choose(const MatchState& state, const Entry& entry, Outbox& outbox);
  [[nodiscard]] ButtonRun draw_frame(const Pen& pen, const MatchState& state, const Glyphs& glyphs,
                                     std::size_t count) const;

  Page page_ = Page::none;
  Time opened_at_{0};
  int focus_ = 0;
  Shop shop_;
};

}  // namespace forestep::ui
