find_library(CSV_LIBRARY csv REQUIRED)
find_path(CSV_INCLUDE_DIR csv.h REQUIRED)

madang_library(bingo_model LINKS core ${CSV_LIBRARY})
target_include_directories(bingo_model SYSTEM PRIVATE ${CSV_INCLUDE_DIR})
