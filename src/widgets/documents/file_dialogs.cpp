#include "widgets/documents/file_dialogs.h"

#include "widgets/page/dialogs.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QLineEdit>
#include <QRegularExpression>

namespace madang {
namespace {

struct FileDialogWords {
    Q_DECLARE_TR_FUNCTIONS(FileDialogs)
};

/// When the type is changed, Qt's dialog replaces whatever follows the name's last dot: the "25" of "Club 2026.12.25".
void keepDottedName(QFileDialog& dialog, const QList<FileType>& types) {
    // The field for the name is the only one that lies directly on it. A system's own dialog has none.
    auto* field = dialog.findChild<QLineEdit*>(QString(), Qt::FindDirectChildrenOnly);
    if (!field)
        return;
    const auto typed = std::make_shared<QString>();
    QObject::connect(field, &QLineEdit::textEdited, field, [typed](const QString& text) { *typed = text; });
    QObject::connect(&dialog, &QFileDialog::filterSelected, field, [=] {
        if (!typed->isEmpty() && !knownSuffixOf(*typed, types))
            field->setText(*typed);
    });
}

} // namespace

void askFileToOpen(QWidget* parent, const QString& folder, const QStringList& filters, const UsePath& use) {
    auto* dialog =
        new QFileDialog(parent, FileDialogWords::tr("Open"), QFileInfo::exists(folder) ? folder : QDir::homePath());
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->setViewMode(QFileDialog::List); // the columns of the other view do not fit
    dialog->setNameFilters(filters + QStringList{FileDialogWords::tr("All files (*)")});
    openDialog(dialog, [dialog, use] { use(dialog->selectedFiles().value(0)); });
}

std::optional<QString> knownSuffixOf(const QString& name, const QList<FileType>& types) {
    for (const FileType& type : types) {
        if (name.endsWith('.' + type.suffix, Qt::CaseInsensitive))
            return type.suffix;
    }
    return std::nullopt;
}

QString fileNameFor(const QString& title) {
    static const QRegularExpression unfit(R"([/\\:*?"<>|\x00-\x1f]|^[. ]+)");
    constexpr qsizetype longest = 60;
    // Windows keeps these for devices, with any suffix. Files travel, so they are avoided everywhere.
    static const QRegularExpression device(R"(^(CON|PRN|AUX|NUL|COM\d|LPT\d)(?= *(\.|$)))",
                                           QRegularExpression::CaseInsensitiveOption);
    return title.left(longest).replace(unfit, " ").simplified().replace(device, "\\1_");
}

void askFileToSave(QWidget* parent, const QString& suggestedPath, const QList<FileType>& types, const UsePath& use) {
    const QFileInfo suggested(suggestedPath);
    QDir().mkpath(suggested.path());
    auto* dialog = new QFileDialog(parent, FileDialogWords::tr("Save"), suggested.path());
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setViewMode(QFileDialog::List);
    dialog->setOption(QFileDialog::DontConfirmOverwrite); // it would ask about the name before the suffix is added
    QStringList filters;
    for (const FileType& type : types)
        filters << type.filter;
    dialog->setNameFilters(filters);
    for (const FileType& type : types) {
        if (type.suffix == knownSuffixOf(suggestedPath, types))
            dialog->selectNameFilter(type.filter);
    }
    dialog->selectFile(suggested.fileName());
    keepDottedName(*dialog, types);

    openDialog(dialog, [=] {
        QString path = dialog->selectedFiles().value(0);
        if (!knownSuffixOf(path, types))
            path += '.' + types.value(filters.indexOf(dialog->selectedNameFilter()), types.first()).suffix;
        if (!QFileInfo::exists(path))
            return use(path);
        askQuestion(parent, FileDialogWords::tr("Replace “%1”?").arg(QFileInfo(path).fileName()),
                    FileDialogWords::tr("A file of that name is already there."),
                    {{FileDialogWords::tr("Choose another &name"), [=] { askFileToSave(parent, path, types, use); }},
                     {FileDialogWords::tr("&Replace"), [=] { use(path); }, true}});
    });
}

void askForEncoding(QWidget* parent, const UseEncoding& use) {
    const std::array choices{
        std::pair(FileDialogWords::tr("&Korean"), "windows-949"), std::pair(FileDialogWords::tr("&Chinese"), "GB18030"),
        std::pair(FileDialogWords::tr("&Western"), "windows-1252"), std::pair(QString("&UTF-16"), "UTF-16LE")};
    QList<Answer> answers;
    for (const auto& [label, name] : choices) {
        if (const std::optional<Encoding> encoding = Encoding::named(name))
            answers.append({label, [use, encoding] { use(*encoding); }});
    }
    askQuestion(
        parent, FileDialogWords::tr("Read the file as which kind of text?"),
        FileDialogWords::tr("Choose the language of the computer that it was made on. The file is not changed."),
        answers);
}

Notice withReadAs(Notice notice, QWidget* parent, const UseEncoding& use) {
    notice.choices.append(
        {[] { return FileDialogWords::tr("Read as…"); }, [parent, use] { askForEncoding(parent, use); }});
    return notice;
}

QString describe(Legibility legibility, const QString& fileName) {
    return (legibility == Legibility::Garbled
                ? FileDialogWords::tr("Some letters in “%1” could not be read, because it uses another text encoding.")
                : FileDialogWords::tr("“%1” does not name its text encoding, so it was read as Western text."))
        .arg(fileName);
}

} // namespace madang
