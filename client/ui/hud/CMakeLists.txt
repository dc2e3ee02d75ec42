forestep_library(hud
  SOURCES controls/aiming.cpp controls/cast_queue.cpp controls/hero_controls.cpp controls/ping_wheel.cpp
          controls/upgrades.cpp controls/watch_controls.cpp
          dialogs/controls_table.cpp dialogs/match_menu.cpp dialogs/scoreboard.cpp dialogs/shop.cpp
          dialogs/watch_menu.cpp elements/ally_portraits.cpp elements/chat_box.cpp elements/connection_meter.cpp
          elements/death_and_recall_timers.cpp elements/health_bars.cpp elements/hero_panel.cpp elements/joystick.cpp
          elements/key_hints.cpp elements/kill_feed.cpp elements/minimap.cpp elements/name_tags.cpp
          elements/pings_and_numbers.cpp elements/skill_buttons.cpp elements/team_scores.cpp
          elements/tower_ranges.cpp elements/watch_bar.cpp event_feed.cpp match_hud.cpp messages/announcements.cpp
          messages/message_stack.cpp messages/rules_text.cpp messages/toast.cpp messages/warnings.cpp study_hud.cpp
          watch_hud.cpp
  LINKS forestep_audio forestep_core forestep_input forestep_match forestep_net forestep_platform forestep_presentation
        forestep_protocol forestep_render forestep_sim forestep_ui forestep_view)
