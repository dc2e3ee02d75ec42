#pragma once

#include <gtest/gtest.h>

#include <deque>

#include "client/view/trace_rows.hpp"
#include "tests/e2e/process.hpp"

namespace forestep::e2e {

/// The whole lines of a trace that may still be growing.
std::vector<measure::TraceRow> read_trace(const std::string& file);

/// Real programs on loopback, with a folder of their own.
class Programs : public testing::Test {
 protected:
  Programs();
  ~Programs() override;

  [[nodiscard]] std::string path(const std::string& name) const { return (folder_ / name).string(); }
  [[nodiscard]] std::string write(const std::string& name, const std::string& text) const;

  Process& start(Words command);

  /// On `field` and a free port. Sets `address`.
  Process& start_server(int players, const Words& flags = {}, const std::string& map = "field");

  /// With a window once `start_display` has been called, else headless. Its trace is `trace_of(name)`.
  Process& start_client(const std::string& name, const Words& flags = {});

  void start_display();

  /// From here on, `arena` is a duel that whoever attacks wins in a few seconds.
  void use_a_short_arena() const;

  [[nodiscard]] std::string trace_of(const std::string& name) const { return path(name + ".csv"); }

  /// Waits until the player's latest own row meets the condition.
  bool comes_to(const std::string& name, const std::function<bool(const measure::TraceRow&)>& condition);
  bool plays(const std::string& name);

  std::string address;

 private:
  std::filesystem::path folder_;
  std::string display_;
  std::deque<Process> processes_;
};

}  // namespace forestep::e2e
