# madang_library(<name> [WIDGETS] [FORMS <folder>...] [WITHOUT <subfolder>] [LINKS <library>...])
#
# Makes a static library of the sources in and below the current folder, with the forms in ui/<folder>.
# Only a library that says WIDGETS can use Qt Widgets. The sources are compiled in batches, so a name that is private to
# one of them must differ from those of the others.
function(madang_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "WIDGETS" "WITHOUT" "FORMS;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(arg_WITHOUT)
        list(FILTER sources EXCLUDE REGEX "/${arg_WITHOUT}/[^/]+$")
    endif()
    add_library(${name} STATIC ${sources})
    madang_moc_headers(${name})
    set(form_headers "")
    foreach(folder IN LISTS arg_FORMS)
        file(GLOB forms CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/ui/${folder}/*.ui)
        # AUTOUIC would leave a stale binary after a form is edited, when building with Ninja.
        qt_wrap_ui(form_headers ${forms})
    endforeach()
    target_sources(${name} PRIVATE ${form_headers})
    set_target_properties(${name} PROPERTIES UNITY_BUILD ${MADANG_UNITY} UNITY_BUILD_BATCH_SIZE ${MADANG_UNITY_BATCH})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
    if(arg_WIDGETS)
        target_link_libraries(${name} PUBLIC Qt6::Widgets)
        madang_precompile(${name} widgets)
    else()
        madang_precompile(${name} core)
    endif()
endfunction()

# madang_resources(<target> <folder> <pattern>...)
#
# Embeds the matching files of resources/<folder> under the same paths. A plain .qrc in a static library is silently
# dropped.
function(madang_resources target folder)
    list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/resources/${folder}/ OUTPUT_VARIABLE patterns)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
    qt_add_resources(${target} ${target}_files PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()

# madang_list_games(<target> <template> <header> <call> <game>...)
#
# Fills in a source that lists something of each game, and adds it to the target. GAME stands for the game's name.
function(madang_list_games target template header call)
    set(includes "")
    set(entries "")
    foreach(game IN LISTS ARGN)
        string(REPLACE GAME ${game} include "#include \"${header}\"\n")
        string(REPLACE GAME ${game} entry "${call}, ")
        string(APPEND includes "${include}")
        string(APPEND entries "${entry}")
    endforeach()
    cmake_path(GET template STEM LAST_ONLY source)
    configure_file(${template} ${source} @ONLY)
    target_sources(${target} PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/${source})
endfunction()
