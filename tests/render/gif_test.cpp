#include "client/render/capture/gif.hpp"

#include <gtest/gtest.h>

namespace forestep::render {
namespace {

Image speckled_image() {
  Image image{64, 64, std::vector<std::uint8_t>(64 * 64 * 3)};
  for (std::size_t at = 0; at < image.rgb.size(); ++at)
    image.rgb[at] = static_cast<std::uint8_t>(at * at / 7);
  return image;
}

TEST(Gif, LoopsAndSpendsLittleOnAPictureThatHasNotChanged) {
  const std::string one = encode_gif(std::vector(1, speckled_image()), 4);
  const std::string two = encode_gif(std::vector(2, speckled_image()), 4);
  EXPECT_TRUE(two.starts_with("GIF89a") && two.ends_with(';'));
  EXPECT_NE(two.find("NETSCAPE2.0"), std::string::npos);
  EXPECT_GT(two.size(), one.size());
  EXPECT_LT(two.size() - one.size(), one.size() / 10);
}

TEST(Gif, RefusesNoPicturesAndPicturesOfTwoSizes) {
  EXPECT_THROW(encode_gif({}, 4), std::runtime_error);
  EXPECT_THROW(encode_gif(std::vector{speckled_image(), Image{1, 1, {0, 0, 0}}}, 4), std::runtime_error);
}

}  // namespace
}  // namespace forestep::render
