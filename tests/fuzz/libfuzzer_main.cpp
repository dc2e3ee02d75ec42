// What libFuzzer calls, for the one target that is linked with this file.

#include <cstdlib>
#include <filesystem>

#include "shared/os/files.hpp"
#include "tests/fuzz/target.hpp"

namespace fuzz = forestep::fuzz;

// NOLINTBEGIN(readability-identifier-naming): the names are libFuzzer's
extern "C" {

std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

/// Writes the seeds into the folder that FORESTEP_FUZZ_SEEDS names, before libFuzzer reads it.
int LLVMFuzzerInitialize(int*, char***) {
  const char* folder = std::getenv("FORESTEP_FUZZ_SEEDS");
  if (folder == nullptr) return 0;
  int number = 0;
  for (const forestep::Bytes& seed : fuzz::targets().front().seeds())
    forestep::os::write_file(std::filesystem::path(folder) / ("seed" + std::to_string(++number)),
                             fuzz::as_text(seed));
  return 0;
}

int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  fuzz::accepts(fuzz::targets().front(), {data, size});
  return 0;
}

std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                    unsigned seed) {
  const fuzz::Target& target = fuzz::targets().front();
  forestep::Random random{seed};
  if (target.mutate == nullptr || random.below(3) == 0) return LLVMFuzzerMutate(data, size, max_size);
  const forestep::Bytes changed = target.mutate({data, size}, random);
  size = std::min(changed.size(), max_size);
  std::copy_n(changed.begin(), size, data);
  return size;
}
}
// NOLINTEND(readability-identifier-naming)
