forestep_library(screen
  SOURCES match_input.cpp match_screen.cpp
  LINKS forestep_audio forestep_debug forestep_hud forestep_os forestep_platform forestep_render forestep_match_source
        forestep_storage forestep_ui forestep_view)
