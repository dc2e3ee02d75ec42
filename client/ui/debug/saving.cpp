#include "client/ui/debug/saving.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <cerrno>
#include <cstdio>
#include <cstring>
#include <stdexcept>

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace forestep::debug {

std::filesystem::path save_new_file(const std::filesystem::path& folder, std::string_view name,
                                    std::string_view extension, std::string_view contents) {
  const auto fault = [&](std::string_view cause) {
    return std::runtime_error(fmt::format("{}: cannot write: {}", printable(folder.string()), cause));
  };
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw fault(error.message());

  for (int number = 1; number <= max_saved_files; ++number) {
    std::filesystem::path path = folder / fmt::format("{}-{}.{}", name, number, extension);
    // Claimed in one step, because two clients may share the folder.
    std::FILE* const claim = std::fopen(path.string().c_str(), "wx");
    if (claim == nullptr && errno == EEXIST) continue;
    if (claim == nullptr) throw fault(std::strerror(errno));
    std::fclose(claim);
    try {
      os::write_file(path, contents);
    } catch (const std::runtime_error&) {
      std::filesystem::remove(path, error);
      throw;
    }
    return path;
  }
  throw fault(fmt::format("it holds {} such files already", max_saved_files));
}

std::string shell_word(std::string_view text) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("/._-").find(letter) != std::string_view::npos;
  };
  if (!text.empty() && std::ranges::all_of(text, is_plain)) return std::string(text);
  std::string word = "'";
  for (const char letter : text) word += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
  return word + "'";
}

}  // namespace forestep::debug
