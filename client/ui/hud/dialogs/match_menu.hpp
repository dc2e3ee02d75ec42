#pragma once

#include <set>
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
  std::vector<std::string> mutes;  ///< or unmutes, by name
  bool types = false;              ///< a line of chat
};

/// How the player came to this match.
struct MatchSetup {
  bool is_practice = false;
  bool is_lesson = false;  ///< until it ends or is skipped
  bool is_host = false;
};

/// What leaving would do, in a line.
std::string_view leaving_text(const MatchState& state, const MatchSetup& setup);

/// The dialogs, one at a time. All but the shop take the controls, and only a practice waits for them.
class MatchMenu {
 public:
  enum class Dialog {
    none,
    shop,
    pause,
    paused,
    controls,
    confirm_leave,
    confirm_surrender,
    quick_chat,
    mute,
    result
  };

  void open(const MatchState& state, Dialog dialog);
  void press(const MatchState& state, platform::MenuKey key, HudRequests& requests);
  void draw(const Canvas& canvas, const MatchState& state, const KeyLabels& key_labels,
            HudRequests& requests);

  [[nodiscard]] Dialog dialog() const { return dialog_; }
  [[nodiscard]] bool holds_time() const;
  [[nodiscard]] const Shop& shop() const { return shop_; }
  /// The result, or a dialog that has been opened from it.
  [[nodiscard]] bool is_past_the_end() const { return home_ == Dialog::result; }

  MatchSetup setup;
  std::set<std::string> muted;

 private:
  [[nodiscard]] Page build_page(Rect screen, const MatchState& state, HudRequests& requests);
  [[nodiscard]] bool takes_input(Time now) const;

  Dialog dialog_ = Dialog::none;
  Dialog home_ = Dialog::none;  ///< that the others close to
  Time ended_at_{0};
  std::string focus_;
  Rect controls_room_;  ///< for the list, on the page that was built last
  Shop shop_;
};

}  // namespace forestep::ui
