#include "client/render/capture/image.hpp"

#include <epoxy/gl.h>
#include <stb_image_write.h>

#include <algorithm>
#include <cstddef>
#include <stdexcept>

namespace forestep::render {

Image read_pixels(int width, int height) {
  if (width <= 0 || height <= 0) return {};
  const std::ptrdiff_t row_bytes = std::ptrdiff_t{3} * width;
  Image image{width, height, std::vector<std::uint8_t>(row_bytes * height)};
  glPixelStorei(GL_PACK_ALIGNMENT, 1);
  glReadPixels(0, 0, width, height, GL_RGB, GL_UNSIGNED_BYTE, image.rgb.data());
  // OpenGL gives the bottom row first.
  const auto row = [&](int index) { return image.rgb.begin() + index * row_bytes; };
  for (int top = 0; top < height / 2; ++top) std::swap_ranges(row(top), row(top + 1), row(height - 1 - top));
  return image;
}

std::vector<std::uint8_t> encode_png(const Image& image) {
  std::vector<std::uint8_t> png;
  const auto append = [](void* context, void* data, int size) {
    auto& out = *static_cast<std::vector<std::uint8_t>*>(context);
    const auto* bytes = static_cast<const std::uint8_t*>(data);
    out.insert(out.end(), bytes, bytes + size);
  };
  const bool whole =
      image.width > 0 && image.height > 0 && image.rgb.size() == std::size_t{3} * image.width * image.height;
  if (!whole ||
      stbi_write_png_to_func(append, &png, image.width, image.height, 3, image.rgb.data(), 0) == 0) {
    throw std::runtime_error("cannot encode the picture as a PNG");
  }
  return png;
}

}  // namespace forestep::render
