// Stands in for conio.h. As on Windows, keys come straight from the console, past whatever cin has left unread.
// Input arrives here in lines, so a line's characters are the keys, and only an empty line is Enter.
#pragma once
#include <cstdio>
#include <cstdlib>

long blindshotRead(int file, void *buffer, size_t size) asm("read");

inline int _getch() {
	static char line[256];
	static long next, length;
	if (next == length) {
		fflush(stdout);
		next = 0, length = blindshotRead(0, line, sizeof line);
		if (length <= 0) exit(0);
		if (length > 1 && line[length - 1] == '\n') length--;
	}
	const unsigned char key = line[next++];
	return key == '\n' ? '\r' : key;
}

inline int _getche() { return putchar(_getch()); }
inline int _putch(int key) { return putchar(key); }
inline int getch() { return _getch(); }
inline int getche() { return _getche(); }

// A loop that drops waiting keys finds none, and a loop that waits for a key ends.
inline int _kbhit() {
	static int calls;
	return ++calls % 1000 == 0;
}
inline int kbhit() { return _kbhit(); }
