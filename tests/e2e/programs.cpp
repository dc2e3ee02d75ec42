#include "tests/e2e/programs.hpp"

#include <SDL.h>

#include "shared/os/files.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdlib>
#include <sstream>

#include "shared/os/files.hpp"

namespace forestep::e2e {

std::vector<measure::TraceRow> read_trace(const std::string& file) {
  std::vector<measure::TraceRow> rows;
  std::istringstream text(contents_of(file));
  std::string line;
  std::getline(text, line);
  while (std::getline(text, line) && !text.eof()) {
    Words cells;
    std::istringstream row(line);
    for (std::string cell; std::getline(row, cell, ',');) cells.push_back(cell.empty() ? "0" : cell);
    const auto number = [&](std::size_t column) { return std::stod(cells.at(column)); };
    const auto pair = [&](std::size_t column) { return glm::dvec2(number(column), number(column + 1)); };
    rows.push_back({number(0), static_cast<FrameNumber>(number(1)), static_cast<Seat>(std::stoi(cells[2])),
                    number(3) != 0, pair(4), number(6), number(7) != 0, pair(8), pair(10), pair(12),
                    std::stoull(cells.at(14), nullptr, 16)});
  }
  return rows;
}

Programs::Programs()
    : folder_(std::filesystem::temp_directory_path() / ("forestep-e2e-" + std::to_string(getpid()))) {
  std::filesystem::create_directory(folder_);
  // For the children too: all must leave the real settings, seats and replays alone.
  for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
    setenv(variable, folder_.c_str(), 1);
}

Programs::~Programs() {
  SDL_setenv("FORESTEP_ASSETS", "", 1);
  while (!processes_.empty()) processes_.pop_back();
  std::error_code ignored;
  std::filesystem::remove_all(folder_, ignored);
}

std::string Programs::write(const std::string& name, const std::string& text) const {
  os::write_file(path(name), text);
  return path(name);
}

Process& Programs::start(Words command) {
  return processes_.emplace_back(std::move(command), path(std::to_string(processes_.size())), display_);
}

Process& Programs::start_server(int players, const Words& flags, const std::string& map) {
  Words command{FORESTEP_SERVER_PROGRAM, "--port", "0", "--map", map, "--players", std::to_string(players)};
  command.insert(command.end(), flags.begin(), flags.end());
  Process& server = start(command);
  const std::string line = server.first_line();
  address = line.substr(line.rfind(' ') + 1);
  return server;
}

Process& Programs::start_client(const std::string& name, const Words& flags) {
  Words command{FORESTEP_CLIENT_PROGRAM, "--connect", address, "--name", name, "--trace", trace_of(name)};
  if (display_.empty()) command.emplace_back("--headless");
  command.insert(command.end(), flags.begin(), flags.end());
  return start(command);
}

void Programs::use_a_short_arena() const {
  namespace fs = std::filesystem;
  fs::copy(os::asset_directory(), folder_ / "assets", fs::copy_options::recursive);
  os::write_file(folder_ / "assets/units/frail.toml", R"(version = 1
    unit = [{ key = "minion", name = "M", kind = "minion", model = "footman", radius = 0.4, speed = 3 },
            { key = "tower", name = "T", kind = "tower", model = "tower", radius = 0.5 },
            { key = "core", name = "C", kind = "core", model = "core", radius = 0.5 }])");
  std::string map = os::read_file(folder_ / "assets/maps/duel.toml", 65536);
  map = map.substr(0, map.find("[[lane]]")) + "[[lane]]\nname = 'l'\nroute = [[0, 0]]\ntowers = [[-22, 0]]\n";
  for (const auto& [key, value] : {std::pair{"starts", "[[23, 1.2]]"},
                                   {"units", "'frail'"},
                                   {"core_unit", "'core'"},
                                   {"tower_unit", "'tower'"},
                                   {"wave", "['minion']"},
                                   {"siege", "'minion'"}}) {
    const std::size_t start = map.find(std::string("\n") + key + " = ") + 1;
    map.replace(start, map.find('\n', start) - start, std::string(key) + " = " + value);
  }
  os::write_file(folder_ / "assets/maps/arena.toml", map);
  SDL_setenv("FORESTEP_ASSETS", path("assets").c_str(), 1);
}

void Programs::start_display() {
  display_ =
      ":" + start({"Xvfb", "-displayfd", "1", "-screen", "0", "640x480x24", "-noreset", "-nolisten", "tcp"})
                .first_line();
}

bool Programs::comes_to(const std::string& name,
                        const std::function<bool(const measure::TraceRow&)>& condition) {
  return eventually([&] {
    const std::vector<measure::TraceRow> rows = read_trace(trace_of(name));
    const auto latest =
        std::find_if(rows.rbegin(), rows.rend(), [](const measure::TraceRow& row) { return row.own; });
    return latest != rows.rend() && condition(*latest);
  });
}

bool Programs::plays(const std::string& name) {
  return comes_to(name, [](const measure::TraceRow& row) { return row.frame > 3; });
}

}  // namespace forestep::e2e
