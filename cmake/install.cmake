# What `cmake --install` installs, as the components `client` and `server`; client/presentation adds `library`.
# Nothing installed knows its prefix but the systemd unit, so the tree can be moved.

include(GNUInstallDirs)
set(packaging "${PROJECT_SOURCE_DIR}/packaging")
set(units "${packaging}/forestep-server.service" "${packaging}/forestep-server@.service")

# Installs a program, and a manual page whose flags come from its --help.
function(forestep_install_program program component)
  install(TARGETS ${program} COMPONENT ${component})
  if(NOT UNIX OR CMAKE_CROSSCOMPILING)
    return()
  endif()
  set(page "${PROJECT_BINARY_DIR}/man/${program}.6")
  add_custom_command(OUTPUT "${page}"
    COMMAND bash "${packaging}/man/write.sh" "$<TARGET_FILE:${program}>" "${packaging}/man/${program}.6.in" "${page}"
    DEPENDS ${program} "${packaging}/man/${program}.6.in" "${packaging}/man/write.sh" "${packaging}/man/flags.awk"
    VERBATIM)
  add_custom_target(${program}-manual ALL DEPENDS "${page}")
  install(FILES "${page}" DESTINATION "${CMAKE_INSTALL_MANDIR}/man6" COMPONENT ${component})
endfunction()

# Installs the manual, and the samples that its pages for hosts link to, laid out as in the source.
function(forestep_install_manual package component)
  set(folder "${CMAKE_INSTALL_DATAROOTDIR}/doc/${package}")
  install(DIRECTORY docs DESTINATION "${folder}" COMPONENT ${component})
  install(DIRECTORY "${packaging}/fleet" DESTINATION "${folder}/packaging" COMPONENT ${component})
  install(FILES "${packaging}/server.toml" ${units} DESTINATION "${folder}/packaging"
          COMPONENT ${component})
endfunction()

# os::asset_directory looks here.
cmake_path(SET assets_folder NORMALIZE "${CMAKE_INSTALL_BINDIR}/../share/forestep")
install(DIRECTORY assets DESTINATION "${assets_folder}" COMPONENT client)
install(FILES README.md DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/forestep" COMPONENT client)
forestep_install_manual(forestep client)
forestep_install_program(forestep-lab client)

if(FORESTEP_CLIENT)
  forestep_install_program(forestep client)
  install(FILES "${packaging}/forestep.desktop" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/applications" COMPONENT client)
  install(FILES "${packaging}/forestep.svg" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/icons/hicolor/scalable/apps"
          COMPONENT client)
endif()

forestep_install_program(forestep-server server)
forestep_install_manual(forestep-server server)
install(FILES "${packaging}/server.toml" DESTINATION "${CMAKE_INSTALL_DATAROOTDIR}/doc/forestep-server/examples"
        COMPONENT server)

# A unit names the server by its full path, which is not known until `cmake --install --prefix` has spoken.
install(FILES ${units} DESTINATION lib/systemd/system COMPONENT server)
install(CODE "set(programs \"${CMAKE_INSTALL_BINDIR}\")" COMPONENT server)
install(CODE [[
  get_filename_component(prefix "${CMAKE_INSTALL_PREFIX}/" ABSOLUTE)
  cmake_path(ABSOLUTE_PATH programs BASE_DIRECTORY "${prefix}")
  foreach(name IN ITEMS forestep-server forestep-server@)
    set(unit "$ENV{DESTDIR}${prefix}/lib/systemd/system/${name}.service")
    file(READ "${unit}" text)
    string(REPLACE "ExecStart=/usr/bin/" "ExecStart=${programs}/" text "${text}")
    file(WRITE "${unit}" "${text}")
  endforeach()
]] COMPONENT server)
