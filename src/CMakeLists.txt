add_subdirectory(core)
add_subdirectory(widgets)

foreach(game IN LISTS MADANG_GAMES)
    add_subdirectory(${game}/model)
    add_subdirectory(${game}/view)
    list(APPEND game_models ${game}_model)
    list(APPEND game_views ${game}_view)
endforeach()

add_subdirectory(app)
add_subdirectory(cli)

# What is needed to play, without the tests.
add_custom_target(programs DEPENDS madang madang-cli)
