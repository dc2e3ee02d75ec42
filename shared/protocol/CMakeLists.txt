forestep_library(protocol
  SOURCES command.cpp messages.cpp
  LINKS forestep_core)
