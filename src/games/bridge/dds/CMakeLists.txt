if(NOT TARGET optional::dds)
    return()
endif()

qt_add_executable(madang-dds main.cpp)
target_link_libraries(madang-dds PRIVATE bridge_model optional::dds)
madang_precompile(madang-dds core)
add_dependencies(programs madang-dds)
add_custom_target(bridge_helpers DEPENDS madang-dds)
if(APPLE)
    # The app looks for it beside itself.
    add_custom_command(TARGET madang-dds POST_BUILD COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_FILE:madang-dds>
        ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/madang.app/Contents/MacOS/madang-dds)
endif()
install(TARGETS madang-dds RUNTIME DESTINATION ${helper_folder})
