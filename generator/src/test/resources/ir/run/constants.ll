; Initializers, constant expressions, aliases, and every spelling of a float.
; prints: 30 20 30 24
; prints: 3fc00000 ff800000 7fa00000 3c00
; prints: 3f80 3ff8 8 ffffff
; prints: two 5 1 2

$kept = comdat any

@decimal = private unnamed_addr constant [13 x i8] c"%d %d %d %d\0A\00", align 1
@hex = private constant [13 x i8] c"%x %x %x %x\0A\00"
@named = private constant [13 x i8] c"%s %d %d %d\0A\00"
@numbers = dso_local global [4 x i32] [i32 10, i32 20, i32 30, i32 undef], section ".data.own", align 4
@third = internal constant ptr getelementptr inbounds nuw ([4 x i32], ptr @numbers, i64 0, i64 2)
@second = private alias i32, getelementptr (i8, ptr @all, i64 4)
@all = alias [4 x i32], ptr @numbers
@size = constant i32 ptrtoint (ptr getelementptr ({ i8, [5 x i32] }, ptr null, i32 1) to i32)
@floats = global { float, float, float, half, bfloat } { float 1.500000e+00, float 0xFFF0000000000000, float 0x7FF4000000000000, half 0xH3C00, bfloat 0xR3F80 }
@quad = global fp128 0xL00000000000000083FF8000000000000
@odd = global i24 -1
@nibbles = global <4 x i4> <i4 1, i4 2, i4 3, i4 4>
@kept = linkonce_odr global <4 x i16> splat (i16 5), comdat
@one = private constant [4 x i8] c"one\00"
@two = private constant [4 x i8] c"two\00"
@near = private constant [2 x i32] [i32 trunc (i64 sub (i64 ptrtoint (ptr @one to i64), i64 ptrtoint (ptr @near to i64)) to i32), i32 trunc (i64 sub (i64 ptrtoint (ptr @two to i64), i64 ptrtoint (ptr @near to i64)) to i32)]
@llvm.used = appending global [1 x ptr] [ptr @odd], section "llvm.metadata"

declare i32 @printf(ptr noundef readonly captures(none), ...) #0

define i32 @main() {
  %place = load ptr, ptr @third
  %a = load i32, ptr %place
  %b = load i32, ptr @second
  %c = load i32, ptr getelementptr (i32, ptr @second, i32 1)
  %d = load i32, ptr @size
  call i32 (ptr, ...) @printf(ptr @decimal, i32 %a, i32 %b, i32 %c, i32 %d)

  %bits = load { i32, i32, i32, i16, i16 }, ptr @floats
  %e = extractvalue { i32, i32, i32, i16, i16 } %bits, 0
  %f = extractvalue { i32, i32, i32, i16, i16 } %bits, 1
  %g = extractvalue { i32, i32, i32, i16, i16 } %bits, 2
  %half = extractvalue { i32, i32, i32, i16, i16 } %bits, 3
  %brain = extractvalue { i32, i32, i32, i16, i16 } %bits, 4
  %h = zext i16 %half to i32
  call i32 (ptr, ...) @printf(ptr @hex, i32 %e, i32 %f, i32 %g, i32 %h)

  %i = zext i16 %brain to i32
  %wide = load i128, ptr @quad
  %top = lshr i128 %wide, 112
  %j = trunc nuw i128 %top to i32
  %k = trunc i128 %wide to i32
  %three = load i24, ptr @odd
  %l = zext i24 %three to i32
  call i32 (ptr, ...) @printf(ptr @hex, i32 %i, i32 %j, i32 %k, i32 %l)

  %name = call ptr @llvm.load.relative.i32(ptr @near, i32 4)
  %lane = load i16, ptr getelementptr (<4 x i16>, ptr @kept, i32 0, i32 3)
  %m = zext i16 %lane to i32
  %differs = icmp ne ptr @numbers, null
  %n = zext i1 %differs to i32
  %packed = load <4 x i4>, ptr @nibbles
  %nibble = extractelement <4 x i4> %packed, i8 1
  %o = zext i4 %nibble to i32
  call i32 (ptr, ...) @printf(ptr @named, ptr %name, i32 %m, i32 %n, i32 %o)
  ret i32 0
}

attributes #0 = { nofree memory(argmem: read) alignstack=16 "no-trapping-math"="true" }
