/* Computed jumps, tables whose cases take values, branches too far for one instruction, and longjmp. */
#include <setjmp.h>
#include <stdio.h>

#define KEEP __attribute__((noinline))
#define TIMES4(s) s s s s
#define TIMES256(s) TIMES4(TIMES4(TIMES4(TIMES4(s))))

static volatile unsigned noise = 3;
static jmp_buf back;

KEEP unsigned threaded(const unsigned char *code) {
  static void *const steps[] = {&&add, &&swap, &&scale, &&stop};
  unsigned a = 1, b = 2, t;
  goto *steps[*code++];
add:
  a += b;
  goto *steps[*code++];
swap:
  t = a, a = b, b = t;
  goto *steps[*code++];
scale:
  b *= 7;
  goto *steps[*code++];
stop:
  return a * 1000 + b;
}
KEEP unsigned cases(unsigned n) {
  unsigned a = 1, b = 2, c = 3, t;
  for (unsigned i = 0; i < n; i++) switch ((i * 7 + a) % 11) {
      case 0: t = a, a = b, b = c, c = t; break;
      case 1: a += noise; /* falls through */
      case 2: b ^= a; /* falls through */
      case 3: c += b; break;
      case 5: continue;
      case 6: a = c; break;
      case 8: b = noise; break;
      default: a++;
    }
  return a + 31 * b + 961 * c;
}
KEEP unsigned far(unsigned n) {
  unsigned x = n;
  for (unsigned i = 0; i < n; i++)
    if (i & 1) { TIMES256(x += noise; x ^= x >> 3; x += noise;) }
  return x;
}
KEEP void leave(int how) { longjmp(back, how); }

int main(void) {
  unsigned kept = noise * 5;
  int how = setjmp(back);
  if (how < 3) leave(how + noise - 2);
  printf("%u %u %u %u\n", threaded((const unsigned char *)"\0\1\2\2\1\0\1\0\3"), cases(200), far(5), kept + how);
}
