#include "client/storage/seat_token.hpp"

#include <fmt/format.h>

#include "client/storage/log.hpp"
#include "shared/core/hash.hpp"
#include "shared/os/files.hpp"

namespace forestep::storage {

SeatToken::SeatToken(const std::string& host, const std::string& name) {
  constexpr std::string_view heading = "forestep seat token 1\n";
  constexpr int max_namesakes = 64;
  // A name is a user's text, and so no file's name.
  const std::uint64_t owner = hash_bytes(to_bytes(std::array{host, name}));
  try {
    for (int number = 1; number <= max_namesakes && !file_; ++number)
      file_ = os::LockedFile::take(os::user_state_directory() / "seats" /
                                   fmt::format("{:016x}-{}", owner, number));
    if (!file_) throw std::runtime_error(fmt::format("{} clients of this name are running", max_namesakes));
    const std::string saved = file_->read(heading.size() + key_.size());
    if (saved.size() == heading.size() + key_.size() && saved.starts_with(heading)) {
      std::copy(saved.begin() + heading.size(), saved.end(), key_.begin());
    } else {
      file_->replace(std::string(heading) + std::string(key_.begin(), key_.end()));
    }
  } catch (const std::runtime_error& fault) {
    warn(fmt::format("the seat cannot be taken back after a restart: {}", fault.what()));
  }
}

}  // namespace forestep::storage
