add_subdirectory(core)
add_subdirectory(widgets)
add_subdirectory(phones)

# What is needed to play, without the tests.
add_custom_target(programs DEPENDS madang madang-cli)

set(games_with_commands "")
foreach(game IN LISTS built_games)
    add_subdirectory(games/${game})
    if(TARGET ${game}_cli)
        list(APPEND games_with_commands ${game})
    endif()
endforeach()

add_subdirectory(app)
add_subdirectory(cli)
