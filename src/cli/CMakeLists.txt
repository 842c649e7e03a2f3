madang_library(cli LINKS ${game_models} translations)
file(GLOB commands ../games/*/cli/*.cpp)
target_sources(cli PRIVATE ${commands})

qt_add_executable(madang-cli main.cpp)
target_link_libraries(madang-cli PRIVATE cli)
