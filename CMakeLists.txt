cmake_minimum_required(VERSION 3.22)
project(Madang VERSION 1.0.0 DESCRIPTION "Table games in Korean, Chinese and English" LANGUAGES CXX)

option(MADANG_STRICT "Treat warnings as errors" OFF)
option(MADANG_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
option(MADANG_UNITY "Compile each library's sources in batches" ON)
option(BUILD_TESTING "Build the tests and benchmarks" ON)
set(MADANG_UNITY_BATCH 32 CACHE STRING "Sources in a batch, or 0 for the whole library")

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Widgets PrintSupport Svg LinguistTools
    OPTIONAL_COMPONENTS Network WebSockets)
if(NOT WIN32 AND NOT APPLE)
    find_package(Qt6 QUIET OPTIONAL_COMPONENTS DBus)
endif()

if(WIN32)
    # Everything lies in one folder there.
    enable_language(RC)
    set(CMAKE_INSTALL_BINDIR .)
    set(helper_folder .)
endif()
include(GNUInstallDirs)
if(NOT WIN32)
    set(helper_folder ${CMAKE_INSTALL_LIBEXECDIR}/madang)
endif()

include(cmake/CompilerOptions.cmake)
include(cmake/Library.cmake)
include(cmake/Moc.cmake)
include(cmake/OptionalLibraries.cmake)
include(cmake/PrecompiledHeaders.cmake)

# The one list of games, in the order of the tabs. -DMADANG_GAMES builds only some of them.
if(NOT DEFINED MADANG_GAMES)
    set(MADANG_GAMES tilt editor bingo dice race bridge)
endif()
set(built_games ${MADANG_GAMES})
if(NOT tilt IN_LIST built_games)
    list(REMOVE_ITEM built_games editor)
endif()

add_subdirectory(src)
add_subdirectory(translations)

include(cmake/Packaging.cmake)

if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()

if(left_out)
    message(NOTICE "This build leaves out:${left_out_summary}")
endif()
