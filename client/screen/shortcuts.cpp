#include "client/screen/shortcuts.hpp"

namespace forestep::screen {
namespace {

template <class Choice>
Choice stepped(Choice choice, std::size_t steps, std::size_t count) {
  return static_cast<Choice>((static_cast<std::size_t>(choice) + steps) % count);
}

/// From no simulation through the standard profiles, ever worse, and back to none.
net::LinkSettings next_link(const net::LinkSettings& link) {
  net::LinkSettings previous;
  for (const net::LinkProfile& profile : net::link_profiles().first(net::standard_profile_count)) {
    if (link == previous) return profile.settings();
    previous = profile.settings();
  }
  return {};
}

}  // namespace

void apply_shortcut(platform::Action command, view::Choices& choices) {
  using platform::Action;
  constexpr std::size_t modes = tuning::mode_names.size();
  switch (command) {
    case Action::next_prediction: choices.mode = stepped(choices.mode, 1, modes); break;
    case Action::previous_prediction: choices.mode = stepped(choices.mode, modes - 1, modes); break;
    case Action::cycle_remote:
      choices.strategy = stepped(choices.strategy, 1, tuning::strategy_names.size());
      break;
    case Action::cycle_link: choices.tuning.link = next_link(choices.tuning.link); break;
    default: break;
  }
}

}  // namespace forestep::screen
