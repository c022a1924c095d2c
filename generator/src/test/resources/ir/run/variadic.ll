; A variadic function, and a copy of its list. The list is RISC-V's, so lli cannot run it.
; prints: 1 20000000000 2.5 1

target triple = "riscv32-unknown-elf"

@format = private constant [17 x i8] c"%d %lld %.1f %d\0A\00"

declare i32 @printf(ptr, ...)

define void @show(i32 %ignored, ...) {
  %list = alloca ptr
  %copy = alloca ptr
  call void @llvm.va_start.p0(ptr %list)
  call void @llvm.va_copy.p0(ptr %copy, ptr %list)
  %a = va_arg ptr %list, i32
  %b = va_arg ptr %list, i64
  %c = va_arg ptr %list, double
  %d = va_arg ptr %copy, i32
  call void @llvm.va_end.p0(ptr %list)
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i64 %b, double %c, i32 %d)
  ret void
}

define i32 @main() {
  call void (i32, ...) @show(i32 0, i32 1, i64 20000000000, double 2.5)
  ret i32 0
}
