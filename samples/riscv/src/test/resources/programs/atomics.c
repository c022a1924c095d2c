/* Each atomic operation at each width that a register holds. It needs the A extension. */
#include <stdio.h>

static unsigned long sum;
static void fold(unsigned long value) { sum = sum * 31 + value; }

#define TRY(type)                                                                                         \
  for (int i = 0; i < 40; i++) {                                                                          \
    static type cells[4];                                                                                 \
    type *cell = &cells[i & 3], x = sum >> 3, guess = i & 4 ? *cell : x;                                  \
    fold(__atomic_fetch_add(cell, x, __ATOMIC_RELAXED)), fold(__atomic_fetch_sub(cell, i, __ATOMIC_SEQ_CST)); \
    fold(__atomic_fetch_and(cell, ~i, __ATOMIC_ACQUIRE)), fold(__atomic_fetch_or(cell, x, __ATOMIC_RELEASE)); \
    fold(__atomic_fetch_xor(cell, sum, __ATOMIC_RELAXED)), fold(__atomic_fetch_nand(cell, x, __ATOMIC_RELAXED)); \
    fold(__atomic_fetch_min(cell, x, __ATOMIC_RELAXED)), fold(__atomic_fetch_max(cell, sum, __ATOMIC_RELAXED)); \
    fold(__atomic_exchange_n(cell, i & 8 ? guess : x, __ATOMIC_ACQ_REL));                                 \
    fold(__atomic_compare_exchange_n(cell, &guess, sum, 0, __ATOMIC_SEQ_CST, __ATOMIC_RELAXED)), fold(guess); \
    fold(__atomic_load_n(cell, __ATOMIC_RELAXED)), __atomic_store_n(cell, sum, __ATOMIC_RELAXED);         \
    fold(__atomic_load_n(cell, __ATOMIC_SEQ_CST)), __atomic_store_n(cell, sum, __ATOMIC_RELEASE);         \
    __atomic_thread_fence(__ATOMIC_SEQ_CST);                                                              \
  }

int main(void) {
  TRY(signed char) TRY(unsigned char) TRY(short) TRY(unsigned short) TRY(int) TRY(unsigned) TRY(long) TRY(unsigned long)
  printf("%lx\n", sum);
}
