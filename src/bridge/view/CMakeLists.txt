madang_library(bridge_view FORMS bridge_panel order_dialog condition_form set_chart_dialog skipped_dialog
    LINKS bridge_model widgets Qt6::PrintSupport)
