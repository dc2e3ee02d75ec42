file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
forestep_library(hud
  SOURCES ${sources}
  LINKS forestep_audio forestep_core forestep_input forestep_match forestep_net forestep_platform forestep_presentation
        forestep_protocol forestep_render forestep_sim forestep_ui forestep_view)
