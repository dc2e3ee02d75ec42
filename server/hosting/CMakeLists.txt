forestep_library(hosting
  SOURCES config.cpp event_log.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_protocol forestep_relay forestep_service
        forestep_sim
  PRIVATE_LINKS deps::json)
