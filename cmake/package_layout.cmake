# CPack runs this between installing into its own folder and packing. It is all that a package has over an install.

cmake_minimum_required(VERSION 3.22)
get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}" DIRECTORY)
set(staged "${CPACK_TEMPORARY_DIRECTORY}")

# Installing has pointed the units at CPack's folder.
file(GLOB_RECURSE units "${staged}/*/systemd/system/forestep-server*.service")
foreach(unit IN LISTS units)
  get_filename_component(name "${unit}" NAME)
  file(COPY_FILE "${root}/packaging/${name}" "${unit}")
endforeach()

if(CPACK_GENERATOR STREQUAL "DEB")
  # Its own assets, so that the server installs with or without the game.
  file(COPY "${root}/assets" DESTINATION "${staged}/server/usr/share/forestep-server")
  file(COPY "${root}/packaging/server.toml" DESTINATION "${staged}/server/etc/forestep")
  file(GLOB pages "${staged}/*/usr/share/man/man6/*.6")
  execute_process(COMMAND gzip -9 --no-name ${pages} COMMAND_ERROR_IS_FATAL ANY)
endif()

# Whatever the umask of the checkout was.
execute_process(COMMAND chmod -R u=rwX,go=rX "${staged}" COMMAND_ERROR_IS_FATAL ANY)
