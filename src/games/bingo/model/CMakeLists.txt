madang_library(bingo_model LINKS core)
target_link_libraries(bingo_model PRIVATE $<TARGET_NAME_IF_EXISTS:optional::csv>)
