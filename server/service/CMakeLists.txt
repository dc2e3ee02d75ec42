forestep_library(service
  SOURCES replay_folder.cpp service.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_relay forestep_replay forestep_sim
        Threads::Threads)
