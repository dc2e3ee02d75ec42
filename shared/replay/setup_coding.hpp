#pragma once

#include "shared/replay/format.hpp"

namespace forestep::replay {

struct CodedSetup {
  std::uint32_t rules_version = 0;
  Bytes bytes;
};

CodedSetup encode_setup(const protocol::MatchSetup& setup);

/// Throws BadInput with the cause. It does not look inside the content's files or the opening.
protocol::MatchSetup decode_setup(ByteView bytes, const Format& format, std::uint32_t rules_version);

}  // namespace forestep::replay
