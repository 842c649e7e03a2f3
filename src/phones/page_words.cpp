#include "phones/page_words.h"

#include "core/words/language.h"
#include "phones/limits.h"
#include "phones/messages.h"
#include <QCoreApplication>
#include <QJsonDocument>

namespace madang::phones {
namespace {

struct PageWords {
    Q_DECLARE_TR_FUNCTIONS(PageWords)

public:
    static QJsonObject all() {
        return {
            {"madang", tr("Madang")},
            {"connecting", tr("Connecting…")},
            {"reconnecting", tr("Reconnecting…")},
            {"joinTitle", tr("Join the game")},
            {"code", tr("Room code")},
            {"codeNote", tr("The code is on the big screen.")},
            {"next", tr("Next")},
            {"name", tr("Your name")},
            {"face", tr("Your face")},
            {"join", tr("Join")},
            {"back?", tr("Were you here before?")},
            {"backNote", tr("Pick your name to get your seat back.")},
            {"new", tr("I am new")},
            {"wasHere", tr("I was here before")},
            {"asking", tr("Asking the host…")},
            {"askingNote", tr("When they say yes at the big screen, the seat is yours.")},
            {"locked", tr("The room is locked.")},
            {"full", tr("The room is full.")},
            {"shutNote", tr("Ask the host to let you in. This page then goes on by itself.")},
            {"retry", tr("Try again")},
            {"back", tr("Back")},
            {"menu", tr("Menu")},
            {"language", tr("Language")},
            {"help", tr("How to play")},
            {"leave", tr("Leave")},
            {"leave?", tr("Leave the game?")},
            {"leaveNote", tr("If you have a seat, a computer plays it to the end of this game.")},
            {"done", tr("Done")},
            {"choose", tr("Choose this")},
            {"unmark", tr("Take the mark off")},
            {"changed", tr("The screen has just changed. Tap again.")},
            {"notSent", tr("That was not sent. Reconnecting…")},
            {"unanswered", tr("Your last tap may not have arrived. Have a look.")},
            {"unreachable", tr("The game cannot be reached")},
            {"gone", tr("The host is gone")},
            {"goneNote", tr("This page keeps trying by itself. If the big screen shows a new code, scan that.")},
            {"goneAdvice",
             tr("Check that this phone is on the same Wi-Fi as the computer, with no VPN. If this page is inside another app, open it in your browser.")},
            {"stopped", tr("Thanks for playing!")},
            {"stoppedNote", tr("The host has stopped inviting. Next time, scan the new code.")},
            {"removed", tr("You are out of the room")},
            {"removedNote", tr("The host has taken you out of the room.")},
            {"left", tr("You have left")},
            {"leftNote", tr("You can join again as a new guest.")},
            {"elsewhere", tr("Open in another tab")},
            {"elsewhereNote", tr("You are playing in another tab or window now.")},
            {"playHere", tr("Play here instead")},
            {"joinAgain", tr("Join again")}};
    }
};

} // namespace

QByteArray pageWords() {
    QJsonObject languages;
    QJsonObject colours;
    for (const Language language : allLanguages) {
        const LanguageScope spoken(language);
        QJsonObject faces;
        for (int index = 0; index < characterCount; ++index) {
            const auto face = static_cast<Character>(index);
            faces[characterNames[face]] = nameOf(face);
            colours[characterNames[face]] = cssOf(rgbOf(face));
        }
        languages[languageCodes[language]] = QJsonObject{{"name", nativeName(language)},
                                                         {"tag", QString(languageCodes[language]).replace('_', '-')},
                                                         {"words", PageWords::all()},
                                                         {"faces", faces}};
    }
    const QJsonObject all{{"languages", languages}, {"colours", colours}, {"longestName", longestName}};
    return QJsonDocument(all).toJson(QJsonDocument::Compact).replace('<', "\\u003c");
}

} // namespace madang::phones
