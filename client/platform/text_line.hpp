#pragma once

#include <SDL.h>

#include <glm/vec2.hpp>
#include <string>
#include <string_view>

namespace forestep::platform {

/// One line that is being typed, with the caret at its end.
struct TextLine {
  std::string text;
  std::size_t max_bytes = 0;
  bool is_secret = false;       ///< then it cannot be copied
  std::string unfinished;       ///< what an input method is still composing; it shows after the text
  bool is_selected = false;     ///< all of it, by Ctrl+A
  bool is_in_shortcut = false;  ///< on a layout without Latin letters, X11 types its letter too

  /// Typing, Backspace, an input method, and Ctrl+A, C, X and V. False if the event is not for the line.
  bool handle(const SDL_Event& event);

  /// Takes as many whole, printable characters as fit.
  void type(std::string_view letters);
  void erase();

 private:
  bool handle_key(SDL_Keysym key);
};

/// Brings an input method's unfinished text up to date with an event of any kind.
void follow_composition(std::string& unfinished, const SDL_Event& event);

/// The key's letter for a shortcut. A layout without Latin letters has them where a US keyboard does.
SDL_Keycode shortcut_key(SDL_Keysym key);

/// Where the text field is, in the window's points, so that the candidates of an input method open at it.
void place_input_method(glm::vec2 corner, glm::vec2 size);

}  // namespace forestep::platform
