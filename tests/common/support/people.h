#pragma once

#include "support/window_driver.h"

#include <QLineEdit>

namespace madang::test {

/// Through the People dialog. The first name is for whoever has been alone.
inline void addPeople(const WindowDriver& app, const QStringList& names) {
    app.trigger("peopleAction");
    for (const QString& name : names) {
        if (name != names.first())
            app.answer("Add a person");
        WindowDriver::dialog()->findChildren<QLineEdit*>().last()->setText(name);
    }
    app.answer("OK");
}

} // namespace madang::test
