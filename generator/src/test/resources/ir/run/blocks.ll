; Phis, blocks out of order, values without names, switches and computed jumps.
; prints: 21 8 13
; prints: 10 20 30 30 -1
; prints: 5 7 42

@format3 = private constant [10 x i8] c"%d %d %d\0A\00"
@format5 = private constant [16 x i8] c"%d %d %d %d %d\0A\00"
@places = internal constant [2 x ptr] [ptr blockaddress(@jump, %five), ptr blockaddress(@jump, %"se ven")]
@unused = constant ptr blockaddress(@jump, %never)

declare i32 @printf(ptr, ...)

; The block that uses %sum comes before the one that defines it, and the phis swap.
define internal i32 @fibonacci(i32 %n) {
start:
  br label %entry
done:
  ret i32 %sum
dead:
  %self = add i32 %self, 1
  br label %entry
entry:
  %a = phi i32 [ 0, %start ], [ %b, %entry ], [ %self, %dead ]
  %b = phi i32 [ 1, %start ], [ %sum, %entry ], [ poison, %dead ]
  %i = phi i32 [ 2, %start ], [ %next, %entry ], [ undef, %dead ]
  %sum = add nuw nsw i32 %a, %b
  %next = add i32 %i, 1
  %more = icmp samesign ult i32 %i, %n
  br i1 %more, label %entry, label %done, !llvm.loop !0
}

define i32 @choose(i64) {
  switch i64 %0, label %4 [
    i64 -4294967296, label %2
    i64 1, label %3
    i64 2, label %5
    i64 3, label %5
  ]
  br label %5
  br label %5
  br label %5
  phi i32 [ 10, %2 ], [ 20, %3 ], [ 30, %1 ], [ 30, %1 ], [ -1, %4 ]
  ret i32 %6
}

define i32 @jump(i32 %which) {
  %place = getelementptr inbounds [2 x ptr], ptr @places, i32 0, i32 %which
  %target = load ptr, ptr %place
  indirectbr ptr %target, [label %five, label %"se ven", label %five]
five:
  ret i32 5
"se ven":
  ret i32 7
never:
  unreachable
}

define fastcc signext i8 @"the answer"(i8 zeroext %less) nounwind "frame-pointer"="all" {
  %r = sub i8 44, %less
  ret i8 %r
}

define i32 @main() {
  %1 = call i32 @fibonacci(i32 8)
  %2 = call i32 @fibonacci(i32 6)
  %3 = call i32 @fibonacci(i32 7)
  call i32 (ptr, ...) @printf(ptr @format3, i32 %1, i32 %2, i32 %3)
  %5 = call i32 @choose(i64 -4294967296)
  %6 = call i32 @choose(i64 1)
  %7 = call i32 @choose(i64 2)
  %8 = call i32 @choose(i64 3)
  %9 = call i32 @choose(i64 0)
  call i32 (ptr, ...) @printf(ptr @format5, i32 %5, i32 %6, i32 %7, i32 %8, i32 %9)
  %five = call i32 @jump(i32 0)
  %seven = tail call i32 @jump(i32 1)
  %small = call fastcc i8 @"the answer"(i8 2)
  %answer = sext i8 %small to i32
  call i32 (ptr, ...) @printf(ptr @format3, i32 %five, i32 %seven, i32 %answer)
  ret i32 0
}

!0 = distinct !{!0}
