#pragma once

#include "shared/os/spooler.hpp"
#include "shared/replay/writer.hpp"

namespace forestep::service {

/// Records each match as a new file in one folder, named by the time in UTC. Copies share one writing thread,
/// which ends when the last of them and of their recordings has gone.
class ReplayFolder {
 public:
  enum class Keeping : std::uint8_t {
    everything,
    the_latest,  ///< files are named `auto-DATE-TIME`, and the oldest of such names make way
  };
  static constexpr std::string_view automatic_prefix = "auto-";
  static constexpr std::size_t max_automatic_files = 100;
  static constexpr std::uintmax_t max_automatic_bytes = 200'000'000;

  /// `warn` is called on another thread too.
  ReplayFolder(std::filesystem::path folder, Keeping keeping, const os::Spooler::Warn& warn);

  /// It does not touch the disk.
  std::unique_ptr<replay::Writer> operator()(const protocol::MatchSetup& setup) const;

 private:
  std::filesystem::path folder_;
  Keeping keeping_;
  std::shared_ptr<os::Spooler> spooler_;
};

}  // namespace forestep::service
