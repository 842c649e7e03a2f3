qt_add_executable(madang-dds main.cpp)
target_include_directories(madang-dds SYSTEM PRIVATE ${DDS_INCLUDE_DIR})
target_link_libraries(madang-dds PRIVATE bridge_model ${DDS_LIBRARY})
