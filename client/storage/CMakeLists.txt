forestep_library(storage
  SOURCES desync_reports.cpp replay_files.cpp replay_list.cpp seat_token.cpp settings.cpp settings_file.cpp
          trace_writer.cpp
  LINKS forestep_content forestep_core forestep_os forestep_protocol forestep_replay forestep_service forestep_view)
