/* Built-in functions, odd widths, complex numbers, vectors, and loops that clang vectorizes. */
int printf(const char *, ...);
#define KEEP __attribute__((noinline))

typedef int ints __attribute__((vector_size(16)));
typedef short shorts __attribute__((vector_size(8)));
typedef float floats __attribute__((vector_size(16)));

volatile unsigned word = 0x00f0a5c0;
volatile long long wide = -0x7edcba9876543210;
volatile double real = -2.75;
volatile ints lanes = {1, -2, 300000, 4};
unsigned char bytes[67];
int table[67];

KEEP static int strictly(double a, float b) {
#pragma STDC FENV_ACCESS ON
  return (a * b + 1 < b) + 2 * (a == b) + 4 * (int)(a / b * 100);
}

KEEP static unsigned loops(int count) {
  unsigned total = 0;
  for (int i = 0; i < count; i++) bytes[i] = i * 37, table[i] = i - 20;
  for (int i = 0; i < count; i++) total += bytes[i] > 100 ? bytes[i] - 100 : table[i] < 0 ? -table[i] : 3;
  for (int i = 0; i < count; i++) if (bytes[i] & 1) table[i] = table[bytes[i] & 15];
  for (int i = 0; i < count; i++) total ^= (unsigned)table[count - 1 - i] * i;
  __builtin_memmove(bytes + 1, bytes, count - 1);
  return total + bytes[9];
}

int main(void) {
  unsigned w = word;
  long long l = wide, product;
  printf("%d %d %d %x %x %x\n", __builtin_clz(w), __builtin_ctzll(l), __builtin_popcount(w), __builtin_bswap32(w), __builtin_bitreverse32(w), __builtin_rotateleft32(w, l));
  int overflows = __builtin_mul_overflow(l, (long long)w, &product);
  printf("%d %llx %lld %lld\n", overflows, product, l / 1000003, l % w);
  unsigned _BitInt(37) odd = l;
  printf("%llx\n", (unsigned long long)(odd * odd >> 3));
  double d = real;
  printf("%f %f %f %d %d %d\n", __builtin_fabs(d), __builtin_copysign(1, d), __builtin_floor(d), __builtin_isnormal(d), __builtin_signbit(d) != 0, strictly(d, 0.5f));
  _Complex float z = __builtin_complex((float)d, 2.0f);
  z += z;
  printf("%f %f\n", __real__ z, __imag__ z);
  ints v = lanes, u = __builtin_shufflevector(v, v * 3, 7, 0, 5, 2) + (v < 2);
  shorts narrow = __builtin_convertvector(u, shorts);
  floats f = __builtin_convertvector(v, floats) / 4;
  printf("%d %d %f %d\n", u[w & 3], narrow[3], f[1], __builtin_reduce_max(u));
  printf("%u\n", loops(w % 64 + 67));
  return 0;
}
