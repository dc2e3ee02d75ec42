#include "client/ui/menu/saved_bindings.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

namespace forestep::menu {
namespace {

static_assert(platform::Bindings::max_inputs == storage::SavedBinding::max_inputs);

const platform::ActionBinding* binding_named(const platform::Bindings& bindings, std::string_view name) {
  const std::span<const platform::ActionBinding> all = bindings.all();
  const auto found = std::ranges::find(all, name, &platform::ActionBinding::name);
  return found == all.end() ? nullptr : &*found;
}

std::vector<storage::SavedBinding> departures_from_defaults(const platform::Bindings& bindings) {
  const platform::Bindings defaults;
  std::vector<storage::SavedBinding> saved;
  for (const platform::ActionBinding& binding : bindings.all()) {
    if (binding.inputs == defaults.of(binding.action).inputs) continue;
    saved.push_back({std::string(binding.name)});
    for (const platform::Button input : binding.inputs)
      saved.back().inputs.push_back(platform::name_of(input));
  }
  return saved;
}

}  // namespace

std::optional<std::string> fault_in_binding(const storage::SavedBinding& binding) {
  if (binding_named(platform::Bindings(), binding.action) == nullptr)
    return fmt::format("there is no action '{}'", binding.action);
  for (const std::string& name : binding.inputs) {
    if (!platform::input_named(name))
      return fmt::format("'{}' is not a key or a button, like key:Q, mouse:left or pad:a", name);
  }
  return std::nullopt;
}

platform::Bindings bindings_of(const storage::Settings& values) {
  platform::Bindings bindings;
  for (const storage::SavedBinding& saved : values.bindings) {
    std::vector<platform::Button> inputs;
    for (const std::string& name : saved.inputs) {
      if (const std::optional<platform::Button> input = platform::input_named(name)) inputs.push_back(*input);
    }
    if (const platform::ActionBinding* binding = binding_named(bindings, saved.action))
      bindings.assign(binding->action, inputs);
  }
  return bindings;
}

std::vector<Control> controls_of(const storage::Settings& values, platform::PadKind pad) {
  const platform::Bindings bindings = bindings_of(values);
  std::vector<Control> controls;
  for (const platform::ActionBinding& binding : bindings.all()) {
    // In the order of Scope.
    constexpr std::array places{"", "", "Mouse: ", "Yard: ", "Watching: ", ""};
    const char* const place = places[static_cast<std::size_t>(binding.scope)];
    controls.push_back({fmt::format("{}{}", place, binding.description), platform::keyboard_label(binding),
                        platform::pad_label(binding, pad)});
  }
  return controls;
}

void save_bindings(storage::Settings& values, const platform::Bindings& bindings) {
  values.bindings = departures_from_defaults(bindings);
}

}  // namespace forestep::menu
