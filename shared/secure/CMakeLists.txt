forestep_library(secure
  SOURCES channel.cpp noise.cpp secure_connection.cpp secure_server.cpp
  LINKS forestep_core forestep_net forestep_protocol
  PRIVATE_LINKS deps::sodium)
