forestep_library(fleet
  SOURCES fleet.cpp nomad.cpp
  LINKS forestep_core forestep_os forestep_protocol forestep_relay
  PRIVATE_LINKS deps::httplib deps::json)
