madang_library(race_model LINKS core)
