#pragma once

// A page of the side bar. To add one: write a Panel in a file of its own, and give it a row in panels.cpp.

#include <algorithm>
#include <functional>
#include <memory>
#include <span>

#include "client/match/game.hpp"
#include "client/platform/bindings.hpp"
#include "client/platform/gui.hpp"
#include "client/render/camera.hpp"
#include "client/ui/debug/history.hpp"
#include "client/ui/hud/key_labels.hpp"

namespace forestep::debug {

/// A match at one moment. What it points to must last until the picture has been drawn.
struct ShownMatch {
  const view::Picture* picture = nullptr;
  const History* history = nullptr;  ///< holds the picture; trails and graphs end at it
  const sim::Rules* rules = nullptr;
  std::span<const std::string> names;       ///< by seat
  std::string caption;                      ///< tells the player that this is not the live match
  const net::LinkSettings* link = nullptr;  ///< if it is not the live match's
};

/// What a panel asks of the live match.
struct PanelRequests {
  bool reset_meters = false;
  bool inject_desync = false;
};

/// What panels have to work with, for one picture.
struct PanelContext {
  const platform::Gui& gui;
  const ShownMatch live;
  ShownMatch shown;                           ///< `live`, unless a panel's `update` puts something else here
  view::Choices& choices;                     ///< of the live match; changes count from the next picture
  const input::Intent& intent;                ///< that the live picture was given
  std::span<const platform::Action> actions;  ///< keys and buttons pressed for this picture
  ui::KeyLabels key_labels;
  /// Of the 3D view, which begins at the window's corner; for `draw`.
  const render::Camera* camera = nullptr;

  bool has_other_players = false;  ///< against whose hashes a desync would show

  /// The link that the live match has been on, as a link file. Empty if there is nothing to tell.
  std::function<std::string()> link_as_text;

  // For a panel to ask for:
  PanelRequests requests;
  bool holds_hero = false;  ///< the controls leave the live hero alone, and the quit key is the panel's
  std::string toast;
  std::string_view open_panel;  ///< by its name; also opens the side bar

  [[nodiscard]] bool pressed(platform::Action action) const {
    return std::ranges::find(actions, action) != actions.end();
  }
};

/// The three calls come in this order.
class Panel {
 public:
  virtual ~Panel() = default;

  /// In every picture that is drawn, even with the overlays off. It may not call ImGui.
  virtual void update(PanelContext& /*context*/, bool /*is_open*/) {}

  /// Likewise. Adds marks, strokes, labels and ghosts to the scene of `context.shown`.
  virtual void decorate(const PanelContext& /*context*/, scene::Scene& /*scene*/, bool /*is_open*/) {}

  /// While it is the open page: ImGui calls, in a column that scrolls and may be only 260 points wide.
  virtual void draw(PanelContext& context) = 0;
};

struct PanelEntry {
  const char* name;
  std::unique_ptr<Panel> panel;
};

/// In the order of their tabs.
std::vector<PanelEntry> make_panels();

}  // namespace forestep::debug
