#pragma once

// What a client saves when the hashes of a match differ. `forestep-lab desync` compares such files.

#include <string>
#include <string_view>

#include "shared/core/bytes.hpp"
#include "shared/core/match_types.hpp"
#include "shared/protocol/recorder.hpp"
#include "shared/sim/world.hpp"

namespace forestep::content {

inline constexpr std::string_view desync_report_extension = ".fsdesync";
inline constexpr std::size_t max_desync_report_bytes =
    protocol::max_content_bytes + protocol::max_snapshot_bytes + 1024;

struct DesyncReport {
  std::string player;
  Seat seat{};
  FrameNumber frame = 0;
  Bytes content;  ///< `to_bytes` of the Bundle
  Bytes world;    ///< `to_bytes` of the world after `frame`, which need not be sound

  bool operator==(const DesyncReport&) const = default;
  static void fields(auto& self, auto&& visit) {
    visit("player", self.player);
    visit("seat", self.seat);
    visit("frame", self.frame);
    visit("content", self.content);
    visit("world", self.world);
  }
};

/// By the rules version that its content names. Nothing if it is damaged.
std::optional<sim::World> world_of(const DesyncReport& report);

/// The contents of its file.
std::string format_desync_report(const DesyncReport& report);

/// Throws BadInput as "file: cause". It does not look into the content or the world.
DesyncReport parse_desync_report(std::string_view contents, std::string_view file_name);

}  // namespace forestep::content
