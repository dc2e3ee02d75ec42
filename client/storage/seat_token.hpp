#pragma once

#include "shared/os/locked_file.hpp"
#include "shared/protocol/secrets.hpp"

namespace forestep::storage {

/// A player's token for one host, kept in a file so that a restarted client takes its seat back. Clients that
/// run at once under one name hold a file each.
class SeatToken {
 public:
  /// If no file can be kept, it says so on stderr, and the token lasts as long as the process.
  SeatToken(const std::string& host, const std::string& name);

  [[nodiscard]] const protocol::Key& key() const { return key_; }

 private:
  std::optional<os::LockedFile> file_;
  protocol::Key key_ = protocol::random_key();
};

}  // namespace forestep::storage
