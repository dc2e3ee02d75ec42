add_subdirectory(relay)
add_subdirectory(service)
add_subdirectory(hosting)
add_subdirectory(app)
