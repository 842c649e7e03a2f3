add_subdirectory(model)
add_subdirectory(view)
add_subdirectory(cli)
