madang_library(bingo_view WIDGETS FORMS bingo LINKS bingo_words widgets)
madang_resources(bingo_view bingo *.svg *.md *.txt)
