#pragma once

#include <cstdint>
#include <functional>
#include <future>
#include <optional>
#include <string>

namespace forestep::net {

/// Finds a host's IPv4 address without making the caller wait, as a name server may take many seconds. It can
/// be abandoned at any time.
class HostLookup {
 public:
  /// It may block. It throws std::runtime_error for an unknown host.
  using Resolver = std::function<std::uint32_t(const std::string& host)>;

  explicit HostLookup(const std::string& host, Resolver resolver = system_resolver);

  /// Nothing while it is under way. Throws what the resolver threw.
  [[nodiscard]] std::optional<std::uint32_t> address() const;

 private:
  static std::uint32_t system_resolver(const std::string& host);

  std::shared_future<std::uint32_t> address_;
};

}  // namespace forestep::net
