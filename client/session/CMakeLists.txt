forestep_library(session
  SOURCES chat_channel.cpp command_sender.cpp hash_history.cpp link_meter.cpp
          logic_loop.cpp relay_clock.cpp session.cpp snapshot_download.cpp
  LINKS forestep_content forestep_core forestep_net forestep_protocol forestep_sim)
