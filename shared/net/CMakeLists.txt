forestep_library(net
  SOURCES enet_client.cpp enet_host.cpp enet_server.cpp link.cpp udp_link.cpp virtual_network.cpp
  LINKS forestep_core
  PRIVATE_LINKS deps::enet)
