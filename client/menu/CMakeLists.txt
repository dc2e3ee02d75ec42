forestep_library(menu
  SOURCES dialogs.cpp lobby.cpp lobby_page.cpp menu.cpp page.cpp settings_pages.cpp start_pages.cpp
  LINKS forestep_core forestep_net forestep_protocol forestep_session forestep_settings forestep_sim forestep_scene)
