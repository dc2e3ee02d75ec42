#include "client/storage/trace_writer.hpp"

#include <fmt/format.h>

#include <cerrno>
#include <cstring>
#include <stdexcept>
#include <utility>

#include "client/view/trace_rows.hpp"
#include "shared/core/text.hpp"

namespace forestep::storage {

void TraceWriter::add(const view::Picture& picture) {
  std::string text;
  for (const measure::TraceRow& row : view::trace_rows(picture)) text += measure::to_csv(row);
  write(text);
}

void TraceWriter::finish() {
  write("");
  if (!fault_.empty())
    throw std::runtime_error(fmt::format("{}: cannot write: {}", printable(path_), fault_));
}

void TraceWriter::write(std::string_view text) {
  if (!std::exchange(started_, true)) {
    file_.open(path_, std::ios::binary);
    file_ << measure::trace_header;
  }
  // Whole pictures reach the file at once, for whoever follows it live.
  file_ << text << std::flush;
  if (!file_ && fault_.empty()) fault_ = std::strerror(errno);
}

}  // namespace forestep::storage
