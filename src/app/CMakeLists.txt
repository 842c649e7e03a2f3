madang_library(app FORMS main_window help_dialog statistics_dialog shortcuts_dialog about_dialog LINKS ${game_views} translations)
madang_resources(app icons/*.svg)
madang_resources(app help/*.md)

qt_add_executable(madang WIN32 main.cpp)
target_link_libraries(madang PRIVATE app)


