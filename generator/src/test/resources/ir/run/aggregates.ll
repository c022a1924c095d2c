; Arrays and structures as values, in memory, and as arguments and results.
; prints: -3 500 7
; prints: 104 9 2
; prints: 41 40 11

%inner = type { i8, [2 x i16] }
%outer = type { i64, %inner, {}, <{ i8, i32 }> }

@format = private constant [10 x i8] c"%d %d %d\0A\00"
@first = global %outer { i64 1, %inner { i8 -3, [2 x i16] [i16 4, i16 500] }, {} zeroinitializer, <{ i8, i32 }> <{ i8 6, i32 7 }> }

declare i32 @printf(ptr, ...)

define void @show(%outer %whole) {
  %byte = extractvalue %outer %whole, 1, 0
  %inner = extractvalue %outer %whole, 1
  %half = extractvalue %inner %inner, 1, 1
  %c = extractvalue %outer %whole, 3, 1
  %a = sext i8 %byte to i32
  %b = zext nneg i16 %half to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c)
  ret void
}

define { [2 x i8], i32 } @count(i1 %really) {
entry:
  br label %loop
loop:
  %state = phi { [2 x i8], i32 } [ { [2 x i8] c"hi", i32 0 }, %entry ], [ %later, %loop ]
  %n = extractvalue { [2 x i8], i32 } %state, 1
  %m = add i32 %n, 3
  %later = insertvalue { [2 x i8], i32 } %state, i32 %m, 1
  %more = icmp ult i32 %m, 8
  br i1 %more, label %loop, label %end
end:
  %r = select i1 %really, { [2 x i8], i32 } %later, { [2 x i8], i32 } zeroinitializer
  ret { [2 x i8], i32 } %r
}

define void @bump(ptr sret([3 x i32]) %result, ptr byval([3 x i32]) align 4 %copy) {
  %old = load i32, ptr %copy
  %new = add i32 %old, 1
  store i32 %new, ptr %copy
  call void @llvm.memcpy.p0.p0.i64(ptr align 4 %result, ptr align 4 %copy, i64 12, i1 false)
  ret void
}

define i32 @main() {
  %spare = alloca %outer
  %mine = alloca [3 x i32]
  %theirs = alloca i32, i32 3, align 16
  %whole = load %outer, ptr @first
  call void @show(%outer %whole)

  %counted = call { [2 x i8], i32 } @count(i1 true)
  %letter = extractvalue { [2 x i8], i32 } %counted, 0, 0
  %total = extractvalue { [2 x i8], i32 } %counted, 1
  %changed = insertvalue %outer %whole, %inner { i8 0, [2 x i16] [i16 9, i16 9] }, 1
  %lettered = insertvalue %outer %changed, i8 %letter, 1, 0
  %frozen = freeze %outer %lettered
  store %outer %frozen, ptr %spare
  %field = getelementptr %outer, ptr %spare, i32 0, i32 3, i32 1
  %two = sub i32 %total, 7
  store i32 %two, ptr %field, align 1
  %again = load volatile %outer, ptr %spare
  call void @show(%outer %again)

  store [3 x i32] [i32 40, i32 0, i32 11], ptr %mine
  call void @bump(ptr sret([3 x i32]) %theirs, ptr byval([3 x i32]) align 4 %mine)
  %a = load i32, ptr %theirs
  %b = load i32, ptr %mine
  %end = getelementptr [3 x i32], ptr %theirs, i8 1, i8 -1
  %c = load i32, ptr %end
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c)
  ret i32 0
}
