// What a Visual Studio program has without asking: the headers that Microsoft's own include, and their extra functions.
#pragma once
#include <algorithm>
#include <cctype>
#include <climits>
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <limits>
#include <stdexcept>
#include <string>

#define __int64 long long
#define _countof(array) (sizeof(array) / sizeof *(array))
#define _stricmp strcasecmp
#define _strcmpi strcasecmp
#define printf_s printf
#define strtok_s strtok_r
#define scanf_s(...) blindshotScan(scanf, __VA_ARGS__)
#define sscanf_s(text, ...) blindshotScan([&](auto... all) { return sscanf(text, all...); }, __VA_ARGS__)
typedef int errno_t;

// The _s functions take a size after each buffer, which scanf must not see.
template <class Target> void blindshotKeep(void **&next, Target *target) { *next++ = target; }
inline void blindshotKeep(void **&, size_t) {}
template <class Scan, class... Any> int blindshotScan(Scan scan, const char *format, Any... arguments) {
	void *kept[8 + sizeof...(Any)] = {}, **next = kept;
	(void)std::initializer_list<int>{(blindshotKeep(next, arguments), 0)...};
	return scan(format, kept[0], kept[1], kept[2], kept[3], kept[4], kept[5], kept[6], kept[7]);
}

// As on Windows, text that does not fit ends the program.
template <class... Any> int sprintf_s(char *to, size_t size, const char *format, Any... values) {
	const size_t length = snprintf(to, size, format, values...);
	if (length >= size) throw std::length_error("the text is too long for its array");
	return length;
}
inline errno_t strcpy_s(char *to, size_t size, const char *from) { return sprintf_s(to, size, "%s", from), 0; }
inline errno_t strcat_s(char *to, size_t size, const char *from) { return strcpy_s(to + strlen(to), size - strlen(to), from); }
template <size_t SIZE, class... Any> int sprintf_s(char (&to)[SIZE], const char *format, Any... values) { return sprintf_s(to, SIZE, format, values...); }
template <size_t SIZE> errno_t strcpy_s(char (&to)[SIZE], const char *from) { return strcpy_s(to, SIZE, from); }
template <size_t SIZE> errno_t strcat_s(char (&to)[SIZE], const char *from) { return strcat_s(to, SIZE, from); }
inline errno_t localtime_s(tm *parts, const time_t *time) { return !localtime_r(time, parts); }
