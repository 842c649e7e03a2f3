madang_library(cli LINKS core translations)

list(TRANSFORM games_with_commands APPEND _cli OUTPUT_VARIABLE commands)
qt_add_executable(madang-cli main.cpp)
madang_list_games(madang-cli commands.cpp.in games/GAME/cli/GAME_commands.h "GAME::commands()" ${games_with_commands})
target_link_libraries(madang-cli PRIVATE cli ${commands})
madang_precompile(madang-cli core)
