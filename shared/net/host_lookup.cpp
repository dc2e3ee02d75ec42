#include "shared/net/host_lookup.hpp"

#include <thread>

#include "shared/net/enet_host.hpp"

namespace forestep::net {

HostLookup::HostLookup(const std::string& host, Resolver resolver) {
  std::packaged_task<std::uint32_t(const std::string&)> task(std::move(resolver));
  address_ = task.get_future().share();
  ENetAddress number{};
  if (enet_address_set_host_ip(&number, host.c_str()) == 0) {
    task(host);
  } else {
    // Detached, because a look-up cannot be interrupted, and Cancel must not wait for it.
    std::thread(std::move(task), host).detach();
  }
}

std::optional<std::uint32_t> HostLookup::address() const {
  if (address_.wait_for(std::chrono::seconds{0}) != std::future_status::ready) return std::nullopt;
  return address_.get();
}

std::uint32_t HostLookup::system_resolver(const std::string& host) {
  return resolve(host, 0).host;
}

}  // namespace forestep::net
