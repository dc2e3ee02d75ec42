#pragma once

// A page of the side bar. To add one: write a Panel in a file of its own, and give it a row in panels.cpp.

#include <algorithm>
#include <memory>
#include <span>

#include "client/debug/history.hpp"
#include "client/input/intent.hpp"
#include "client/platform/bindings.hpp"
#include "client/platform/gui.hpp"
#include "client/render/camera.hpp"
#include "client/ui/controls_help.hpp"
#include "client/view/choices.hpp"

namespace forestep::debug {

/// A match at one moment. What it points to must last until the picture has been drawn.
struct Stage {
  const view::Picture* picture = nullptr;
  const History* history = nullptr;  ///< holds the picture; trails and graphs end at it
  const sim::Rules* rules = nullptr;
  std::span<const std::string> names;       ///< by seat
  std::string caption;                      ///< tells the player that this is not the live match
  const net::LinkSettings* link = nullptr;  ///< if it is not the live match's
};

/// What a panel asks of the live match.
struct Requests {
  bool reset_meters = false;
  bool inject_desync = false;
};

/// What panels have to work with, for one picture.
struct Context {
  const platform::Gui& gui;
  const Stage live;
  Stage shown;                  ///< `live`, unless a panel's `update` puts something else here
  view::Choices& choices;       ///< of the live match; changes count from the next picture
  const input::Intent& intent;  ///< that the live picture was given
  std::span<const platform::Command> commands;  ///< keys and buttons pressed for this picture
  ui::Glyphs glyphs;
  /// Of the 3D view, which begins at the window's corner; for `draw`.
  const render::Camera* camera = nullptr;

  bool has_witnesses = false;  ///< other players' hashes, against which a desync would show

  // For a panel to ask for:
  Requests requests;
  bool holds_hero = false;  ///< the controls leave the live hero alone, and the quit key is the panel's
  std::string toast;
  std::string_view open_panel;  ///< by its name; also opens the side bar

  [[nodiscard]] bool pressed(platform::Command command) const {
    return std::ranges::find(commands, command) != commands.end();
  }
};

/// The three calls come in this order.
class Panel {
 public:
  virtual ~Panel() = default;

  /// In every picture that is drawn, even with the overlays off. It may not call ImGui.
  virtual void update(Context& /*context*/, bool /*is_open*/) {}

  /// Likewise. Adds marks, strokes, labels and ghosts to the scene of `context.shown`.
  virtual void decorate(const Context& /*context*/, scene::Scene& /*scene*/, bool /*is_open*/) {}

  /// While it is the open page: ImGui calls, in a column that scrolls and may be only 260 points wide.
  virtual void draw(Context& context) = 0;
};

struct PanelEntry {
  const char* name;
  std::unique_ptr<Panel> panel;
};

/// In the order of their tabs.
std::vector<PanelEntry> make_panels();

}  // namespace forestep::debug
