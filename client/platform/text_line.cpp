#include "client/platform/text_line.hpp"

#include <memory>
#include <utility>

#include "shared/core/text.hpp"

namespace forestep::platform {
namespace {

int characters_in(std::string_view text) {
  int count = 0;
  for (; !text.empty(); text.remove_prefix(first_character(text).size())) ++count;
  return count;
}

/// Windows reports AltGr, which types letters, as Ctrl and Alt.
bool is_shortcut(SDL_Keysym key) {
  return (key.mod & (KMOD_CTRL | KMOD_GUI)) != 0 && (key.mod & KMOD_ALT) == 0;
}

}  // namespace

bool TextLine::handle(const SDL_Event& event) {
  follow_composition(unfinished, event);
  if (event.type == SDL_KEYDOWN || event.type == SDL_KEYUP)
    is_in_shortcut = event.type == SDL_KEYDOWN && is_shortcut(event.key.keysym) && unfinished.empty();
  if (event.type == SDL_TEXTINPUT && !is_in_shortcut) type(event.text.text);
  // While it composes, Enter, Esc and the arrows are the input method's.
  if (event.type == SDL_KEYDOWN) return !unfinished.empty() || handle_key(event.key.keysym);
  return event.type == SDL_TEXTINPUT || event.type == SDL_TEXTEDITING;
}

bool TextLine::handle_key(SDL_Keysym key) {
  if (key.scancode == SDL_SCANCODE_BACKSPACE || (is_selected && key.scancode == SDL_SCANCODE_DELETE)) {
    erase();
    return true;
  }
  if (!is_shortcut(key)) return false;
  const SDL_Keycode letter = shortcut_key(key);
  if (letter == SDLK_a) {
    is_selected = !text.empty();
  } else if (letter == SDLK_v) {
    const std::unique_ptr<char, decltype(&SDL_free)> pasted(SDL_GetClipboardText(), SDL_free);
    if (pasted) type(pasted.get());
  } else if (letter != SDLK_c && letter != SDLK_x) {
    return false;
  } else if (!is_secret && !text.empty()) {
    SDL_SetClipboardText(text.c_str());
    if (letter == SDLK_x) text.clear();
  }
  return true;
}

void TextLine::type(std::string_view letters) {
  if (!letters.empty() && std::exchange(is_selected, false)) text.clear();
  while (!letters.empty()) {
    const std::string_view character = first_character(letters);
    if (text.size() + character.size() > max_bytes) return;
    if (is_printable(character)) text += character;
    letters.remove_prefix(character.size());
  }
}

void TextLine::erase() {
  std::exchange(is_selected, false) ? text.clear() : erase_last_character(text);
}

void follow_composition(std::string& unfinished, const SDL_Event& event) {
  constexpr std::size_t max_unfinished_bytes = 400;
  constexpr std::size_t fullest_piece_bytes = SDL_TEXTEDITINGEVENT_TEXT_SIZE - 4;
  const bool loses_focus = event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_FOCUS_LOST;
  if (event.type == SDL_TEXTINPUT || loses_focus) unfinished.clear();
  if (event.type != SDL_TEXTEDITING) return;
  // IBus and Fcitx send a long text in pieces, each of which says where it starts.
  const std::string_view piece = event.edit.text;
  const bool continues = unfinished.size() >= fullest_piece_bytes &&
                         event.edit.start == characters_in(unfinished) &&
                         event.edit.length == characters_in(piece);
  if (!continues) unfinished.clear();
  if (is_printable(piece) && unfinished.size() < max_unfinished_bytes) unfinished += piece;
}

SDL_Keycode shortcut_key(SDL_Keysym key) {
  const bool is_ascii = key.sym > 0 && key.sym < 0x80;
  if (is_ascii || key.scancode < SDL_SCANCODE_A || key.scancode > SDL_SCANCODE_Z) return key.sym;
  return 'a' + (key.scancode - SDL_SCANCODE_A);
}

void place_input_method(glm::vec2 corner, glm::vec2 size) {
  // Each call is a message to the input method.
  static SDL_Rect placed{};
  const glm::ivec2 at = corner;
  const glm::ivec2 extent = size;
  const SDL_Rect field{at.x, at.y, extent.x, extent.y};
  if (SDL_RectEquals(&field, &placed) == SDL_TRUE) return;
  placed = field;
  SDL_SetTextInputRect(&placed);
}

}  // namespace forestep::platform
