forestep_library(relay
  SOURCES frame_sender.cpp hash_vote.cpp match.cpp
          relay.cpp relay_admission.cpp resync.cpp room.cpp room_lobby.cpp snapshot_store.cpp spectators.cpp world_sync.cpp
  LINKS forestep_core forestep_net forestep_protocol)
