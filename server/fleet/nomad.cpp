#include "server/fleet/nomad.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include <cstdlib>
#include <nlohmann/json.hpp>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"

namespace forestep::fleet {
namespace {

using nlohmann::json;

std::string from_nomad(const char* variable) {
  const char* const value = std::getenv(variable);
  if (value == nullptr)
    throw BadInput(fmt::format("{} is not set; a relay of a fleet must be started by Nomad", variable));
  return value;
}

class HttpNomad final : public Nomad {
 public:
  explicit HttpNomad(const std::string& url) : http_(url) {
    constexpr int patience_s = 2;
    http_.set_connection_timeout(patience_s);
    http_.set_read_timeout(patience_s);
    http_.set_write_timeout(patience_s);
    http_.set_keep_alive(true);
    http_.set_tcp_nodelay(true);
    if (const char* const token = std::getenv("NOMAD_TOKEN")) http_.set_bearer_token_auth(token);
  }

  std::set<std::string> running() override {
    std::set<std::string> ids;
    for (const json& allocation : answer(http_.Get(fmt::format("/v1/job/{}/allocations{}", job_, query_)))) {
      const json tasks = allocation.value("TaskStates", json());
      const bool runs =
          std::ranges::any_of(tasks, [](const json& task) { return task.at("State") == "running"; });
      // The tasks of a machine that is lost keep their last state.
      if (runs && allocation.at("ClientStatus") != "lost") ids.insert(allocation.at("ID").get<std::string>());
    }
    return ids;
  }

  std::map<std::string, std::uint64_t> list(const std::string& folder) override {
    const std::string prefix = fmt::format("{}/{}/", job_, folder);
    std::map<std::string, std::uint64_t> indices;
    for (const json& variable : answer(http_.Get(fmt::format("/v1/vars{}&prefix={}", query_, prefix))))
      indices[variable.at("Path").get<std::string>().substr(prefix.size())] = variable.at("ModifyIndex");
    return indices;
  }

  Variable read(const std::string& path) override { return variable_in(answer(http_.Get(target(path)))); }

  Variable write(const std::string& path, const std::string& value,
                 std::optional<std::uint64_t> index) override {
    const json body{{"Items", {{"value", value}}}};
    return variable_in(answer(http_.Put(target(path, index), body.dump(), "application/json")));
  }

  void erase(const std::string& path, std::uint64_t index) override {
    answer(http_.Delete(target(path, index)));
  }

 private:
  [[nodiscard]] std::string target(const std::string& path, std::optional<std::uint64_t> index = {}) const {
    return fmt::format("/v1/var/{}/{}{}{}", job_, path, query_, index ? fmt::format("&cas={}", *index) : "");
  }

  /// Null for what is not there. A failed check-and-set answers with the variable that is in the way.
  static json answer(const httplib::Result& result) {
    if (!result) throw std::runtime_error("no answer: " + httplib::to_string(result.error()));
    if (result->status == 404 || result->status == 204) return {};
    if (result->status != 200 && result->status != 409)
      throw std::runtime_error(fmt::format("status {}: {}", result->status, printable(result->body, 200)));
    return result->body.empty() ? json() : json::parse(result->body);
  }

  static Variable variable_in(const json& found) {
    if (!found.is_object() || !found.value("Items", json()).is_object()) return {};
    return {found.at("Items").value("value", ""), found.at("ModifyIndex")};
  }

  std::string job_ = from_nomad("NOMAD_JOB_ID");
  std::string query_ = "?namespace=" + from_nomad("NOMAD_NAMESPACE");
  httplib::Client http_;
};

}  // namespace

std::string own_allocation() {
  return from_nomad("NOMAD_ALLOC_ID");
}

std::unique_ptr<Nomad> nomad_at(const std::string& url) {
  if (!url.starts_with("http://") && !url.starts_with("https://"))
    throw BadInput(fmt::format("'{}' is no URL such as http://127.0.0.1:4646", printable(url)));
  return std::make_unique<HttpNomad>(url);
}

}  // namespace forestep::fleet
