add_subdirectory(relay)
add_subdirectory(app)
