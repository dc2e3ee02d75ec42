forestep_library(relay
  SOURCES chat_queue.cpp command_queue.cpp frame_log.cpp frame_sender.cpp hash_vote.cpp log_event.cpp match.cpp
          relay.cpp resync.cpp room.cpp snapshot_store.cpp spectators.cpp world_sync.cpp
  LINKS forestep_core forestep_net forestep_protocol)
