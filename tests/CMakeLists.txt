find_package(Qt6 REQUIRED COMPONENTS Test)

add_subdirectory(common/support)

# madang_tests(<folder> <library>...)
#
# Makes a test of each file in the folder. The libraries are all that those tests may use.
function(madang_tests folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*_test.cpp)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        qt_add_executable(${name} ${source})
        target_link_libraries(${name} PRIVATE test_support ${ARGN})
        set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})
        add_test(NAME ${name} COMMAND ${name})
        set_tests_properties(${name} PROPERTIES TIMEOUT 600
            ENVIRONMENT "QT_QPA_PLATFORM=offscreen;LC_ALL=C.UTF-8;LANGUAGE=en")
    endforeach()
endfunction()

# The analysis looks for its helper beside the running program.
if(TARGET madang-dds)
    add_custom_command(OUTPUT madang-dds.stamp DEPENDS madang-dds
        COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:madang-dds> ${CMAKE_CURRENT_BINARY_DIR}
        COMMAND ${CMAKE_COMMAND} -E touch madang-dds.stamp)
    add_custom_target(dds_for_tests ALL DEPENDS madang-dds.stamp)
endif()

madang_tests(common/core core)
madang_tests(common/widgets widgets)
foreach(game IN LISTS MADANG_GAMES)
    madang_tests(${game}/model ${game}_model)
    madang_tests(${game}/view window_driver)
endforeach()
madang_tests(common/app window_driver)
madang_tests(common/cli core)

# Benchmarks are built with the tests, so that they stay in step with the code, and are run by hand.
file(GLOB benchmarks CONFIGURE_DEPENDS */benchmarks/*_benchmark.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    qt_add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE window_driver)
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/benchmarks)
endforeach()
