#include <fontconfig/fontconfig.h>

#include <memory>
#include <span>

#include "client/platform/fonts.hpp"
#include "client/platform/system.hpp"

namespace forestep::platform {
namespace {

template <auto Destroy, class Object>
auto owned(Object* object) {
  return std::unique_ptr<Object, decltype(Destroy)>(object, Destroy);
}

}  // namespace

void load_opengl() {}

/// It asks for no near match, because ImGui cannot draw every kind of font.
std::string font_data(const std::string& name) {
  const auto wanted = owned<FcObjectSetDestroy>(FcObjectSetBuild(FC_FILE, nullptr));
  const auto pattern = owned<FcPatternDestroy>(FcPatternBuild(
      nullptr, FC_POSTSCRIPT_NAME, FcTypeString, name.c_str(), FC_INDEX, FcTypeInteger, 0, nullptr));
  const auto found = owned<FcFontSetDestroy>(FcFontList(nullptr, pattern.get(), wanted.get()));
  if (!found) return "";
  for (const FcPattern* font : std::span(found->fonts, found->nfont)) {
    FcChar8* file = nullptr;
    if (FcPatternGetString(font, FC_FILE, 0, &file) != FcResultMatch) continue;
    if (std::string data = read_font(reinterpret_cast<const char*>(file)); !data.empty()) return data;
  }
  return "";
}

}  // namespace forestep::platform
