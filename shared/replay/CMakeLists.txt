forestep_library(replay
  SOURCES chunks.cpp columns.cpp compression.cpp playback.cpp replay.cpp setup_coding.cpp sight.cpp slice.cpp writer.cpp
  LINKS forestep_content forestep_core forestep_protocol forestep_sim
  PRIVATE_LINKS deps::zstd)
