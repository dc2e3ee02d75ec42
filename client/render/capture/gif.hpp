#pragma once

#include <span>
#include <string>

#include "client/render/capture/image.hpp"

namespace forestep::render {

/// The bytes of a GIF file that loops. It stores only what changes, so a still camera keeps it small. Throws
/// std::runtime_error unless the images are all of one size, and not empty.
std::string encode_gif(std::span<const Image> images, int hundredths_each);

}  // namespace forestep::render
