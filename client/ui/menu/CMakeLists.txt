forestep_library(menu
  SOURCES backdrop.cpp lobby.cpp menu.cpp menu_input.cpp menu_screen.cpp pages/dialogs.cpp pages/hero_choice.cpp
          pages/lobby_page.cpp pages/replays_page.cpp pages/settings_pages.cpp pages/start_pages.cpp saved_bindings.cpp
  LINKS forestep_content forestep_core forestep_net forestep_os forestep_platform forestep_protocol forestep_render
        forestep_replay forestep_session forestep_storage forestep_sim forestep_ui forestep_view)
