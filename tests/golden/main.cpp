// golden ASSETS: plays the golden matches, and fails if a hash is another.

#include <fmt/core.h>

#include <fstream>
#include <iterator>

#include "shared/content/bundle.hpp"
#include "tests/golden/matches.hpp"

// NOLINTNEXTLINE(bugprone-exception-escape): only printing the fault could throw
int main(int argc, char** argv) try {
  using namespace forestep;
  const auto read = [](const std::filesystem::path& path, std::size_t) {
    std::ifstream file(path, std::ios::binary);
    return std::string(std::istreambuf_iterator<char>(file), {});
  };
  int status = 0;
  for (const golden::Match& match : golden::matches) {
    const std::uint64_t hash =
        match.play(content::load_map(match.map, argc > 1 ? argv[1] : "assets", read).rules, 1);
    if (hash == match.hash) continue;
    fmt::print(stderr, "{}: the hash is {}, not {}\n", match.map, hash, match.hash);
    status = 1;
  }
  return status;
} catch (const std::exception& fault) {
  fmt::print(stderr, "{}\n", fault.what());
  return 2;
}
