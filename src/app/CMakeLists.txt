madang_library(app FORMS common/main_window common/help_dialog common/statistics_dialog common/shortcuts_dialog common/about_dialog LINKS ${game_views} translations)
madang_resources(app *.svg)
madang_resources(app *.md)

qt_add_executable(madang WIN32 main.cpp)
target_link_libraries(madang PRIVATE app)


