madang_library(bridge_view FORMS bridge/bridge_panel bridge/deal_dialog bridge/condition_form bridge/set_chart_dialog bridge/skipped_dialog
    LINKS bridge_model widgets Qt6::PrintSupport)
