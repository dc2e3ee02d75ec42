#include "client/platform/fonts.hpp"

#include <imgui_internal.h>

#include <algorithm>
#include <cmath>
#include <string>

#include "client/platform/imgui_compat.hpp"
#include "client/platform/system.hpp"
#include "shared/core/bad_input.hpp"
#include "shared/os/files.hpp"

namespace forestep::platform {
namespace {

struct FontFace {
  float height_points;
  bool is_bold;
};

/// In the order of Font.
constexpr std::array<FontFace, 6> font_faces{
    {{17, false}, {17, true}, {14, false}, {26, true}, {21, true}, {92, true}}};

/// First and last of each: Latin; Greek; punctuation; arrows; maths; a pad's square, triangle and circle; a
/// tick; the "unknown" mark.
constexpr std::array<ImWchar, 20> usual_ranges{0x20,   0xFF,   0x391,  0x3C9,  0x2010, 0x203A, 0x2190,
                                               0x2195, 0x2211, 0x2265, 0x25A1, 0x25A1, 0x25B3, 0x25B3,
                                               0x25CB, 0x25CB, 0x2713, 0x2713, 0xFFFD, 0xFFFD};
constexpr std::array<ImWchar, 3> logo_ranges{' ', 'Z', 0};

bool is_usual(unsigned code) {
  for (std::size_t at = 0; at < usual_ranges.size(); at += 2) {
    if (code >= usual_ranges[at] && code <= usual_ranges[at + 1]) return true;
  }
  return false;
}

/// Empty if the system has none of them.
std::string first_font_of(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    if (std::string data = font_data(name); !data.empty()) return data;
  }
  return "";
}

std::string& main_font_data(bool is_bold) {
  static std::string regular = first_font_of(
      {"Inter-Regular", "NotoSans-Regular", "DejaVuSans", "LiberationSans", "SegoeUI", "ArialMT"});
  static std::string bold = first_font_of({"Inter-SemiBold", "NotoSans-Bold", "DejaVuSans-Bold",
                                           "LiberationSans-Bold", "SegoeUI-Bold", "Arial-BoldMT"});
  return is_bold && !bold.empty() ? bold : regular;
}

/// For what the main font lacks: Chinese, Japanese and Korean; on Windows, Korean; many alphabets; Thai;
/// Devanagari.
std::array<std::string, 5>& fallback_font_data() {
  static std::array data{first_font_of({"WenQuanYiMicroHei", "NotoSansCJKjp-Regular", "DroidSansFallback",
                                        "MicrosoftYaHei", "HiraginoSansGB-W3"}),
                         first_font_of({"MalgunGothic"}),
                         first_font_of({"DejaVuSans", "ArialUnicodeMS", "SegoeUI"}),
                         first_font_of({"NotoSansThai-Regular", "LeelawadeeUI"}),
                         first_font_of({"NotoSansDevanagari-Regular", "NirmalaUI"})};
  return data;
}

ImFont* add_font(std::string& data, float size_px, const ImWchar* ranges, bool merges) {
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  ImFontConfig config;
  config.SizePixels = size_px;
  config.OversampleH = size_px < 40 ? 2 : 1;
  config.MergeMode = merges;
  if (data.empty()) return merges ? nullptr : atlas.AddFontDefault(&config);
  config.FontDataOwnedByAtlas = false;
  return atlas.AddFontFromMemoryTTF(data.data(), static_cast<int>(data.size()), size_px, &config, ranges);
}

}  // namespace

std::string read_font(const std::filesystem::path& path) {
  constexpr std::size_t max_font_bytes = std::size_t{64} << 20;
  if (path.extension() != ".otf" && path.extension() != ".ttf" && path.extension() != ".ttc") return "";
  try {
    return os::read_file(path, max_font_bytes);
  } catch (const BadInput&) {
    return "";
  }
}

std::string read_own_font(const std::string& name) {
  const std::filesystem::path folder = os::asset_directory() / "fonts";
  return read_font(folder / (name + ".otf")) + read_font(folder / (name + ".ttf"));
}

void Fonts::need_glyphs(std::string_view text) {
  while (!text.empty()) {
    auto code = static_cast<unsigned>(static_cast<unsigned char>(text.front()));
    const int size = code < 0x80 ? 1 : ImTextCharFromUtf8(&code, text.data(), text.data() + text.size());
    text.remove_prefix(std::clamp<std::size_t>(size, 1, text.size()));
    if (code < 0x80 || code >= IM_UNICODE_CODEPOINT_MAX || is_usual(code)) continue;
    const bool is_first = extra_glyphs_.empty();
    if (extra_glyphs_.insert(static_cast<ImWchar>(code)).second && (is_first || imgui_compat::bakes_glyphs))
      lacks_glyphs_ = true;
    if (extra_glyphs_.size() > max_extra_glyphs) extra_glyphs_.clear();
  }
}

void Fonts::load(float pixels_per_point) {
  ImGui::GetIO().Fonts->Clear();
  lacks_glyphs_ = false;
  extra_ranges_.clear();
  for (const ImWchar code : extra_glyphs_) extra_ranges_.insert(extra_ranges_.end(), 2, code);
  extra_ranges_.push_back(0);
  all_ranges_.assign(usual_ranges.begin(), usual_ranges.end());
  all_ranges_.insert(all_ranges_.end(), extra_ranges_.begin(), extra_ranges_.end());

  for (std::size_t index = 0; index < fonts_.size(); ++index) {
    const bool is_logo = static_cast<Font>(index) == Font::logo;
    const float size_px = std::round(font_faces[index].height_points * pixels_per_point);
    fonts_[index] = add_font(main_font_data(font_faces[index].is_bold), size_px,
                             is_logo ? logo_ranges.data() : all_ranges_.data(), false);
    if (is_logo || extra_glyphs_.empty()) continue;
    for (std::string& data : fallback_font_data()) add_font(data, size_px, extra_ranges_.data(), true);
  }
}

}  // namespace forestep::platform
