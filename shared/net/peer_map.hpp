#pragma once

#include <map>
#include <vector>

#include "shared/net/transport.hpp"

namespace forestep::net {

/// A map that finds a peer in one step. With thousands of peers, each step of a search misses the processor's
/// cache, and every datagram needs several searches. Ids count up, so few share a shortcut.
template <class Value>
class PeerMap {
 public:
  /// Null if there is none. A value stays where it is until it is erased.
  [[nodiscard]] Value* find(PeerId id) {
    Shortcut& shortcut = shortcut_for(id);
    if (shortcut.value == nullptr || shortcut.id != id) {
      const auto found = values_.find(id);
      shortcut = {id, found != values_.end() ? &found->second : nullptr};
    }
    return shortcut.value;
  }

  [[nodiscard]] const Value& at(PeerId id) const { return values_.at(id); }
  Value& operator[](PeerId id) { return values_[id]; }

  /// Empty if there is none.
  auto extract(PeerId id) {
    shortcut_for(id) = {};
    return values_.extract(id);
  }

  [[nodiscard]] auto begin() const { return values_.begin(); }
  [[nodiscard]] auto end() const { return values_.end(); }
  [[nodiscard]] std::size_t size() const { return values_.size(); }
  [[nodiscard]] bool empty() const { return values_.empty(); }

 private:
  struct Shortcut {
    PeerId id{};
    Value* value = nullptr;
  };

  static constexpr std::size_t shortcut_count = 8192;

  Shortcut& shortcut_for(PeerId id) { return shortcuts_[static_cast<std::size_t>(id) % shortcut_count]; }

  std::map<PeerId, Value> values_;
  std::vector<Shortcut> shortcuts_{shortcut_count};
};

}  // namespace forestep::net
