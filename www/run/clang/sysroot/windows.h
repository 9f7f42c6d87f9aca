// Stands in for the little of Windows that console programs use.
#include <conio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifndef TRUE
#define TRUE 1
#define FALSE 0
#endif

#define BOOL int
#define DWORD unsigned long
#define GetTickCount() ((DWORD)(clock() / (CLOCKS_PER_SEC / 1000)))
