/* Linkage, sections, thread-local globals, and names that an assembler might misread. */
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>

#define KEEP __attribute__((noinline))

extern int missing(void) __attribute__((weak));
__attribute__((weak)) int replaceable = 4;
__attribute__((used)) static int unused = 5;
__attribute__((section(".data.mine"))) int placed[3] = {1, 2, 3};
__attribute__((common)) int tentative;
extern int other[3] __attribute__((alias("placed")));
_Thread_local short own[4];
int sp = 6, zero = 7, $cash = 8, größe = 9;
int spaced __asm__("a name") = 10;
struct { char tag; int *inside; const char *text; } linked = {'"', &placed[2], "a\\b\"\n\377"};

KEEP int a0(int x) { return x + sp + zero; }
KEEP int t1(int x) { return a0(x); }
KEEP __attribute__((section(".text.mine"))) int elsewhere(int i) { return own[i] += own[3] + $cash + größe + spaced; }

int main(void) {
  own[3] = 2, errno = 0, strtol("99999999999999999999999", 0, 10);
  printf("%d %d %d %d\n", missing ? missing() : -1, replaceable, other[1] + tentative, errno == ERANGE);
  printf("%d %d %c %d %d\n", t1(1), elsewhere(1), linked.tag, *linked.inside, linked.text[5]);
}
