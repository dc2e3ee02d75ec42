forestep_library(ui
  SOURCES canvas.cpp draw_page.cpp icons.cpp notice.cpp page.cpp theme.cpp
  LINKS forestep_core forestep_platform forestep_render forestep_scene forestep_sim)

add_subdirectory(hud)
add_subdirectory(menu)
add_subdirectory(debug)
