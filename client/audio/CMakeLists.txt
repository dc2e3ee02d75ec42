forestep_library(audio
  SOURCES cues.cpp mixer.cpp music.cpp speaker.cpp synthesis.cpp
  LINKS forestep_platform forestep_scene deps::glm deps::sdl2)
