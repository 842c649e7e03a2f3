#include "core/system/system.h"

#ifdef Q_OS_WIN

#include "core/system/qt_decoding.h"

#include <QDir>
#include <QFileDevice>
#include <QHash>
#include <QScopeGuard>

#include <array>
#include <cstdio>
#include <fcntl.h>
#include <io.h>

#include <qt_windows.h>

#include <sddl.h>

namespace madang::os {
namespace {

/// Qt has no ICU on Windows, and so knows none of these. 0 for any other name.
UINT codePageOf(const QByteArray& encoding) {
    static const QHash<QByteArray, UINT> named{{"euckr", 949},  {"uhc", 949},     {"ksc56011987", 949},
                                               {"gb2312", 936}, {"gbk", 936},     {"gb18030", 54936},
                                               {"big5", 950},   {"shiftjis", 932}};
    const QByteArray name = encoding.toLower().replace('-', "").replace('_', "");
    const UINT page = named.value(name, QByteArray(name).replace("windows", "").replace("cp", "").toUInt());
    // A system may lack GB18030, of which GBK has all the everyday characters.
    return page == 0 || IsValidCodePage(page) ? page : page == 54936 ? 936 : 0;
}

/// Full access for whoever is running Madang, and none for anyone else, in the Security Descriptor language.
QString accessOfUserAlone() {
    HANDLE token = nullptr;
    if (!OpenProcessToken(GetCurrentProcess(), TOKEN_QUERY, &token))
        return {};
    const QScopeGuard closing([&] { CloseHandle(token); });
    struct {
        TOKEN_USER user;
        std::array<BYTE, SECURITY_MAX_SID_SIZE> sid;
    } found{};
    DWORD size = 0;
    LPWSTR name = nullptr;
    if (!GetTokenInformation(token, TokenUser, &found, sizeof found, &size) ||
        !ConvertSidToStringSidW(found.user.User.Sid, &name))
        return {};
    const QScopeGuard freeing([&] { LocalFree(name); });
    return "D:P(A;;FA;;;" + QString::fromWCharArray(name) + ')';
}

#ifdef __MINGW32__
/// Qt keeps the JIT's stack in a thread_local, which MinGW frees before its destructor runs. A thread that had matched
/// a pattern would fault as it ends, and the program would then hang as it quits.
void matchPatternsWithoutJit() {
    qputenv("QT_ENABLE_REGEXP_JIT", "0");
}
Q_CONSTRUCTOR_FUNCTION(matchPatternsWithoutJit)
#endif

} // namespace

void prepareStandardStreams() {
    // A program with a window starts with no console. Streams that were redirected stay as they are.
    const bool lacksOutput = GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN;
    const bool lacksErrors = GetFileType(GetStdHandle(STD_ERROR_HANDLE)) == FILE_TYPE_UNKNOWN;
    if ((lacksOutput || lacksErrors) && AttachConsole(ATTACH_PARENT_PROCESS)) {
        if (lacksOutput)
            std::freopen("CONOUT$", "w", stdout);
        if (lacksErrors)
            std::freopen("CONOUT$", "w", stderr);
    }
    SetConsoleOutputCP(CP_UTF8);
    for (std::FILE* stream : {stdin, stdout, stderr}) {
        if (_fileno(stream) >= 0 && !_isatty(_fileno(stream)))
            _setmode(_fileno(stream), _O_BINARY);
    }
}

bool errorsGoToTerminal() {
    return _isatty(_fileno(stderr)) != 0;
}

void forgetLastError() {
    SetLastError(ERROR_SUCCESS);
}

FileError::Kind lastErrorKind() {
    using enum FileError::Kind;
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
    case ERROR_INVALID_DRIVE:
    case ERROR_DIRECTORY: return Missing;
    case ERROR_ACCESS_DENIED:
    case ERROR_WRITE_PROTECT: return NoPermission;
    case ERROR_DISK_FULL:
    case ERROR_HANDLE_DISK_FULL: return DiskFull;
    case ERROR_SHARING_VIOLATION:
    case ERROR_LOCK_VIOLATION: return InUse;
    default: return Other;
    }
}

std::optional<Result<QByteArray, FileError>> readPipe(const QString&, qint64, const Cancelled&) {
    return std::nullopt;
}

bool keepToUser(QFileDevice& file) {
    // By its handle, since a file that is being saved has another name for now.
    const auto handle = reinterpret_cast<HANDLE>(_get_osfhandle(file.handle()));
    std::wstring path(GetFinalPathNameByHandleW(handle, nullptr, 0, 0), 0);
    GetFinalPathNameByHandleW(handle, path.data(), static_cast<DWORD>(path.size()), 0);
    const std::wstring access = accessOfUserAlone().toStdWString();
    PSECURITY_DESCRIPTOR descriptor = nullptr;
    if (access.empty() ||
        !ConvertStringSecurityDescriptorToSecurityDescriptorW(access.c_str(), SDDL_REVISION_1, &descriptor, nullptr))
        return false;
    const QScopeGuard freeing([&] { LocalFree(descriptor); });
    return SetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, descriptor);
}

bool isSamePath(const QString& one, const QString& other) {
    return QDir::cleanPath(one).compare(QDir::cleanPath(other), Qt::CaseInsensitive) == 0;
}

/// Windows cannot remove a folder that a program is in, so none is made.
bool enterScratchFolder() {
    return QDir::setCurrent(QDir::tempPath());
}

bool canDecode(const QByteArray& encoding) {
    return codePageOf(encoding) != 0 || qtCanDecode(encoding);
}

DecodedText decode(const QByteArray& bytes, const QByteArray& encoding) {
    const UINT page = codePageOf(encoding);
    if (page == 0 || bytes.isEmpty())
        return decodeByQt(bytes, page == 0 ? encoding : "UTF-8");
    QString text(bytes.size(), Qt::Uninitialized); // no code page makes more characters than it has bytes
    const auto convert = [&](DWORD flags) {
        const int size = static_cast<int>(bytes.size());
        return MultiByteToWideChar(page, flags, bytes.constData(), size, reinterpret_cast<wchar_t*>(text.data()), size);
    };
    const int length = convert(MB_ERR_INVALID_CHARS);
    text.truncate(length > 0 ? length : convert(0));
    return {text, length > 0 ? Legibility::Sure : Legibility::Garbled};
}

bool printDialogNeedsPrinter() {
    return true;
}

void keepScreenAwake(bool awake) {
    SetThreadExecutionState(ES_CONTINUOUS | (awake ? ES_DISPLAY_REQUIRED | ES_SYSTEM_REQUIRED : 0));
}

void quietenSoundLibraries() {}

} // namespace madang::os

#endif
