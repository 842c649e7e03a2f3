add_subdirectory(model)
add_subdirectory(words)
add_subdirectory(view)
add_subdirectory(cli)
