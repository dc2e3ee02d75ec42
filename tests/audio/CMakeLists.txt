forestep_tests(audio
  SOURCES audio_test.cpp
  LINKS forestep_audio deps::sdl2)
