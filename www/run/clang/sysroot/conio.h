// Stands in for the console headers of DOS and Windows. support.c defines the functions.
#ifndef __CONIO_H
#define __CONIO_H

#ifdef __cplusplus
extern "C" {
#endif

int clrscr(void);
int gotoxy(int, int);
int textcolor(int);
int delay(unsigned);
int Sleep(unsigned);
int kbhit(void);
int getch(void);

#ifdef __cplusplus
}
#endif

#define getche getch
#define _getch getch
#define _getche getch
#define _kbhit kbhit
#define cprintf printf

#endif
