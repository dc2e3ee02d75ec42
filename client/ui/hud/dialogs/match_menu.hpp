#pragma once

#include "client/audio/sound.hpp"
#include "client/ui/hud/dialogs/shop.hpp"
#include "client/ui/hud/key_labels.hpp"
#include "client/ui/page.hpp"
#include "shared/protocol/lobby.hpp"

namespace forestep::ui {

/// What the player asks of the application from within a match.
enum class MenuChoice { settings, leave, rematch };

/// What the HUD has for others to send, play or act on.
struct HudRequests {
  std::vector<protocol::Order> orders;
  std::vector<protocol::Remark> remarks;
  std::vector<audio::Sound> sounds;
  std::optional<MenuChoice> choice;
};

/// The dialogs that take the controls while they are open, one at a time. The match goes on behind them.
class MatchMenu {
 public:
  enum class Dialog { none, shop, pause, controls, confirm_leave, confirm_surrender, quick_chat, result };

  void open(const MatchState& state, Dialog dialog);
  void press(const MatchState& state, platform::MenuKey key, HudRequests& requests);
  void draw(const Canvas& canvas, const MatchState& state, const KeyLabels& key_labels,
            HudRequests& requests);

  [[nodiscard]] Dialog dialog() const { return dialog_; }

 private:
  [[nodiscard]] Page build_page(Rect screen, const MatchState& state, HudRequests& requests);
  [[nodiscard]] bool takes_input(Time now) const;

  Dialog dialog_ = Dialog::none;
  Time opened_at_{0};
  std::string focus_;
  Rect controls_room_;  ///< for the list, on the page that was built last
  Shop shop_;
};

}  // namespace forestep::ui
