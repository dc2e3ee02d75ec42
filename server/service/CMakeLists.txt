forestep_library(service
  SOURCES embedded_server.cpp service.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_relay Threads::Threads)
