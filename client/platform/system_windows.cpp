#include <opengl.hpp>

#include <cstdlib>
#include <map>

#include "client/platform/fonts.hpp"
#include "client/platform/system.hpp"

namespace forestep::platform {

void load_opengl() {
#define FORESTEP_GL_LOAD(name) name = reinterpret_cast<decltype(name)>(SDL_GL_GetProcAddress(#name));
  FORESTEP_GL_FUNCTIONS(FORESTEP_GL_LOAD)
}

std::string font_data(const std::string& name) {
  static const std::map<std::string, const char*> of_windows{{"MicrosoftYaHei", "msyh.ttc"},
                                                             {"MalgunGothic", "malgun.ttf"},
                                                             {"LeelawadeeUI", "LeelawUI.ttf"},
                                                             {"NirmalaUI", "Nirmala.ttf"}};
  const auto file = of_windows.find(name);
  const char* const windows = std::getenv("WINDIR");
  if (file == of_windows.end() || windows == nullptr) return read_own_font(name);
  return read_font(std::filesystem::path(windows) / "Fonts" / file->second);
}

}  // namespace forestep::platform
