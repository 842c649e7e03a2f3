list(TRANSFORM built_games APPEND _view OUTPUT_VARIABLE views)
madang_library(app WIDGETS FORMS common/app LINKS ${views} widgets translations)
madang_list_games(app pages.cpp.in games/GAME/view/GAME_entry.h "GAME::pageEntry()" ${built_games})
madang_resources(app common icon.svg)

qt_add_executable(madang WIN32 main.cpp)
target_link_libraries(madang PRIVATE app)
madang_precompile(madang widgets)
