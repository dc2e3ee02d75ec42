// golden RELEASED CHUNKS: plays the golden matches and the released replays, and fails if a hash is another.
//
// A cross compiler has no zstd. So a build that has it saves the replays' chunks in the file CHUNKS, as they
// are after decompression, and a build without it takes them from there.

#include <fmt/format.h>

#include <fstream>
#include <set>

#include "shared/replay/chunks.hpp"
#include "shared/replay/compression.hpp"
#include "shared/replay/playback.hpp"
#include "tests/golden/matches.hpp"

using namespace forestep;

namespace {

std::vector<Bytes> chunks;

std::string read_whole(const std::filesystem::path& path, std::size_t = 0) {
  std::ifstream file(path, std::ios::binary);
  return {std::istreambuf_iterator<char>(file), {}};
}

Bytes bytes_of(const std::string& text) {
  return {text.begin(), text.end()};
}

}  // namespace

#ifdef GOLDEN_HAS_ZSTD
void share_chunks(const std::set<std::filesystem::path>& replays, const char* chunks_file) {
  for (const std::filesystem::path& path : replays) {
    const Bytes file = bytes_of(read_whole(path));
    replay::ChunkReader reader(ByteView(file).subspan(replay::header_bytes));
    while (const std::optional<replay::Chunk> chunk = reader.next()) chunks.push_back(chunk->bytes);
  }
  std::ofstream out(chunks_file, std::ios::binary);
  std::ranges::copy(to_bytes(chunks), std::ostreambuf_iterator(out));
}
#else
void share_chunks(const std::set<std::filesystem::path>&, const char* chunks_file) {
  chunks = from_bytes<std::vector<Bytes>>(bytes_of(read_whole(chunks_file))).value();
}

std::optional<Bytes> replay::compress(std::span<const Bytes>) {
  return std::nullopt;
}

std::optional<Bytes> replay::decompress(ByteView, std::size_t) {
  static std::size_t next = 0;
  return chunks.at(next++);
}
#endif

// NOLINTNEXTLINE(bugprone-exception-escape): only printing the fault could throw
int main(int argc, char** argv) try {
  if (argc != 3) throw std::invalid_argument("usage: golden RELEASED CHUNKS");
  const std::filesystem::path released = argv[1];
  int status = 0;
  for (const golden::GoldenMatch& match : golden::matches) {
    const std::uint64_t hash = match.play(match.rules(released, read_whole), 1);
    if (hash == match.hash) continue;
    fmt::print(stderr, "{} by rules {}: the hash is {}, not {}\n", match.map, match.rules_version, hash,
               match.hash);
    status = 1;
  }

  const std::set<std::filesystem::path> replays(std::filesystem::directory_iterator(released / "replays"),
                                                {});
  share_chunks(replays, argv[2]);
  std::size_t hashes = 0;
  for (const std::filesystem::path& path : replays) {
    replay::Playback playback(replay::parse(std::string_view(read_whole(path)), path.string()));
    playback.index(replay::max_frames);
    hashes += playback.hashes_checked();
    if (playback.replay().ending == replay::Ending::whole && playback.hashes_checked() > 0 &&
        !playback.first_mismatch())
      continue;
    fmt::print(stderr, "{} does not play to its hashes\n", path.string());
    status = 1;
  }
  fmt::print("{} matches, and {} hashes in {} replays\n", golden::matches.size(), hashes, replays.size());
  return status;
} catch (const std::exception& fault) {
  fmt::print(stderr, "{}\n", fault.what());
  return 2;
}
