set(enet_files enet_client.cpp enet_filter.cpp enet_host.cpp enet_listener.cpp enet_server.cpp host_lookup.cpp udp_link.cpp)
if(forestep_platform STREQUAL "web")
  set(enet_files "")
endif()

forestep_library(net
  SOURCES endpoint.cpp link.cpp link_file.cpp link_recording.cpp ping_text.cpp virtual_network.cpp ${enet_files}
          sockets_${forestep_platform}.cpp
  LINKS forestep_core
  PRIVATE_LINKS forestep_os deps::enet deps::lzma deps::sodium Threads::Threads)

add_subdirectory(websocket)
