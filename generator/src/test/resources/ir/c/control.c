/* Loops, switches, computed jumps, calls through pointers, and arrays of a variable length. */
int printf(const char *, ...);
#define KEEP __attribute__((noinline))

static volatile int seven = 7;

KEEP static const char *season(int month) {
  switch (month) {
  case 0: return "winter";
  case 1: return "spring";
  case 2: return "summer";
  case 3: return "autumn";
  default: return "none";
  }
}

KEEP static int sparse(long long key, int other) {
  switch (key) {
  case -5000000000: return 1;
  case -1: other *= 3; /* and on */
  case 2: case 4: case 9: return other + 1;
  case 1000: return other - 7;
  default: return 0;
  }
}

KEEP static int threaded(const unsigned char *code) {
  static const void *const steps[] = {&&add, &&twice, &&stop};
  int total = 0;
  goto *steps[*code++];
add: total += 3; goto *steps[*code++];
twice: total *= 2; goto *steps[*code++];
stop: return total;
}

KEEP static int relative(int which) {
  static const int distances[] = {&&first - &&first, &&second - &&first};
  goto *(&&first + distances[which]);
first: return seven;
second: return -seven;
}

KEEP static int squares(int count) {
  int total = 0;
  for (int round = 1; round <= 3; round++) {
    volatile int table[count + round];
    for (int i = 0; i < count + round; i++) table[i] = i * i;
    total += table[count + round - 1];
  }
  return total;
}

static int even(unsigned n);
KEEP static int odd(unsigned n) { return n ? even(n - 1) : 0; }
KEEP static int even(unsigned n) { return n ? odd(n - 1) : 1; }
static int (*volatile tests[])(unsigned) = {even, odd};

int main(void) {
  for (int i = 0; i < seven - 2; i++) printf("%s ", season(i));
  printf("%d %d %d %d\n", sparse(-5000000000 * (seven - 6), 1), sparse(6 - seven, 5), sparse(seven + 993, 9), sparse(seven, 1));
  printf("%d %d %d\n", threaded((const unsigned char *)"\0\1\0\1\2"), relative(seven - 7), relative(seven - 6));
  printf("%d %d %d\n", squares(seven), tests[0](seven), tests[1](seven));
  if (__builtin_expect(seven != 7, 0)) __builtin_trap();
  return 0;
}
