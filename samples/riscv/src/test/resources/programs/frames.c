/* Frames that are large, aligned beyond the stack, or change their size, with calls that use the stack. */
#include <stdarg.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

#define KEEP __attribute__((noinline))

KEEP long twelve(long a, long b, long c, long d, long e, long f, long g, long h, long i, long j, long k, long l) {
  return a + 2 * b + 3 * c + 4 * d + 5 * e + 6 * f + 7 * g + 8 * h + 9 * i + 10 * j + 11 * k + 12 * l;
}
KEEP long add_up(const volatile char *bytes, int count) {
  long total = 0;
  while (count--) total = total * 3 % 1000003 + bytes[count];
  return total;
}
KEEP long large(int n, int a, int b, int c, int d, int e, int f, int g, int on_stack) {
  volatile int far[3000];
  volatile char near[5];
  for (int i = 0; i < 3000; i++) far[i] = i * n;
  near[4] = on_stack, far[2999] += near[4];
  return far[0] + far[511] + far[512] + far[2999] + far[n] + a + b + c + d + e + f + g;
}
KEEP long aligned(int n) {
  _Alignas(64) char line[70];
  _Alignas(4096) char page[10];
  memset(line, n, sizeof line), memset(page, n + 1, sizeof page);
  line[69] = 1;
  volatile uintptr_t first = (uintptr_t)line, second = (uintptr_t)page;
  return first % 64 + second % 4096 + add_up(line, 70) + add_up(page, 10);
}
KEEP long growing(int n) {
  long total = 0;
  char fixed[2500];
  memset(fixed, 3, sizeof fixed);
  for (int i = 1; i < n; i++) {
    char bytes[i * 5];
    char *wide = __builtin_alloca_with_align(i, 512);
    memset(bytes, i, sizeof bytes), memset(wide, 9, i);
    total += twelve(i, 2, 3, 4, 5, 6, 7, 8, 9, 10, total % 7, n) + add_up(bytes, sizeof bytes) + add_up(wide, i);
  }
  return total + add_up(fixed, sizeof fixed);
}
KEEP int variadic(const char *format, ...) {
  char text[3000];
  va_list list, again;
  va_start(list, format), va_copy(again, list);
  vsnprintf(text, sizeof text, format, list), puts(text);
  int first = va_arg(again, int);
  va_end(list), va_end(again);
  return first;
}

int main(void) {
  printf("%ld %ld %ld\n", large(7, 1, 2, 3, 4, 5, 6, 7, 8), aligned(5), growing(9));
  return variadic("%d %lld %g %s %d %d %g %lld %c", 0, 1LL << 40, 2.5, "four", 5, 6, 7.25, -8LL, '9');
}
