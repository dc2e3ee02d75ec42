forestep_library(protocol
  SOURCES command.cpp frame_packing.cpp messages.cpp parts.cpp secrets.cpp
  LINKS forestep_core
  PRIVATE_LINKS deps::sodium)
