forestep_library(relay
  SOURCES chat_box.cpp command_queue.cpp frame_log.cpp hash_vote.cpp match.cpp relay.cpp room.cpp
  LINKS forestep_core forestep_net forestep_protocol)
