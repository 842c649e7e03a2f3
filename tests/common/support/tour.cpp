#include "support/tour.h"

#include <QJsonDocument>

namespace madang::test {

Tour Tour::of(const QString& id) {
    const QJsonDocument file = QJsonDocument::fromJson(contentOf(TESTS_FOLDER "/" + id + "/tour.json"));
    const auto list = [&](const char* key) { return file[key].toVariant().toStringList(); };
    return {id, list("dialogs"), list("steps"), file["move"].toString(), list("pastes"), list("routes"), list("walk")};
}

void Tour::play(const WindowDriver& app) const {
    app.clickTab(id);
    for (const QString& step : steps) {
        if (step.startsWith("paste "))
            app.paste(step.section(' ', 1));
        else
            app.press(step);
        app.finishWork();
    }
}

QList<Tour> allTours() {
    QList<Tour> tours;
    for (const PageEntry& entry : allPages())
        tours.append(Tour::of(entry.id));
    return tours;
}

} // namespace madang::test
