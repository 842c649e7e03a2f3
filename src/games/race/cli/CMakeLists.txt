madang_library(race_cli LINKS race_model cli)
