#include "server/app/monitor.hpp"

#include <fmt/format.h>
#include <httplib.h>

#include "server/app/metrics.hpp"
#include "shared/core/text.hpp"
#include "shared/net/endpoint.hpp"
#include "shared/os/process.hpp"

namespace forestep::server {
namespace {

using namespace std::chrono_literals;
using hosting::Reading;

/// A little under the longest that the loop sleeps, so that an idle one takes a reading in every round.
constexpr Duration reading_interval = 90ms;

}  // namespace

struct Monitor::Site {
  httplib::Server http;
  std::mutex mutex;
  Reading latest{.taken_at = os::now()};

  Site() {
    constexpr std::size_t threads = 4;
    http.new_task_queue = [] { return new httplib::ThreadPool(threads); };
    http.set_keep_alive_max_count(1);
    http.set_keep_alive_timeout(1);
    http.set_read_timeout(1);
    http.set_write_timeout(1);
    // The library's own options would let two servers share the port.
    http.set_socket_options([](auto socket) {
      const int yes = 1;
      setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, reinterpret_cast<const char*>(&yes), sizeof yes);
    });
    // Ahead of routing, so that no request's body is ever read.
    http.set_pre_routing_handler([this](const httplib::Request& request, httplib::Response& response) {
      answer(request, response);
      return httplib::Server::HandlerResponse::Handled;
    });
  }

  std::uint16_t bind(const std::string& address, std::uint16_t port) {
    const int bound = port == 0                          ? http.bind_to_any_port(address)
                      : http.bind_to_port(address, port) ? port
                                                         : -1;
    if (bound > 0) return static_cast<std::uint16_t>(bound);
    throw std::runtime_error(fmt::format("cannot serve metrics on {}:{}: {}", printable(address), port,
                                         net::binding_fault({errno, std::generic_category()})));
  }

  Reading reading() {
    const std::lock_guard lock(mutex);
    return latest;
  }

  void answer(const httplib::Request& request, httplib::Response& response) {
    const auto say = [&](int status, const std::string& text, const char* type = "text/plain") {
      response.status = status;
      response.set_content(text, type);
    };
    const Reading seen = reading();
    if (request.method != "GET" && request.method != "HEAD") return say(405, "only GET and HEAD\n");
    if (request.path == "/metrics")
      return say(200, metrics_page(seen, os::usage()), "text/plain; version=0.0.4; charset=utf-8");
    if (request.path != "/healthz") return say(404, "try /metrics or /healthz\n");
    const std::optional<std::string_view> fault = seen.fault(os::now());
    say(fault ? 503 : 200, std::string(fault.value_or("ok")) + '\n');
  }
};

Monitor::Monitor(const std::string& address, std::uint16_t port)
    : site_(std::make_shared<Site>()),
      port_(site_->bind(address, port)),
      listener_([site = site_] { site->http.listen_after_bind(); }) {
  // Until it runs, it would not hear `stop`.
  for (const Time end = os::now() + 1s; !site_->http.is_running() && os::now() < end;) os::sleep_for(1ms);
}

Monitor::~Monitor() {
  site_->http.stop();
}

void Monitor::observe(const relay::Relay& relay, std::optional<bool> reaches_nomad, Time now) {
  if (now < next_reading_) return;
  Reading reading{now, relay.counters(), relay.occupancy(), relay.is_draining(), reaches_nomad};
  const std::unique_lock lock(site_->mutex, std::try_to_lock);
  if (!lock) return;
  site_->latest = std::move(reading);
  next_reading_ = now + reading_interval;
}

}  // namespace forestep::server
