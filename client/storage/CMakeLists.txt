forestep_library(storage
  SOURCES desync_reports.cpp log.cpp replay_files.cpp replay_list.cpp seat_token.cpp session_log.cpp settings.cpp
          trace_writer.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_protocol forestep_replay forestep_service
        forestep_session forestep_sim forestep_view Threads::Threads)
