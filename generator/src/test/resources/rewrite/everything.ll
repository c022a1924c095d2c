; What only a whole function has: addresses, a frame, atomics, tables of jumps and variadics.
target datalayout = "e-p:32:32-i64:64-n32"

@counter = global i32 0
@flag = global i1 false

define i32 @atomics(ptr %p, i8 %small) {
  %a = atomicrmw add ptr @counter, i32 1 seq_cst
  %b = atomicrmw xchg ptr %p, i8 %small monotonic
  %c = load atomic i16, ptr %p acquire, align 2
  store atomic i32 %a, ptr %p release, align 4
  %d = cmpxchg ptr %p, i32 %a, i32 7 seq_cst seq_cst
  %e = load atomic i32, ptr @counter acquire, align 4
  %f = atomicrmw xchg ptr %p, i32 %e monotonic
  %g = load atomic i8, ptr %p acquire, align 1
  fence seq_cst
  ret i32 %e
}

define i32 @branches(i32 %x, ...) {
entry:
  %list = alloca ptr
  call void @llvm.va_start(ptr %list)
  %next = va_arg ptr %list, i32
  %bit = load i1, ptr @flag
  %wide = zext i1 %bit to i32
  switch i32 %x, label %never [ i32 0, label %a  i32 1, label %b  i32 2, label %c  i32 3, label %d
                                i32 4, label %a  i32 5, label %c  i32 6, label %b  i32 7, label %d ]
a:
  ret i32 %next
b:
  ret i32 %wide
c:
  ret i32 123456789
d:
  %twice = shl i32 %x, 1
  %sum = add i32 %twice, %next
  ret i32 %sum
never:
  call void @llvm.trap()
  unreachable
}

declare void @llvm.va_start(ptr)
declare void @llvm.trap()
