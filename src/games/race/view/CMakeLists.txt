madang_library(race_view WIDGETS FORMS race LINKS race_model widgets)
madang_resources(race_view race *.svg *.md)
