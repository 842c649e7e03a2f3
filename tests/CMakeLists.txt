find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(common/support)

# Tests spend their time in the libraries, so optimising them costs more than it saves.
set(test_headers QProcess QSignalSpy QTemporaryDir QTest)
madang_headers(core_test OPTIMISE 0 LINKS core_main HEADERS ${core_headers} ${test_headers})
madang_headers(window_test OPTIMISE 0 LINKS widgets_main window_driver
    HEADERS ${widgets_headers} ${test_headers} support/window_driver.h)
madang_headers(benchmark LINKS window_driver HEADERS ${widgets_headers} ${test_headers})

# GNU's usual linker takes several times as long over these programs.
include(CheckLinkerFlag)
check_linker_flag(CXX -fuse-ld=gold MADANG_HAS_GOLD)
if(MADANG_HAS_GOLD AND NOT MADANG_SANITIZE AND NOT CMAKE_EXE_LINKER_FLAGS MATCHES "-fuse-ld")
    add_link_options(-fuse-ld=gold)
endif()

# madang_tests(<program> <kind> FOLDERS <folder>... LINKS <library>... [SOURCES <file>...] [RUNS <target>...])
#
# Makes one program of the *_test.cpp files in the folders, if there are any, and a test of each file. The libraries are
# all that they may use, and RUNS are the programs that they start. Sources and targets that do not exist are left out.
# The program lies beside Madang, which looks for its helpers beside whatever is running.
function(madang_tests program kind)
    cmake_parse_arguments(PARSE_ARGV 2 arg "" "" "FOLDERS;LINKS;SOURCES;RUNS")
    list(TRANSFORM arg_FOLDERS APPEND /*_test.cpp OUTPUT_VARIABLE patterns)
    file(GLOB suites CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} ${patterns})
    if(NOT suites)
        return()
    endif()

    qt_add_executable(${program} ${suites})
    set_target_properties(${program} PROPERTIES UNITY_BUILD ${MADANG_UNITY} UNITY_BUILD_BATCH_SIZE 0)
    madang_precompile(${program} ${kind})
    target_include_directories(${program} SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    if(arg_SOURCES)
        file(GLOB sources CONFIGURE_DEPENDS ${arg_SOURCES})
        target_sources(${program} PRIVATE ${sources})
    endif()
    foreach(library IN LISTS arg_LINKS)
        target_link_libraries(${program} PRIVATE $<TARGET_NAME_IF_EXISTS:${library}>)
    endforeach()
    foreach(target IN LISTS arg_RUNS)
        if(TARGET ${target})
            add_dependencies(${program} ${target})
        endif()
    endforeach()

    foreach(suite IN LISTS suites)
        cmake_path(GET suite STEM name)
        cmake_path(GET suite PARENT_PATH folder)
        madang_moc(${program} ${CMAKE_CURRENT_SOURCE_DIR}/${suite} ${CMAKE_CURRENT_BINARY_DIR}/${name}.moc)
        add_test(NAME ${name} COMMAND ${program} ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 LABELS ${folder}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;ALSOFT_DRIVERS=null;DBUS_SESSION_BUS_ADDRESS=disabled:")
    endforeach()
endfunction()

# Sets a list of each game's name with this ending.
function(madang_for_each_game result ending)
    list(TRANSFORM built_games APPEND ${ending} OUTPUT_VARIABLE names)
    set(${result} ${names} PARENT_SCOPE)
endfunction()

madang_for_each_game(cli_folders /cli)
madang_for_each_game(models _model)
madang_for_each_game(words _words)
madang_for_each_game(invariants /invariants.cpp)
madang_for_each_game(document_kits /document_kit.cpp)
madang_for_each_game(simulations /simulation.cpp)

madang_tests(core_tests core_test FOLDERS common/core LINKS core_main)
madang_tests(cli_tests core_test FOLDERS common/cli ${cli_folders} LINKS core_main RUNS programs)
madang_tests(table_tests core_test FOLDERS common/table LINKS core_main ${words} ${models} SOURCES ${simulations})
madang_tests(widgets_tests widgets FOLDERS common/widgets LINKS widgets_main)

set(app_folders common/app)
if(TARGET phones)
    list(APPEND app_folders common/phones)
endif()
madang_tests(app_tests window_test FOLDERS ${app_folders} LINKS widgets_main window_driver SOURCES ${invariants} ${document_kits}
    RUNS programs)

foreach(game IN LISTS built_games)
    madang_tests(${game}_model_tests core_test FOLDERS ${game}/model LINKS core_main ${game}_words ${game}_model
        RUNS ${game}_helpers)

    set(view_folders ${game}/view)
    if(TARGET phones)
        list(APPEND view_folders ${game}/phones)
    endif()
    madang_tests(${game}_view_tests window_test FOLDERS ${view_folders} LINKS widgets_main window_driver RUNS programs)
endforeach()

if(TARGET tilt_model)
    qt_add_executable(random-tilts tilt/web/random_tilts.cpp)
    target_link_libraries(random-tilts PRIVATE tilt_model)
    madang_precompile(random-tilts core)
endif()

# Benchmarks are built only when they are asked for, and are run by hand.
add_custom_target(benchmarks)
foreach(folder IN ITEMS common LISTS built_games)
    set(patterns ${folder}/benchmarks/*_benchmark.cpp)
    if(TARGET phones)
        list(APPEND patterns ${folder}/phones/*_benchmark.cpp)
    endif()
    file(GLOB sources CONFIGURE_DEPENDS ${patterns})
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        qt_add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE window_driver)
        set_target_properties(${name} PROPERTIES
            EXCLUDE_FROM_ALL ON RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
        madang_precompile(${name} benchmark)
        add_dependencies(${name} programs)
        add_dependencies(benchmarks ${name})
    endforeach()
endforeach()
