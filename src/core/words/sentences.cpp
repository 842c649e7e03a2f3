#include "core/words/sentences.h"

#include <QCoreApplication>

namespace madang {

QString runTogether(const QStringList& sentences) {
    QString text;
    for (const QString& sentence : sentences) {
        if (!sentence.isEmpty())
            text = text.isEmpty()
                       ? sentence
                       : QCoreApplication::translate("Sentences", "%1 %2", "two sentences").arg(text, sentence);
    }
    return text;
}

} // namespace madang
