forestep_library(session
  SOURCES chat_channel.cpp command_sender.cpp hash_history.cpp input_pacer.cpp link_meter.cpp link_recorder.cpp
          logic_loop.cpp session.cpp snapshot_download.cpp
  LINKS forestep_content forestep_core forestep_net forestep_netcode forestep_protocol forestep_sim)
