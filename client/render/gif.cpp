#include "client/render/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <unordered_map>

namespace forestep::render {
namespace {

/// The palette's last entry is see-through.
constexpr int unchanged_pixel = 255;

void check_gif(bool succeeded) {
  if (!succeeded) throw std::runtime_error("cannot encode the pictures as a GIF");
}

class GifPalette {
 public:
  explicit GifPalette(std::span<const Image> images) {
    // A colour counts only where it changes, or the still ground would take every entry from the figures.
    std::array<std::vector<GifByteType>, 3> channels;
    for (std::size_t index = 0; index < images.size(); ++index) {
      const std::vector<std::uint8_t>& rgb = images[index].rgb;
      for (std::size_t at = 0; at < rgb.size(); at += 3) {
        if (index > 0 && std::equal(&rgb[at], &rgb[at] + 3, &images[index - 1].rgb[at])) continue;
        for (std::size_t channel = 0; channel < 3; ++channel) channels[channel].push_back(rgb[at + channel]);
      }
    }
    std::vector<GifByteType> unused(channels[0].size());
    check_gif(GifQuantizeBuffer(static_cast<unsigned>(unused.size()), 1, &used_, channels[0].data(),
                                channels[1].data(), channels[2].data(), unused.data(),
                                colours.data()) == GIF_OK);
  }

  GifPixelType nearest(const std::uint8_t* rgb) {
    const auto [known, is_new] = nearest_.try_emplace(rgb[0] << 16 | rgb[1] << 8 | rgb[2]);
    if (!is_new) return known->second;
    const auto distance = [&](const GifColorType& colour) {
      const auto squared = [](int difference) { return difference * difference; };
      return squared(colour.Red - rgb[0]) + squared(colour.Green - rgb[1]) + squared(colour.Blue - rgb[2]);
    };
    const auto best = std::ranges::min_element(colours.begin(), colours.begin() + used_, {}, distance);
    return known->second = static_cast<GifPixelType>(best - colours.begin());
  }

  std::array<GifColorType, 256> colours{};

 private:
  int used_ = unchanged_pixel;
  std::unordered_map<int, GifPixelType> nearest_;
};

void put_endless_loop(GifFileType* file) {
  constexpr std::string_view application = "NETSCAPE2.0";
  constexpr std::array<GifByteType, 3> for_ever{1, 0, 0};
  check_gif(EGifPutExtensionLeader(file, APPLICATION_EXT_FUNC_CODE) == GIF_OK &&
            EGifPutExtensionBlock(file, application.size(), application.data()) == GIF_OK &&
            EGifPutExtensionBlock(file, for_ever.size(), for_ever.data()) == GIF_OK &&
            EGifPutExtensionTrailer(file) == GIF_OK);
}

}  // namespace

std::string encode_gif(std::span<const Image> images, int hundredths_each) {
  check_gif(!images.empty() && images[0].width > 0 && images[0].height > 0);
  const int width = images[0].width;
  const int height = images[0].height;
  const std::size_t pixels = static_cast<std::size_t>(width) * height;
  for (const Image& image : images) check_gif(image.width == width && image.rgb.size() == 3 * pixels);

  std::string bytes;
  const auto append = [](GifFileType* to, const GifByteType* data, int size) {
    static_cast<std::string*>(to->UserData)->append(data, data + size);
    return size;
  };
  const auto close = [](GifFileType* open) { EGifCloseFile(open, nullptr); };
  std::unique_ptr<GifFileType, decltype(close)> file(EGifOpen(&bytes, append, nullptr));
  check_gif(file != nullptr);
  EGifSetGifVersion(file.get(), true);
  GifPalette palette(images);
  const ColorMapObject map{static_cast<int>(palette.colours.size()), 8, false, palette.colours.data()};
  check_gif(EGifPutScreenDesc(file.get(), width, height, 8, 0, &map) == GIF_OK);
  put_endless_loop(file.get());

  const GraphicsControlBlock control{DISPOSE_DO_NOT, false, hundredths_each, unchanged_pixel};
  std::array<GifByteType, 4> control_bytes{};
  EGifGCBToExtension(&control, control_bytes.data());
  std::vector<GifPixelType> shown(pixels, unchanged_pixel);
  std::vector<GifPixelType> changes(pixels);
  for (const Image& image : images) {
    for (std::size_t at = 0; at < pixels; ++at) {
      const GifPixelType colour = palette.nearest(&image.rgb[3 * at]);
      changes[at] = colour == shown[at] ? unchanged_pixel : colour;
      shown[at] = colour;
    }
    check_gif(EGifPutExtension(file.get(), GRAPHICS_EXT_FUNC_CODE, control_bytes.size(),
                               control_bytes.data()) == GIF_OK &&
              EGifPutImageDesc(file.get(), 0, 0, width, height, false, nullptr) == GIF_OK &&
              EGifPutLine(file.get(), changes.data(), static_cast<int>(pixels)) == GIF_OK);
  }
  file.reset();
  return bytes;
}

}  // namespace forestep::render
