#pragma once

#include "client/ui/debug/panel.hpp"

namespace forestep::debug {

/// Saves a new file in the player's folder, and shows where it went and how to use it, or what went wrong.
class SaveReport {
 public:
  /// `command` is what comes before the file's path on a command line.
  void save(std::string_view name, std::string_view extension, std::string_view contents,
            std::string_view command);
  void fail(std::string cause) { failure_ = std::move(cause); }

  void draw(PanelContext& context) const;

 private:
  std::string path_;
  std::string command_;
  std::string failure_;
};

}  // namespace forestep::debug
