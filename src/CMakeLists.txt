add_subdirectory(core)
add_subdirectory(widgets)

foreach(game IN LISTS MADANG_GAMES)
    add_subdirectory(${game}/model)
    add_subdirectory(${game}/view)
    list(APPEND game_views ${game}_view)
endforeach()

add_subdirectory(app)
