#include "server/service/key_file.hpp"

#include <fmt/format.h>

#include <cstdlib>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/os/addresses.hpp"
#include "shared/os/files.hpp"
#include "shared/os/private_file.hpp"

namespace forestep::service {
namespace {

constexpr std::string_view key_file_heading = "forestep secret server key 1";
constexpr std::size_t max_key_file_bytes = 4096;

/// Why there is no such file, if there is none afterwards.
std::optional<std::string> create_key_if_missing(const std::filesystem::path& file) {
  std::error_code ignored;
  if (std::filesystem::exists(file, ignored)) return std::nullopt;
  try {
    os::create_private_file(file,
                            fmt::format("{}\n{}\n", key_file_heading, net::to_text(protocol::random_key())));
    return std::nullopt;
  } catch (const std::runtime_error& fault) {
    return fault.what();
  }
}

protocol::Key read_key(const std::filesystem::path& file) {
  const std::string saved = os::read_file(file, max_key_file_bytes);
  try {
    return parse_key_file(saved);
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("{}: {}; restore the file, or delete it to get a new key",
                               printable(file.string()), fault.what()));
  }
}

}  // namespace

protocol::Key parse_key_file(std::string_view saved) {
  const std::string text = normalised_text(saved);
  const std::size_t start = std::min(text.find_first_not_of(" \t\n"), text.size());
  if (text.compare(start, key_file_heading.size(), key_file_heading) != 0)
    throw BadInput(fmt::format("it does not start with the line '{}'", key_file_heading));
  std::string digits = text.substr(start + key_file_heading.size());
  std::erase_if(digits, [](char letter) { return letter == ' ' || letter == '\t' || letter == '\n'; });
  if (digits.size() != 2 * sizeof(protocol::Key) ||
      digits.find_first_not_of("0123456789abcdefABCDEF") != std::string::npos)
    throw BadInput("its first line is not followed by just 64 hex digits");
  return net::parse_server_key(digits);
}

protocol::Key load_or_create_key(const std::filesystem::path& file) {
  if (const std::optional<std::string> cause = create_key_if_missing(file)) throw BadInput(*cause);
  return read_key(file);
}

protocol::Key usual_key(const std::function<void(const std::string&)>& warn) {
  // systemd names a service's folder, and gives it no home.
  const char* of_service = std::getenv("STATE_DIRECTORY");
  const std::string_view folders = of_service != nullptr ? of_service : "";
  const std::filesystem::path folder =
      folders.starts_with('/') ? folders.substr(0, folders.find(':')) : os::user_state_directory();
  const std::filesystem::path file = folder / "server.key";
  const std::optional<std::string> cause = create_key_if_missing(file);
  if (!cause) return read_key(file);
  warn("the server's key cannot be kept, so its address for friends holds only until it stops: " + *cause);
  return protocol::random_key();
}

std::vector<net::Endpoint> invitations(const net::Endpoint& bound) {
  constexpr std::size_t max_addresses = 2;
  std::vector<std::string> addresses =
      bound.host == "0.0.0.0" ? os::interface_addresses() : std::vector{bound.host};
  if (addresses.empty()) addresses.emplace_back("HOST");
  addresses.resize(std::min(addresses.size(), max_addresses));
  std::vector<net::Endpoint> endpoints;
  endpoints.reserve(addresses.size());
  for (std::string& address : addresses) endpoints.push_back({std::move(address), bound.port, bound.key});
  return endpoints;
}

}  // namespace forestep::service
