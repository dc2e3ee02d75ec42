#pragma once

#include <imgui.h>

#include <array>
#include <filesystem>
#include <set>
#include <string_view>
#include <vector>

namespace forestep::platform {

enum class Font { regular, bold, small, title, large, logo };

/// Empty if it cannot be read, or is of a kind that ImGui cannot draw.
std::string read_font(const std::filesystem::path& path);

/// Likewise, from the assets. The downloads for Windows and the page bring their fonts.
std::string read_own_font(const std::string& name);

/// The interface's fonts, in any script for which the system has one. An early ImGui bakes its glyphs into
/// one texture, so it is given only those that have been seen.
class Fonts {
 public:
  /// Past this many, it starts again with those that are still shown.
  static constexpr std::size_t max_extra_glyphs = 3000;

  void need_glyphs(std::string_view text);
  [[nodiscard]] bool lacks_glyphs() const { return lacks_glyphs_; }

  /// Replaces all of ImGui's fonts. Call it between pictures.
  void load(float pixels_per_point);

  [[nodiscard]] ImFont* operator[](Font which) const { return fonts_[static_cast<std::size_t>(which)]; }

 private:
  std::array<ImFont*, 6> fonts_{};
  std::set<ImWchar> extra_glyphs_;
  bool lacks_glyphs_ = false;

  // ImGui keeps pointers to these. Each is pairs of first and last, and then a zero.
  std::vector<ImWchar> all_ranges_;
  std::vector<ImWchar> extra_ranges_;
};

}  // namespace forestep::platform
