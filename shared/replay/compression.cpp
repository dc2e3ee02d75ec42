#include "shared/replay/compression.hpp"

#include <zstd.h>

#include <memory>

namespace forestep::replay {

std::optional<Bytes> compress(std::span<const Bytes> parts) {
  // One for all the recordings of a thread: it is far larger than a recording's own state.
  thread_local const std::unique_ptr<ZSTD_CCtx, decltype(&ZSTD_freeCCtx)> context(ZSTD_createCCtx(),
                                                                                  &ZSTD_freeCCtx);
  if (!context) return std::nullopt;
  std::size_t size = 0;
  std::size_t bound = ZSTD_compressBound(0);
  for (const Bytes& part : parts) {
    size += part.size();
    bound += ZSTD_compressBound(part.size());
  }
  ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
  ZSTD_CCtx_setPledgedSrcSize(context.get(), size);
  Bytes packed(bound);
  ZSTD_outBuffer out{packed.data(), packed.size(), 0};
  for (const Bytes& part : parts) {
    ZSTD_inBuffer in{part.data(), part.size(), 0};
    const ZSTD_EndDirective how = &part == &parts.back() ? ZSTD_e_end : ZSTD_e_flush;
    if (ZSTD_compressStream2(context.get(), &out, &in, how) != 0) return std::nullopt;
  }
  packed.resize(out.pos);
  return packed;
}

std::optional<Bytes> decompress(ByteView packed, std::size_t most) {
  if (packed.empty()) return Bytes{};
  thread_local const std::unique_ptr<ZSTD_DCtx, decltype(&ZSTD_freeDCtx)> context(ZSTD_createDCtx(),
                                                                                  &ZSTD_freeDCtx);
  const auto size = ZSTD_getFrameContentSize(packed.data(), packed.size());  // its errors are huge numbers
  if (!context || size > most) return std::nullopt;
  Bytes bytes(size);
  if (ZSTD_decompressDCtx(context.get(), bytes.data(), bytes.size(), packed.data(), packed.size()) != size)
    return std::nullopt;
  return bytes;
}

}  // namespace forestep::replay
