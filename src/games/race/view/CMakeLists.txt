madang_library(race_view WIDGETS FORMS race LINKS race_words widgets)
madang_resources(race_view race *.svg *.md)
