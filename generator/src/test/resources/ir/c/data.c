/* Initializers, structures by value, bit fields, atomics, and the byte order. */
int printf(const char *, ...);
#define KEEP __attribute__((noinline))

struct small { short a; char b; };
struct pair { double x; float y; };
struct large { long long words[6]; char last; };
struct __attribute__((packed)) tight { char tag; int value; long long wide; };
struct fields { unsigned a : 3; int b : 13; unsigned long long c : 40; };
struct node { const char *name; struct node *next; int *inside; };

int numbers[40] = {1, -2, 3, [30] = 99};
int tentative[3];
extern int others[40] __attribute__((alias("numbers")));
_Thread_local int own = 5;
__attribute__((weak, used, section(".data.own"))) int weakly = 11;
struct node last = {"l\xc3\xa4st \"\\", 0, &numbers[30]}, first = {"first" + 1, &last, numbers + 1};
volatile struct tight tight = {'t', -77, 0x123456789abcdef};
volatile struct fields fields = {5, -1000, 0xfedcba9876};
volatile union { unsigned word; unsigned char bytes[4]; } punned = {0x01020304};
volatile float floats[] = {0.1f, -0.0f, __builtin_inff(), 1e-42f};
_Atomic short counter = 40;
_Atomic(int *) cursor;

KEEP struct small swap(struct small s) { return (struct small){s.b, s.a}; }
KEEP struct pair scale(struct pair p, int by) { p.x *= by, p.y *= by; return p; }
KEEP struct large spoil(struct large l) { l.words[2] += l.last++; return l; }

int main(void) {
  for (struct node *volatile n = &first; n; n = n->next) printf("%s %d ", n->name, *n->inside);
  printf("%d %d %d %d\n", others[2], tentative[1], ++own, weakly);
  fields.b += 3;
  printf("%c %d %llx %u %d %llx\n", tight.tag, tight.value, tight.wide, fields.a, fields.b, (unsigned long long)fields.c);
  printf("%d\n", punned.bytes[__BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? 3 : 0]);
  for (int i = 0; i < 4; i++) {
    float value = floats[i];
    unsigned bits;
    __builtin_memcpy(&bits, &value, sizeof bits);
    printf("%x ", bits);
  }
  struct small s = swap((struct small){tight.value, 9});
  struct pair p = scale((struct pair){1.5, -2.25f}, own);
  struct large before = {{1, 2, own}, 4}, after = spoil(before);
  printf("%d %d %f %f %lld %lld %d\n", s.a, (signed char)s.b, p.x, p.y, before.words[2], after.words[2], after.last);
  short expected = 42;
  counter += 2;
  cursor = numbers;
  int swapped = __c11_atomic_compare_exchange_strong(&counter, &expected, -3, __ATOMIC_RELEASE, __ATOMIC_ACQUIRE);
  __c11_atomic_signal_fence(__ATOMIC_SEQ_CST);
  printf("%d %d %d\n", swapped, counter, *++cursor);
  return 0;
}
