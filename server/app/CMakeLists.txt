forestep_program(forestep-server
  SOURCES main.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_protocol forestep_relay
        deps::cli11 deps::spdlog)
