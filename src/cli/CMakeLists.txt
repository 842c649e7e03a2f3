madang_library(cli LINKS ${game_models} translations)

qt_add_executable(madang-cli main.cpp)
target_link_libraries(madang-cli PRIVATE cli)
