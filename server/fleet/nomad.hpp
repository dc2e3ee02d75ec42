#pragma once

#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>

namespace forestep::fleet {

/// All that we ask of Nomad, for one job. Each call may wait for seconds, and throws std::runtime_error.
class Nomad {
 public:
  struct Variable {
    std::string value;
    std::uint64_t index = 0;  ///< rises with each change; 0 for a variable that is not there
  };

  virtual ~Nomad() = default;

  /// The ids of the allocations whose task runs, which a draining relay's still does.
  virtual std::set<std::string> running() = 0;

  /// The index of each variable in the folder, by its name there.
  virtual std::map<std::string, std::uint64_t> list(const std::string& folder) = 0;
  virtual Variable read(const std::string& path) = 0;

  /// With an index, check-and-set: nothing happens if the variable has another. Returns it as it is now.
  virtual Variable write(const std::string& path, const std::string& value,
                         std::optional<std::uint64_t> index) = 0;
  virtual void erase(const std::string& path, std::uint64_t index) = 0;
};

/// From the environment that Nomad gives a task. Throws BadInput outside one.
std::string own_allocation();

/// By its HTTP API, such as `http://127.0.0.1:4646`. Throws BadInput for a URL that is none.
std::unique_ptr<Nomad> nomad_at(const std::string& url);

}  // namespace forestep::fleet
