#include "shared/replay/replay.hpp"

#include <fmt/format.h>

#include "shared/core/bad_input.hpp"
#include "shared/core/text.hpp"
#include "shared/replay/chunks.hpp"
#include "shared/replay/setup_coding.hpp"
#include "shared/replay/slice.hpp"
#include "shared/sim/rules.hpp"

namespace forestep::replay {
namespace {

template <class T>
bool append_within(std::vector<T>& all, std::vector<T>& more, std::size_t most) {
  if (all.size() + more.size() > most) return false;
  all.insert(all.end(), std::make_move_iterator(more.begin()), std::make_move_iterator(more.end()));
  return true;
}

bool append_sight(Sight& all, Sight& more) {
  return append_within(all.arrivals, more.arrivals, max_sight_entries) &&
         append_within(all.sent, more.sent, max_sight_entries) &&
         append_within(all.offsets, more.offsets, max_sight_entries) &&
         append_within(all.link, more.link, max_sight_entries) &&
         append_within(all.settings, more.settings, max_settings);
}

Ending read_slices(ChunkReader& chunks, Replay& replay) {
  SliceCoder coder(replay.setup.names.size(), format_of(replay.format_version));
  std::size_t commands = 0;
  while (const std::optional<Chunk> chunk = chunks.next()) {
    if (chunk->kind == ChunkKind::end) return chunks.at_end() ? Ending::whole : Ending::damaged;
    std::optional<Slice> slice = chunk->kind == ChunkKind::slice ? coder.decode(chunk->bytes) : std::nullopt;
    if (!slice) return Ending::damaged;
    for (const protocol::Frame& frame : slice->frames) commands += frame.commands.size();
    if (slice->sight && !replay.sight) replay.sight = Sight{slice->sight->seat};
    const bool fits = commands <= max_commands &&
                      append_within(replay.frames, slice->frames, max_frames - replay.opening_frame()) &&
                      append_within(replay.hashes, slice->hashes, max_frames) &&
                      (!slice->sight || append_sight(*replay.sight, *slice->sight));
    if (!fits) return Ending::damaged;
  }
  return chunks.met_damage() ? Ending::damaged : Ending::cut_off;
}

void check_version(std::string_view of, std::uint32_t version, std::uint32_t latest) {
  if (version >= 1 && version <= latest) return;
  throw BadInput(fmt::format("its {} version is {}, and this release knows 1 to {}{}", of, version, latest,
                             version > latest ? "; update it" : ""));
}

void read_replay(ByteView file, Replay& replay) {
  if (file.size() > max_file_bytes) {
    throw BadInput(fmt::format("larger than the limit of {} bytes", max_file_bytes));
  }
  const Header header = read_header(file);
  check_version("format", replay.format_version = header.format_version, current_format_version);
  check_version("rules", replay.rules_version = header.rules_version, sim::current_rules_version);

  ChunkReader chunks(file.subspan(header_bytes));
  const std::optional<Chunk> first = chunks.next();
  if (!first && !chunks.met_damage()) throw BadInput("it is cut off before the match begins");
  if (!first || first->kind != ChunkKind::setup) throw BadInput("its setup is damaged");
  replay.setup = decode_setup(first->bytes, format_of(header.format_version), header.rules_version);
  replay.ending = read_slices(chunks, replay);

  const auto is_outside = [&](const auto& entry) {
    return entry.frame <= replay.opening_frame() || entry.frame > replay.last_frame();
  };
  std::erase_if(replay.hashes, is_outside);
  if (replay.sight) std::erase_if(replay.sight->arrivals, is_outside);
}

}  // namespace

Replay parse(ByteView file, std::string_view name) {
  Replay replay{.name = printable(name)};
  try {
    read_replay(file, replay);
  } catch (const BadInput& fault) {
    throw BadInput(fmt::format("{}: {}", replay.name, fault.what()));
  }
  return replay;
}

Replay parse(std::string_view file, std::string_view name) {
  return parse(ByteView(reinterpret_cast<const std::uint8_t*>(file.data()), file.size()), name);
}

}  // namespace forestep::replay
