#pragma once

#include "shared/content/bundle.hpp"
#include "tools/lab/common/standard_walk.hpp"

namespace forestep::test {

using lab::standard_walk;

/// Of a map in `assets`, with its hero.
const content::Bundle& bundle_of(const std::string& map);
const sim::Rules& rules_of(const std::string& map);

/// The files that releases wrote or came with. They are never changed.
std::filesystem::path released_folder();

/// From the text of a script file.
input::Script script_of(std::string_view text);

}  // namespace forestep::test
