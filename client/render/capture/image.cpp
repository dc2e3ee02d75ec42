#include "client/render/capture/image.hpp"

#include <stb_image_write.h>
#include <opengl.hpp>

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>
#include <stdexcept>

namespace forestep::render {

Image read_pixels(int width, int height) {
  if (width <= 0 || height <= 0) return {};
  // WebGL is sure to give only RGBA, and every OpenGL gives the bottom row first.
  const auto columns = static_cast<std::size_t>(width);
  std::vector<std::array<std::uint8_t, 4>> pixels(columns * height);
  glReadPixels(0, 0, width, height, GL_RGBA, GL_UNSIGNED_BYTE, pixels.data());
  Image image{width, height};
  image.rgb.reserve(3 * pixels.size());
  for (int row = height - 1; row >= 0; --row) {
    for (const auto& pixel : std::span(pixels).subspan(row * columns, columns))
      image.rgb.insert(image.rgb.end(), pixel.begin(), pixel.begin() + 3);
  }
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
