#pragma once

#include <functional>
#include <string>

#include "shared/protocol/messages.hpp"

namespace forestep::relay {

enum class Severity { info, warning };

/// One line of the log. The sentence says it all for people; the other fields repeat it for programs.
struct LogEvent {
  std::string_view kind;  ///< docs/host/hosting.md lists them
  std::string sentence;
  Severity severity = Severity::info;
  std::string room;
  std::string player;
  std::vector<std::string> outvoted;
  std::optional<FrameNumber> frame;
  std::string_view reason;
  std::optional<std::uint64_t> count;
};

using Log = std::function<void(LogEvent)>;

/// As events and metrics spell it. Empty for a number that is no Reason.
std::string_view name_of(protocol::Reason reason);

}  // namespace forestep::relay
