add_subdirectory(core)
add_subdirectory(widgets)

foreach(game IN LISTS MADANG_GAMES)
    add_subdirectory(games/${game}/model)
    add_subdirectory(games/${game}/view)
    list(APPEND game_models ${game}_model)
    list(APPEND game_views ${game}_view)
endforeach()

add_subdirectory(app)
add_subdirectory(cli)

# What is needed to play, without the tests.
add_custom_target(programs DEPENDS madang madang-cli)

if(MADANG_WITH_DDS AND DDS_LIBRARY AND DDS_INCLUDE_DIR)
    add_subdirectory(games/bridge/dds)
    add_dependencies(programs madang-dds)
else()
    message(NOTICE "Building without DDS: bridge deals will have no double-dummy tables.")
endif()
