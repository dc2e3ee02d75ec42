#include "client/app/desync_reports.hpp"

#include <fmt/chrono.h>

#include <algorithm>

#include "shared/core/text.hpp"
#include "shared/os/files.hpp"

namespace forestep::app {
namespace {

void drop_oldest_reports(const std::filesystem::path& folder) {
  constexpr std::size_t max_reports = 100;
  constexpr std::string_view our_mark = "-frame-";
  std::vector<std::filesystem::path> reports;
  for (const auto& entry : std::filesystem::directory_iterator(folder)) {
    const std::filesystem::path& path = entry.path();
    if (path.extension() == content::desync_report_extension &&
        path.filename().string().find(our_mark) != std::string::npos)
      reports.push_back(path);
  }
  std::ranges::sort(reports, std::greater{});
  for (; reports.size() > max_reports; reports.pop_back()) std::filesystem::remove(reports.back());
}

}  // namespace

void save_desync_report(const content::DesyncReport& report) {
  const std::filesystem::path folder = os::user_data_directory() / "desyncs";
  const std::filesystem::path file =
      folder / fmt::format("{:%Y%m%d-%H%M%S}-frame-{}-seat-{}{}", fmt::localtime(std::time(nullptr)),
                           report.frame, index_of(report.seat), content::desync_report_extension);
  std::string outcome = fmt::format("saved {}; `forestep-lab desync` compares it with another player's",
                                    printable(file.string(), 1000));
  try {
    std::filesystem::create_directories(folder);
    os::write_file(file, content::format_desync_report(report));
    drop_oldest_reports(folder);
  } catch (const std::runtime_error& fault) {
    outcome = printable(fault.what(), 1000);
  }
  std::fputs(fmt::format("forestep: the worlds differ after frame {}: {}\n", report.frame, outcome).c_str(),
             stderr);
}

}  // namespace forestep::app
