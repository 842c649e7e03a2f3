# madang_library(<name> [FORMS <form>...] [LINKS <library>...])
#
# Makes a static library of the sources in the current folder. A library can link only what it lists,
# which keeps widgets out of the models and one game out of another.
function(madang_library name)
    cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FORMS;LINKS")
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    if(arg_FORMS)
        list(TRANSFORM arg_FORMS REPLACE "(.+)" "${PROJECT_SOURCE_DIR}/ui/\\1.ui")
        # AUTOUIC would leave a stale binary after a form is edited, when building with Ninja.
        qt_wrap_ui(sources ${arg_FORMS})
    endif()
    add_library(${name} STATIC ${sources})
    target_include_directories(${name} PUBLIC ${PROJECT_SOURCE_DIR}/src)
    target_include_directories(${name} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    target_link_libraries(${name} PUBLIC ${arg_LINKS})
endfunction()

# madang_resources(<target> <pattern>)
#
# Embeds the matching files of resources/ under the same paths. A plain .qrc in a static library is silently dropped.
function(madang_resources target pattern)
    file(GLOB_RECURSE files CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/resources/${pattern})
    string(MAKE_C_IDENTIFIER ${pattern} name)
    qt_add_resources(${target} ${name} PREFIX / BASE ${PROJECT_SOURCE_DIR}/resources FILES ${files})
endfunction()
