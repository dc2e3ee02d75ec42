forestep_library(ui
  SOURCES canvas.cpp controls_help.cpp hud.cpp joystick.cpp messages.cpp notice.cpp skill_buttons.cpp
  LINKS forestep_core forestep_input forestep_net forestep_platform forestep_render forestep_sim forestep_view)
