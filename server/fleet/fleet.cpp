#include "server/fleet/fleet.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>

namespace forestep::fleet {
namespace {

using namespace std::chrono_literals;

/// For the Hello that follows the one that asked, and no longer: the claim may change.
constexpr Duration answer_lifetime = 400ms;

/// A variable's path and value take few characters.
std::string in_hex(ByteView bytes) {
  return fmt::format("{:02x}", fmt::join(bytes, ""));
}

Bytes from_hex(std::string_view text) {
  Bytes bytes(text.size() / 2);
  for (std::size_t at = 0; at < bytes.size(); ++at)
    std::from_chars(&text[2 * at], &text[2 * at] + 2, bytes[at], 16);
  return bytes;
}

std::string path_of(const std::string& room) {
  return "rooms/" + (room.empty() ? "quick" : in_hex(Bytes(room.begin(), room.end())));
}

}  // namespace

Fleet::Fleet(std::unique_ptr<Nomad> nomad, std::string allocation, relay::LogSink log)
    : nomad_(std::move(nomad)), allocation_(std::move(allocation)), log_(std::move(log)) {}

void Fleet::set_address(protocol::Redirect address) {
  address_ = std::move(address);
  // A relay that Nomad has restarted has the same allocation, but none of its rooms.
  const protocol::Key random = protocol::random_key();
  address_.relay = allocation_ + "/" + in_hex(ByteView(random).first(4));
}

// ---- For the relay's thread ----

Fleet::Placement Fleet::place(const std::string& room, bool has_space, bool is_redirected, Time now) {
  using enum Claim::State;
  const std::lock_guard lock(mutex_);
  if (!claims_.contains(room) && claims_.size() >= max_rooms_asked_for)
    return protocol::Reason::fleet_unavailable;
  Claim& claim =
      claims_.try_emplace(room, Claim{has_space && is_redirected ? to_claim : to_look_up, now}).first->second;
  if (claim.state == ours) {
    if (!has_space) return Unknown{};  // until the claim has been given up
    claim.since = now;
    return Here{};
  }
  if (claim.state == unclaimed) {
    constexpr std::uint64_t tolerated_lead = 50;
    OtherRelay* const other = emptiest();
    if (has_space &&
        (is_redirected || other == nullptr || report_.people <= other->people + tolerated_lead)) {
      claim = {to_claim, now};
    } else if (other != nullptr) {
      claim = {elsewhere, now, other->address};
      ++other->people;  // until it says so itself
    } else {
      return protocol::Reason::server_full;
    }
  }
  if (claim.state == elsewhere) return claim.relay;
  if (now - claim.since > patience) return protocol::Reason::fleet_unavailable;
  return Unknown{};
}

void Fleet::report(Report report, Time now) {
  using enum Claim::State;
  const std::lock_guard lock(mutex_);
  report_ = std::move(report);
  // A public room has a name of its own too, by which friends and spectators come.
  for (const std::string& room : report_.rooms) {
    if (!room.empty()) claims_.try_emplace(room, Claim{to_claim, now});
  }
  std::erase_if(claims_, [&](const auto& entry) {
    const auto& [room, claim] = entry;
    const bool is_open = report_.rooms.contains(room);
    if (claim.state != ours)
      return !is_open && now - claim.since > (claim.state <= to_claim ? 2 * patience : answer_lifetime);
    if (is_open || (report_.has_space && now - claim.since < 1s)) return false;
    to_release_.emplace_back(path_of(room), claim.index);
    return true;
  });
}

std::optional<protocol::Redirect> Fleet::other_relay() {
  const std::lock_guard lock(mutex_);
  const OtherRelay* const other = emptiest();
  return other != nullptr ? std::optional(other->address) : std::nullopt;
}

void Fleet::add_other_rooms(protocol::RoomList& list) {
  const std::lock_guard lock(mutex_);
  for (const auto& [allocation, other] : others_) {
    list.rooms.insert(list.rooms.end(), other.rooms.rooms.begin(), other.rooms.rooms.end());
    list.total += other.rooms.total;
  }
}

bool Fleet::has_lost(const std::string& relay) {
  const std::lock_guard lock(mutex_);
  return lost_.contains(relay) && relay_with(relay) == nullptr;
}

bool Fleet::reaches_nomad() const {
  const std::lock_guard lock(mutex_);
  return reaches_nomad_;
}

Fleet::OtherRelay* Fleet::emptiest() {
  OtherRelay* best = nullptr;
  for (auto& [allocation, other] : others_) {
    if (other.has_space && (best == nullptr || other.people < best->people)) best = &other;
  }
  return best;
}

const Fleet::OtherRelay* Fleet::relay_with(const std::string& id) const {
  const auto found = others_.find(id.substr(0, id.find('/')));
  return found != others_.end() && found->second.address.relay == id ? &found->second : nullptr;
}

// ---- For the thread that talks to Nomad ----

Duration Fleet::step(Time now) {
  std::optional<std::string> fault;
  try {
    // First, so that nobody finds a claim whose owner has yet to say who it is.
    if (now >= next_refresh_) {
      publish();
      refresh();
      sweep();
      next_refresh_ = now + refresh_interval;
    }
    std::unique_lock lock(mutex_);
    const auto releases = to_release_;
    std::map<std::string, bool> asked;
    for (const auto& [room, claim] : claims_) {
      if (claim.state <= Claim::State::to_claim && is_known_)
        asked[room] = claim.state == Claim::State::to_claim;
    }
    lock.unlock();
    for (const auto& [path, index] : releases) nomad_->erase(path, index);
    lock.lock();
    to_release_.erase(to_release_.begin(), to_release_.begin() + std::ssize(releases));
    lock.unlock();
    for (const auto& [room, claims] : asked) settle(room, claims, now);
  } catch (const std::exception& cause) {
    fault = cause.what();
  }
  const std::lock_guard lock(mutex_);
  if (std::exchange(reaches_nomad_, !fault) != !fault) {
    log_(fault ? relay::LogEvent{"nomad_lost", "Nomad fails, so no room can be opened or found: " + *fault,
                                 relay::Severity::warning}
               : relay::LogEvent{"nomad_back", "Nomad answers again"});
  }
  return fault ? refresh_interval : 10ms;
}

void Fleet::publish() {
  std::unique_lock lock(mutex_);
  const std::string value =
      in_hex(to_bytes(OtherRelay{address_, report_.has_space, report_.people, report_.listed}));
  lock.unlock();
  if (value == published_) return;
  nomad_->write("relays/" + allocation_, value, std::nullopt);
  published_ = value;
}

void Fleet::refresh() {
  // The variables first: a relay that starts between the two is then merely not known yet.
  const std::map<std::string, std::uint64_t> indices = nomad_->list("relays");
  const std::set<std::string> running = nomad_->running();
  if (!indices.contains(allocation_)) published_.clear();
  std::multimap<std::uint64_t, std::string> stale;
  std::unique_lock lock(mutex_);
  is_known_ = running.contains(allocation_) && indices.contains(allocation_);
  std::erase_if(others_, [&](const auto& entry) {
    if (!running.contains(entry.first)) lost_.insert(entry.second.address.relay);
    return !running.contains(entry.first);
  });
  constexpr std::size_t max_lost = 1024;
  if (lost_.size() > max_lost) lost_.clear();
  for (const auto& [allocation, index] : indices) {
    const auto known = others_.find(allocation);
    const std::uint64_t had = known != others_.end() ? known->second.index : 0;
    if (allocation != allocation_ && had != index) stale.emplace(had, allocation);
  }
  lock.unlock();
  // In a large fleet each hears of the others less often, so that Nomad's load grows only in proportion.
  int reads_left = 8;
  for (const auto& [had, allocation] : stale) {
    if (reads_left-- == 0) break;
    running.contains(allocation) ? read_relay(allocation)
                                 : nomad_->erase("relays/" + allocation, indices.at(allocation));
  }
}

void Fleet::read_relay(const std::string& allocation) {
  const Nomad::Variable variable = nomad_->read("relays/" + allocation);
  const Bytes bytes = from_hex(variable.value);
  OtherRelay other{.index = variable.index};
  ByteReader reader(bytes);
  reader.read(other);
  if (!reader.ok()) return;
  const std::lock_guard lock(mutex_);
  const OtherRelay before = std::exchange(others_[allocation], other);
  if (!before.address.relay.empty() && before.address.relay != other.address.relay)
    lost_.insert(before.address.relay);
}

/// Nothing for a claim that is free to take. What says so is read afresh, or a new relay would lose its
/// rooms.
std::optional<protocol::Redirect> Fleet::owner_of(const Nomad::Variable& claim) {
  const std::string allocation = claim.value.substr(0, claim.value.find('/'));
  const auto known = [&]() -> std::optional<protocol::Redirect> {
    const std::lock_guard lock(mutex_);
    const OtherRelay* const other = relay_with(claim.value);
    return other != nullptr ? std::optional(other->address) : std::nullopt;
  };
  if (claim.index == 0 || allocation == allocation_) return std::nullopt;
  if (!known() && nomad_->running().contains(allocation)) read_relay(allocation);
  return known();
}

void Fleet::settle(const std::string& room, bool claims, Time now) {
  const std::string path = path_of(room);
  Nomad::Variable found = claims ? nomad_->write(path, address_.relay, 0) : nomad_->read(path);
  std::optional<protocol::Redirect> owner = owner_of(found);
  while (claims && !owner && found.value != address_.relay) {
    found = nomad_->write(path, address_.relay, found.index);
    owner = owner_of(found);
  }
  using enum Claim::State;
  const Claim::State state = owner ? elsewhere : found.value == address_.relay ? ours : unclaimed;
  const std::lock_guard lock(mutex_);
  claims_[room] = {state, now, owner.value_or(protocol::Redirect{}), found.index};
}

/// A start follows every kill, so each relay looks once, bit by bit, for claims that were never given up.
void Fleet::sweep() {
  if (!unswept_) unswept_ = nomad_->list("rooms");
  for (int count = 0; count < 8 && !unswept_->empty(); ++count) {
    const std::string path = "rooms/" + unswept_->extract(unswept_->begin()).key();
    const Nomad::Variable claim = nomad_->read(path);
    if (claim.index != 0 && claim.value != address_.relay && !owner_of(claim))
      nomad_->erase(path, claim.index);
  }
}

}  // namespace forestep::fleet
