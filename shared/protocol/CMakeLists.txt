forestep_library(protocol
  SOURCES command.cpp congestion_control.cpp frame_packing.cpp messages.cpp names.cpp parts.cpp secrets.cpp
  LINKS forestep_core forestep_netcode
  PRIVATE_LINKS deps::sodium)
