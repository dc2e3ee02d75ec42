#include "client/render/capture/gif.hpp"

#include <gif_lib.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <glm/glm.hpp>
#include <map>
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
    std::map<int, int> counts;
    for (std::size_t index = 0; index < images.size(); ++index) {
      const std::vector<std::uint8_t>& rgb = images[index].rgb;
      for (std::size_t at = 0; at < rgb.size(); at += 3) {
        if (index == 0 || key_of(&rgb[at]) != key_of(&images[index - 1].rgb[at])) ++counts[key_of(&rgb[at])];
      }
    }
    choose(counts);
  }

  GifPixelType nearest(const std::uint8_t* rgb) {
    const auto [known, is_new] = nearest_.try_emplace(key_of(rgb));
    if (is_new) known->second = search(rgb_of(known->first));
    return known->second;
  }

  std::array<GifColorType, 256> colours{};

 private:
  static int key_of(const std::uint8_t* rgb) { return rgb[0] << 16 | rgb[1] << 8 | rgb[2]; }
  static glm::vec3 rgb_of(int key) { return {key >> 16, key >> 8 & 0xFF, key & 0xFF}; }

  [[nodiscard]] GifPixelType search(glm::vec3 rgb) const {
    const auto distance = [&](const GifColorType& colour) {
      const glm::vec3 difference = glm::vec3(colour.Red, colour.Green, colour.Blue) - rgb;
      return glm::dot(difference, difference);
    };
    const auto best = std::ranges::min_element(colours.begin(), colours.begin() + used_, {}, distance);
    return static_cast<GifPixelType>(best - colours.begin());
  }

  /// Each entry goes to the colour that is served worst so far. Not every giflib has a quantiser.
  void choose(const std::map<int, int>& counts) {
    struct Need {
      glm::vec3 rgb;
      float weight;  ///< grows slowly with the count, or the ground would take every entry from the figures
      float error;
    };
    std::vector<Need> needs;
    needs.reserve(counts.size());
    for (const auto& [key, count] : counts)
      needs.push_back({rgb_of(key), std::cbrt(static_cast<float>(count)), 256});
    for (; used_ < unchanged_pixel; ++used_) {
      const glm::vec3 rgb =
          std::ranges::max(needs, {}, [](const Need& need) { return need.weight * need.error; }).rgb;
      const glm::vec<3, GifByteType> bytes(rgb);
      colours[used_] = {bytes.r, bytes.g, bytes.b};
      for (Need& need : needs) need.error = std::min(need.error, glm::distance(need.rgb, rgb));
    }
  }

  int used_ = 0;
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
