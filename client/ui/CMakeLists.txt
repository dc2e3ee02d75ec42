forestep_library(ui
  SOURCES canvas.cpp controls_help.cpp hud.cpp joystick.cpp messages.cpp notice.cpp skill_buttons.cpp
          aiming.cpp hero_controls.cpp pinger.cpp
          chat_box.cpp dock.cpp icons.cpp match_hud.cpp match_panels.cpp minimap.cpp news.cpp pen.cpp scoreboard.cpp
          shop.cpp status.cpp wording.cpp world_marks.cpp
          list_panel.cpp watch_bar.cpp watch_controls.cpp watch_hud.cpp watch_menu.cpp
  LINKS forestep_core forestep_input forestep_net forestep_platform forestep_render forestep_sim forestep_view
        forestep_audio forestep_presentation forestep_protocol)
