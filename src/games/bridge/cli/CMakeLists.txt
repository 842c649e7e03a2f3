madang_library(bridge_cli LINKS bridge_model cli)
