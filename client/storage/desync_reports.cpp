#include "client/storage/desync_reports.hpp"

#include <fmt/format.h>

#include "client/storage/log.hpp"
#include "shared/core/text.hpp"
#include "shared/os/dated_files.hpp"
#include "shared/os/files.hpp"

namespace forestep::storage {

void DesyncReports::save(const content::DesyncReport& report) {
  static constexpr os::Allowance allowance{.stem = "00000000-000000-frame-#-seat-#",
                                           .extension = content::desync_report_extension,
                                           .max_files = 100,
                                           .max_bytes = 100 * content::max_desync_report_bytes};
  const std::filesystem::path folder = os::user_data_directory() / "desyncs";
  const std::filesystem::path path =
      folder / fmt::format("{}-frame-{}-seat-{}{}", os::time_for_file_names(), report.frame,
                           index_of(report.seat), allowance.extension);
  warn(fmt::format(
      "the worlds differ after frame {}: saving {}; `forestep-lab desync` compares it with another "
      "player's, or with a replay",
      report.frame, printable(path.string(), 1000)));

  if (!spooler_) spooler_.emplace(warn);
  const os::Spooler::Handle file =
      os::Spooler::create(path, [folder] { os::make_room_for_a_file(folder, allowance); });
  const std::string text = content::format_desync_report(report);
  spooler_->append(file, Bytes(text.begin(), text.end()));
  spooler_->close(file);
}

}  // namespace forestep::storage
