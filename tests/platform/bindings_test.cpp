#include "client/platform/bindings.hpp"

#include <gmock/gmock.h>

#include <algorithm>
#include <set>

namespace forestep::platform {
namespace {

TEST(Bindings, GiveNoKeyOrButtonTwoMeaningsAndEveryToolAKey) {
  for (const Scope scope : {Scope::study, Scope::match, Scope::watch}) {
    const Bindings bindings = Bindings().in_effect(scope);
    std::set<std::string> names;
    for (const ActionBinding& binding : bindings.all()) {
      EXPECT_EQ(&bindings.of(binding.action), &binding);
      if (binding.scope == (scope == Scope::watch ? scope : Scope::tool)) {
        EXPECT_FALSE(std::ranges::all_of(binding.inputs, &Button::is_on_pad)) << binding.name;
      }
      for (const Button input : binding.inputs) {
        EXPECT_TRUE(names.insert(name_of(input)).second) << name_of(input);
        EXPECT_EQ(input_named(name_of(input)), input);
      }
    }
  }
}

TEST(Bindings, TakeAKeyOnlyFromTheCommandThatItWouldClashWith) {
  const Button q{Button::Device::key, SDL_SCANCODE_Q};
  Bindings bindings;
  bindings.rebind(Action::recall, q);
  EXPECT_EQ(bindings.in_effect(Scope::match).find(q)->action, Action::recall);
  EXPECT_EQ(bindings.in_effect(Scope::study).find(q)->action, Action::cast_1);
  EXPECT_EQ(pad_label(bindings.of(Action::recall)), "D-pad ↓");
}

TEST(Bindings, KnowNoInputByAMisspeltName) {
  for (const char* name : {"", "key:", "key:Nothing", "mouse:9", "pad:leftx", "Q"})
    EXPECT_FALSE(input_named(name)) << name;
}

TEST(DefaultBindings, AreDescribedInWordsAndNotInNamesFromTheCode) {
  const Bindings bindings;
  for (const ActionBinding& binding : bindings.all()) {
    const auto is_code = [](char letter) { return letter == '_' || (letter >= 'A' && letter <= 'Z'); };
    EXPECT_TRUE(std::ranges::none_of(binding.description.substr(1), is_code)) << binding.description;
  }
}

TEST(Bindings, ThatWereSavedWinOverTheDefaultsOfNewerActions) {
  const Button f{Button::Device::key, SDL_SCANCODE_F};
  const Button g{Button::Device::key, SDL_SCANCODE_G};
  const Button x{Button::Device::pad_button, SDL_CONTROLLER_BUTTON_X};
  Bindings bindings;
  bindings.assign(Action::recall, std::array{f, x});
  bindings.assign(Action::help, std::array{g});
  for (const bool by_mouse : {false, true}) {
    const Bindings in_a_match = bindings.in_effect({Scope::match, by_mouse, false});
    EXPECT_EQ(in_a_match.find(f)->action, Action::recall);
    EXPECT_EQ(in_a_match.find(x)->action, Action::recall);
    EXPECT_EQ(in_a_match.find(g)->action, Action::help);
    EXPECT_FALSE(in_a_match.of(Action::item).inputs.empty());
  }
}

TEST(Bindings, SwapWithEveryRival) {
  const Button q{Button::Device::key, SDL_SCANCODE_Q};
  const Button w{Button::Device::key, SDL_SCANCODE_W};
  Bindings bindings;
  bindings.swap(Action::move_up, q);
  for (const Action rival : {Action::skill_1, Action::cast_1, Action::previous_hero})
    EXPECT_THAT(bindings.of(rival).inputs, testing::Contains(w));
}

TEST(Labels, OfKeysAreLatinOnALayoutOfAnotherScript) {
  EXPECT_EQ(key_label(SDL_SCANCODE_W, U'ц'), "W");
  EXPECT_EQ(key_label(SDL_SCANCODE_W, SDLK_UNKNOWN), "W");
  EXPECT_EQ(key_label(SDL_SCANCODE_W, SDLK_z), "Z");
  EXPECT_EQ(key_label(SDL_SCANCODE_TAB, SDLK_TAB), "Tab");
}

TEST(Labels, OfButtonsAreThoseOfThePad) {
  const Bindings bindings;
  const auto label = [&](Action action, SDL_GameControllerType type) {
    return glyph_of(bindings.of(action), true, pad_kind_of(type));
  };
  EXPECT_EQ(label(Action::attack, SDL_CONTROLLER_TYPE_XBOXONE), "RT");
  EXPECT_EQ(label(Action::attack, SDL_CONTROLLER_TYPE_PS5), "R2");
  EXPECT_EQ(label(Action::spell, SDL_CONTROLLER_TYPE_PS4), "□");
  EXPECT_EQ(label(Action::attack, SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO), "ZR");
}

}  // namespace
}  // namespace forestep::platform
