// Stands in for tchar.h, with narrow characters.
#pragma once
typedef char _TCHAR, TCHAR;
#define _tmain main
#define _tprintf printf
#define _T(text) text
#define _TEXT(text) text
