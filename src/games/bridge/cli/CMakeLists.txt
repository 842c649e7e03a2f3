madang_library(bridge_cli LINKS bridge_words cli)
