forestep_library(relay
  SOURCES chat_box.cpp command_queue.cpp event.cpp feed.cpp frame_log.cpp hash_vote.cpp match.cpp referee.cpp
          relay.cpp restoration.cpp room.cpp snapshot_store.cpp
  LINKS forestep_core forestep_net forestep_protocol)
