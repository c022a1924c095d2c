; Atomics, the stack, fills and moves, and accesses under a mask.
; prints: 5 -2 1 0
; prints: 9 -10 3 7
; prints: 1 1 2 -1
; prints: 1 -7 3 -7
; prints: 30 2 10 4
; prints: 4 -7 -7 30

@format = private constant [13 x i8] c"%d %d %d %d\0A\00"
@word = global i32 5
@byte = global i8 3
@row = global [4 x i32] [i32 1, i32 2, i32 3, i32 4], align 16

declare i32 @printf(ptr, ...)

define void @show(<4 x i32> %v) {
  %a = extractelement <4 x i32> %v, i32 0
  %b = extractelement <4 x i32> %v, i32 1
  %c = extractelement <4 x i32> %v, i32 2
  %d = extractelement <4 x i32> %v, i32 3
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c, i32 %d)
  ret void
}

define void @atomics() {
  %a = atomicrmw volatile sub ptr @word, i32 7 seq_cst, align 4
  %first = cmpxchg ptr @word, i32 -2, i32 9 release acquire
  %second = cmpxchg volatile ptr @word, i32 -2, i32 8 syncscope("singlethread") monotonic monotonic, align 4
  %b = extractvalue { i32, i1 } %first, 0
  %won = extractvalue { i32, i1 } %first, 1
  %lost = extractvalue { i32, i1 } %second, 1
  %c = zext i1 %won to i32
  %d = zext i1 %lost to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %a, i32 %b, i32 %c, i32 %d)
  fence syncscope("singlethread") acq_rel
  %e = atomicrmw nand ptr @word, i32 13 acquire
  %f = load atomic i32, ptr @word unordered, align 4
  %old = atomicrmw umax ptr @byte, i8 6 monotonic
  store atomic i8 7, ptr @byte release, align 1
  %new = atomicrmw xchg ptr @byte, i8 0 acq_rel
  %g = zext i8 %old to i32
  %h = zext i8 %new to i32
  call i32 (ptr, ...) @printf(ptr @format, i32 %e, i32 %f, i32 %g, i32 %h)
  ret void
}

define void @stack(i16 %count) {
entry:
  %saved = call ptr @llvm.stacksave.p0()
  %room = alloca i32, i16 %count
  call void @llvm.memset.p0.i32(ptr %room, i8 -1, i32 16, i1 true)
  call void @llvm.memcpy.p0.p0.i64(ptr %room, ptr @row, i64 8, i1 false)
  %next = getelementptr i32, ptr %room, i32 1
  call void @llvm.memmove.p0.p0.i32(ptr %next, ptr %room, i32 8, i1 false)
  call void @llvm.assume(i1 true) [ "align"(ptr %room, i64 4) ]
  %all = load <4 x i32>, ptr %room, align 4
  call void @llvm.stackrestore.p0(ptr %saved)
  call void @show(<4 x i32> %all)
  ret void
}

define i32 @main() {
  call void @atomics()
  call void @stack(i16 4)
  %some = call <4 x i32> @llvm.masked.load.v4i32.p0(ptr @row, i32 4, <4 x i1> <i1 true, i1 false, i1 true, i1 false>, <4 x i32> splat (i32 -7))
  call void @show(<4 x i32> %some)
  %places = getelementptr i32, ptr @row, <4 x i8> <i8 2, i8 100, i8 0, i8 -100>
  %tens = mul <4 x i32> %some, splat (i32 10)
  call void @llvm.masked.scatter.v4i32.v4p0(<4 x i32> %tens, <4 x ptr> align 4 %places, <4 x i1> <i1 true, i1 false, i1 true, i1 false>)
  %now = load <4 x i32>, ptr @row
  call void @show(<4 x i32> %now)
  call void @llvm.masked.store.v4i32.p0(<4 x i32> %some, ptr align 4 @row, <4 x i1> <i1 false, i1 true, i1 false, i1 false>)
  %others = getelementptr [4 x i32], ptr @row, i32 0, <4 x i32> <i32 3, i32 1, i32 9, i32 0>
  %found = call <4 x i32> @llvm.masked.gather.v4i32.v4p0(<4 x ptr> %others, i32 4, <4 x i1> <i1 true, i1 true, i1 false, i1 true>, <4 x i32> splat (i32 -7))
  call void @show(<4 x i32> %found)
  ret i32 0
}
