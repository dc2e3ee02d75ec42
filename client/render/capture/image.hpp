#pragma once

#include <cstdint>
#include <vector>

namespace forestep::render {

struct Image {
  int width = 0;
  int height = 0;
  std::vector<std::uint8_t> rgb;  ///< three bytes a pixel, top row first
};

/// What has been drawn in the current framebuffer. Call it before the buffers are swapped.
Image read_pixels(int width, int height);

/// The bytes of a PNG file. Throws std::runtime_error if the image is empty or its size is wrong.
std::vector<std::uint8_t> encode_png(const Image& image);

}  // namespace forestep::render
