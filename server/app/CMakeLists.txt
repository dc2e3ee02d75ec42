forestep_program(forestep-server
  SOURCES main.cpp metrics.cpp monitor.cpp
  LINKS forestep_core forestep_fleet forestep_hosting forestep_net forestep_os forestep_protocol forestep_relay forestep_service
        forestep_websocket        deps::cli11 deps::httplib deps::prometheus)
