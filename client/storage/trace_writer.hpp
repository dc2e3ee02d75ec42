#pragma once

#include <fstream>
#include <string>

#include "client/view/picture.hpp"

namespace forestep::storage {

/// The file is opened by the first picture, so an older trace outlives a failure to connect.
class TraceWriter {
 public:
  explicit TraceWriter(std::string path) : path_(std::move(path)) {}

  void add(const view::Picture& picture);

  /// With no picture, writes the header alone. Throws std::runtime_error if anything could not be written.
  void finish();

 private:
  void write(std::string_view text);

  std::string path_;
  std::ofstream file_;
  bool started_ = false;
  std::string fault_;
};

}  // namespace forestep::storage
