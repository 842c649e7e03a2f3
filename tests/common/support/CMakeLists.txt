add_library(test_support STATIC disk.cpp disk.h suite.cpp suite.h)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/tests/common)
target_link_libraries(test_support PUBLIC core Qt6::Test)
target_compile_definitions(test_support PUBLIC
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}/bin" TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
madang_precompile(test_support core)

# The main() of a program of suites, without widgets and with them.
add_library(core_main STATIC core_main.cpp)
target_link_libraries(core_main PUBLIC test_support)
madang_precompile(core_main core)

add_library(widgets_main STATIC widgets_main.cpp)
target_link_libraries(widgets_main PUBLIC test_support widgets)
madang_precompile(widgets_main widgets)

add_library(window_driver STATIC window_driver.cpp window_driver.h monkey.cpp monkey.h tour.cpp tour.h)
target_link_libraries(window_driver PUBLIC test_support app)
madang_precompile(window_driver widgets)
if(TARGET phones)
    target_sources(window_driver PRIVATE test_phone.cpp test_phone.h)
endif()

foreach(library test_support window_driver)
    madang_moc_headers(${library})
    set_target_properties(${library} PROPERTIES UNITY_BUILD ${MADANG_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endforeach()
