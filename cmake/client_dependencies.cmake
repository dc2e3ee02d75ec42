# What only the windowed client needs.

forestep_dependency(epoxy PACKAGES epoxy TARGETS epoxy::epoxy MODULE epoxy)
forestep_dependency(fontconfig PACKAGES Fontconfig TARGETS Fontconfig::Fontconfig MODULE fontconfig)
forestep_dependency(sdl2 PACKAGES SDL2 TARGETS SDL2::SDL2 MODULE sdl2)
forestep_dependency(stb PACKAGES stb TARGETS stb::stb MODULE stb)
find_package(GIF 5.1 REQUIRED)
add_library(deps::gif INTERFACE IMPORTED GLOBAL)
target_link_libraries(deps::gif INTERFACE GIF::GIF)
include("${CMAKE_CURRENT_LIST_DIR}/imgui.cmake")
