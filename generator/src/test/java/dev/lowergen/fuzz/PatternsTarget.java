package dev.lowergen.fuzz;

import java.util.List;
import java.util.Map;

/** Rewrite rules, nodes and instructions, under features. */
final class PatternsTarget extends TemplateTarget {
  private static final Map<String, List<String>> CHOICES =
      Map.ofEntries(
          choice(
              "S",
              """
              {} | def : Combine<$P, $R>; | def : Combine<$P, $R> if $C; | def : Combine<$P, [$R, $R], 1>;
              | def : Combine<(add $a, $P), $R>; | def : Lower<$P, $R>; | def : Pat<$P, (ADD $R, $R)>;
              | def : Pat<$P, $R> if $C; | instruction ONE(GPR:$a) = $P, "one $dst, $a";
              | instruction TWO($T:$a, small:$b) = $P, "two $a, $b"; | node OWN($T:$a, $T:$b) = $R;
              | setOperationAction([ABS, ADD, LOAD], $T, Custom); | addRegisterClass($T, GPR);
              | expandUnmatched(); | if $F then { $S } else { $S } | foreach vt = [$T, $T] in { $S }
              """),
          choice(
              "P",
              """
              $a | ($U $P) | ($B $P, $P) | ($B $a, $b) | ($B $T:$a, $P) | $b | $T:$a | imm:$b | small:$b
              | $N | ($T $P) | ($U $P):$c | (select $P, $P, $P) | (load $P):$c | (zextload $P, $T)
              | (store $P, $P) | (sext_inreg $P, $T) | (uaddo $P, $P)[1] | (brcond $P, bb:$b)
              | (select_cc $P, $P, $P, $P, setlt) | (build_vector $P, $P)
              """),
          choice(
              "R",
              """
              $a | $b | $c | $N | ($U $R) | ($B $R, $R) | ($T $R) | (select $R, $R, $R) | $b + $N
              | (load $R) | (store $R, $R, $T) | (umul_lohi $R, $R)[1] | !sext($b, $N) | (spread $R)
              """),
          choice("U", "abs | ctlz | zext | trunc | bitcast | fneg | freeze | TWICE | OPAQUE"),
          choice("B", "add | sub | mul | udiv | and | shl | seteq | setult | fadd | uaddo | OWN"),
          choice("T", "i32 | vt | i1 | i8 | i64 | i24 | f32 | v2i32 | v2f32 | Other"),
          choice("N", "0 | 1 | -1 | 32 | 0xffffffff | 0x7fffffffffffffff"),
          choice("F", "hasA | hasB | !$F | $F && $F | isTypeLegal($T)"),
          choice(
              "C",
              """
              hasOneUse($a) | $F | !$C | $C || $C | $C && $C | $b > $N | isPowerOf2($b)
              | signBits($a) == $N | $N / $b < $N | alignment($c) >= $N | isUniform($a)
              """));

  PatternsTarget() {
    super(
        CHOICES,
        """
        class Family {
        feature hasA;
        feature hasB implies hasA;
        type i24;
        defvar vt = hasB ? i64 : i32;
        addRegisterClass(vt, GPR);
        addRegisterClass([f32, v2i32], VR);
        immediate small = -8...7;
        node OPAQUE;
        node TWICE(vt:$x) = (add $x, $x);
        predicate isUniform($value);
        helper spread($value);
        instruction ADD(GPR:$a, GPR:$b) = (add $a, $b), "add";
        %s}
        def Plain : Family;
        """);
  }
}
