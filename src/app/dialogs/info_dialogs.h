#pragma once

#include <QString>

class QMenuBar;
class QWidget;

namespace madang {

/// The list is read from the menus as they are for the current tab, so it cannot go out of date.
void showShortcuts(QWidget* parent, const QMenuBar& menus, const QString& tip);
void showAbout(QWidget* parent);

} // namespace madang
