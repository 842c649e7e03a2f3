find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(common/support)

# madang_programs(<variable> <pattern> <output folder> core|widgets <library>...)
#
# Makes a program of each matching file, and lists their names. The libraries are all that they may use.
function(madang_programs names pattern output kind)
    file(GLOB sources CONFIGURE_DEPENDS ${pattern})
    set(made "")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        qt_add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE test_support ${ARGN})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${output})
        madang_precompile(${name} ${kind})
        list(APPEND made ${name})
    endforeach()
    set(${names} ${made} PARENT_SCOPE)
endfunction()

# madang_tests(<folder> core|widgets <library>...)
#
# The tests lie beside the programs, because Madang looks for its helpers beside whatever is running.
function(madang_tests folder)
    madang_programs(names ${folder}/*_test.cpp ${CMAKE_RUNTIME_OUTPUT_DIRECTORY} ${ARGN})
    foreach(name IN LISTS names)
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 900 LABELS ${folder}
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en;ALSOFT_DRIVERS=null")
    endforeach()
endfunction()

madang_tests(common/core core)
madang_tests(common/cli core)
madang_tests(common/widgets widgets widgets)
madang_tests(common/app widgets window_driver)
foreach(game IN LISTS built_games)
    madang_tests(${game}/model core ${game}_model)
    madang_tests(${game}/cli core)
    madang_tests(${game}/view widgets window_driver)
endforeach()

list(TRANSFORM built_games APPEND /invariants.cpp OUTPUT_VARIABLE invariants)
target_sources(monkey_test PRIVATE ${invariants})

if(TARGET phones)
    add_library(test_phone STATIC common/support/test_phone.cpp common/support/test_phone.h)
    target_link_libraries(test_phone PUBLIC window_driver)
    madang_precompile(test_phone widgets)
    foreach(folder IN ITEMS common LISTS built_games)
        madang_tests(${folder}/phones widgets test_phone)
        madang_programs(names ${folder}/phones/*_benchmark.cpp ${PROJECT_BINARY_DIR}/benchmarks widgets test_phone)
    endforeach()
endif()

# Benchmarks are built with the tests, so that they stay in step with the code, and are run by hand.
foreach(folder IN ITEMS common LISTS built_games)
    madang_programs(names ${folder}/benchmarks/*_benchmark.cpp ${PROJECT_BINARY_DIR}/benchmarks widgets window_driver)
endforeach()
