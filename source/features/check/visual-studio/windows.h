// Stands in for Windows.h: pauses, and the console calls that beginners use. Colours and the cursor change no text,
// so those calls succeed and do nothing.
#pragma once
#include <cctype>
#include <cstdlib>
#include <cstring>
#include <type_traits>

typedef void *HANDLE, *HWND, *LPVOID;
typedef int BOOL, INT, LONG;
typedef unsigned DWORD, UINT, *LPDWORD;
typedef short SHORT;
typedef unsigned short WORD;
typedef unsigned char BYTE;
typedef char CHAR, TCHAR;
typedef wchar_t WCHAR;
typedef const char *LPCSTR, *LPCTSTR;
typedef const wchar_t *LPCWSTR;
typedef struct _COORD { SHORT X, Y; } COORD;
typedef struct _SMALL_RECT { SHORT Left, Top, Right, Bottom; } SMALL_RECT;
typedef struct tagRECT { LONG left, top, right, bottom; } RECT;
typedef struct _CONSOLE_CURSOR_INFO { DWORD dwSize; BOOL bVisible; } CONSOLE_CURSOR_INFO;
typedef struct _CONSOLE_SCREEN_BUFFER_INFO {
	COORD dwSize, dwCursorPosition;
	WORD wAttributes;
	SMALL_RECT srWindow;
	COORD dwMaximumWindowSize;
} CONSOLE_SCREEN_BUFFER_INFO;

#define TRUE 1
#define FALSE 0
#define WINAPI
#define TEXT(text) text
#define INVALID_HANDLE_VALUE ((HANDLE)-1)
const DWORD STD_INPUT_HANDLE = -10, STD_OUTPUT_HANDLE = -11, STD_ERROR_HANDLE = -12;
const int FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8;
const int BACKGROUND_BLUE = 16, BACKGROUND_GREEN = 32, BACKGROUND_RED = 64, BACKGROUND_INTENSITY = 128;
const int ENABLE_PROCESSED_OUTPUT = 1, ENABLE_VIRTUAL_TERMINAL_PROCESSING = 4, CP_UTF8 = 65001, SW_MAXIMIZE = 3;
const int MB_OK = 0, MB_ICONERROR = 16, MB_ICONWARNING = 48, MB_ICONEXCLAMATION = 48, MB_ICONINFORMATION = 64;

// These are declared under other names, since unistd.h would take names that a Windows program is free to use.
int blindshotSleep(unsigned microseconds) asm("usleep");
int blindshotClock(int clock, void *time) asm("clock_gettime");

inline void Sleep(DWORD milliseconds) { blindshotSleep(milliseconds * 1000); }
inline BOOL Beep(DWORD, DWORD milliseconds) { return Sleep(milliseconds), TRUE; }
inline unsigned long long GetTickCount64() {
	long now[2];
	return blindshotClock(1, now), now[0] * 1000 + now[1] / 1000000;
}
inline DWORD GetTickCount() { return GetTickCount64(); }
inline HANDLE GetStdHandle(DWORD which) { return (HANDLE)(size_t)-which; }
inline HWND GetConsoleWindow() { return (HWND)1; }
inline BOOL GetConsoleMode(HANDLE, DWORD *mode) { return *mode = 3, TRUE; }
inline BOOL GetWindowRect(HWND, RECT *window) { return *window = {0, 0, 960, 480}, TRUE; }
inline BOOL GetConsoleCursorInfo(HANDLE, CONSOLE_CURSOR_INFO *info) { return *info = {25, TRUE}, TRUE; }
inline BOOL GetConsoleScreenBufferInfo(HANDLE, CONSOLE_SCREEN_BUFFER_INFO *info) {
	return *info = {{120, 30}, {0, 0}, 7, {0, 0, 119, 29}, {120, 30}}, TRUE;
}
inline BOOL SetConsoleCursorPosition(HANDLE, COORD) { return TRUE; }
inline BOOL FillConsoleOutputAttribute(HANDLE, WORD, DWORD count, COORD, DWORD *done) { return *done = count, TRUE; }
#define FillConsoleOutputCharacter FillConsoleOutputAttribute
#define FillConsoleOutputCharacterA FillConsoleOutputAttribute

#define BLINDSHOT_IGNORE(name) template <class... Any> BOOL name(const Any &...) { return TRUE; }
BLINDSHOT_IGNORE(SetConsoleTextAttribute) BLINDSHOT_IGNORE(SetConsoleCursorInfo) BLINDSHOT_IGNORE(SetConsoleMode)
BLINDSHOT_IGNORE(SetConsoleTitle) BLINDSHOT_IGNORE(SetConsoleTitleA) BLINDSHOT_IGNORE(SetConsoleTitleW)
BLINDSHOT_IGNORE(SetConsoleOutputCP) BLINDSHOT_IGNORE(SetConsoleCP) BLINDSHOT_IGNORE(MessageBeep)
BLINDSHOT_IGNORE(ShowWindow) BLINDSHOT_IGNORE(MoveWindow) BLINDSHOT_IGNORE(FlushConsoleInputBuffer)

// On Windows these are macros, which take mixed types. Macros would break the GNU library's headers.
#ifndef NOMINMAX
template <class A, class B> constexpr typename std::common_type<A, B>::type min(const A &a, const B &b) { return a < b ? a : b; }
template <class A, class B> constexpr typename std::common_type<A, B>::type max(const A &a, const B &b) { return a > b ? a : b; }
#endif
