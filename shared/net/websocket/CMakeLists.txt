# A target of its own, so that only the server needs libwebsockets.
if(forestep_platform STREQUAL "posix")
  forestep_library(websocket SOURCES websocket_server.cpp LINKS forestep_net PRIVATE_LINKS deps::websockets)
else()
  forestep_library(websocket SOURCES no_websocket_server.cpp LINKS forestep_net)
endif()
