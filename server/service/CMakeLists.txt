forestep_library(service
  SOURCES key_file.cpp replay_folder.cpp service.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_protocol forestep_relay forestep_replay
        forestep_secure forestep_sim Threads::Threads)
