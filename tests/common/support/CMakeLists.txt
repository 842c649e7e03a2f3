add_library(test_support STATIC disk.cpp disk.h)
target_include_directories(test_support PUBLIC ${PROJECT_SOURCE_DIR}/tests ${PROJECT_SOURCE_DIR}/tests/common)
target_link_libraries(test_support PUBLIC core Qt6::Test)
target_compile_definitions(test_support PUBLIC
    PROGRAM_FOLDER="${PROJECT_BINARY_DIR}/bin" TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")

madang_precompile(test_support core)

add_library(window_driver STATIC window_driver.cpp window_driver.h monkey.cpp monkey.h tour.cpp tour.h)
madang_precompile(window_driver widgets)
target_link_libraries(window_driver PUBLIC test_support app)
add_dependencies(test_support programs)
