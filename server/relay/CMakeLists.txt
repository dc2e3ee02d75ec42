forestep_library(relay
  SOURCES command_queue.cpp frame_log.cpp hash_vote.cpp relay.cpp room.cpp
  LINKS forestep_core forestep_net forestep_protocol)
