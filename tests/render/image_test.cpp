#include "client/render/capture/image.hpp"

#include <gtest/gtest.h>

#include <stdexcept>
#include <string>

namespace forestep::render {
namespace {

TEST(Png, NamesItsFormatAndSize) {
  const std::vector<std::uint8_t> png = encode_png({3, 2, std::vector<std::uint8_t>(18, 200)});
  ASSERT_GT(png.size(), 24U);
  EXPECT_EQ(std::string(png.begin() + 1, png.begin() + 4), "PNG");
  EXPECT_EQ(png[19], 3);
  EXPECT_EQ(png[23], 2);
}

TEST(Png, RefusesAnImageWithTooFewPixels) {
  EXPECT_THROW(encode_png({3, 2, std::vector<std::uint8_t>(17)}), std::runtime_error);
}

}  // namespace
}  // namespace forestep::render
