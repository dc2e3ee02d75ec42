forestep_library(ui
  SOURCES aiming.cpp canvas.cpp chat_box.cpp controls_help.cpp dock.cpp hero_controls.cpp hud.cpp icons.cpp
          joystick.cpp list_panel.cpp match_hud.cpp match_panels.cpp messages.cpp minimap.cpp news.cpp notice.cpp
          pen.cpp pinger.cpp scoreboard.cpp shop.cpp skill_buttons.cpp status.cpp watch_bar.cpp watch_controls.cpp
          watch_hud.cpp watch_menu.cpp wording.cpp world_marks.cpp
  LINKS forestep_audio forestep_core forestep_input forestep_net forestep_platform forestep_presentation
        forestep_protocol forestep_render forestep_sim forestep_view)
