package dev.lowergen.runtime.verify.cases;

import dev.lowergen.runtime.ISD;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;

/**
 * A shape that combines often look for, and that a random tree would hardly ever have. A wrong
 * combine mostly takes the right shape and a little more, so the search goes on from these.
 *
 * @param words the alternatives for its opcode or, if it is a leaf, for its variable or constant
 */
record Idiom(List<String> words, List<Idiom> operands, boolean isLeaf) {
  /**
   * The variables are x, y and z. For the constants, see {@link IdiomTrees}. Conditions, inner
   * types and the forms of accesses are left open.
   */
  private static final String TEXT =
      """
      (add|sub|or|xor (shl|mul x n|1|2|3) y)
      (add|sub (shl|mul x n|c) x)
      (add|sub|or (mul|shl x c|n) (mul|shl x d|n))
      (add|sub|and|or|xor|mul|smin|smax|umin|umax (same x c) d)
      (add|sub|and|or|xor|mul|shl|srl|sra (add|sub|and|or|xor|mul x c) d|n)
      (add|sub|xor|or|and (add|sub|xor|or|and x y) x|y)
      (add|sub|xor|or (and|or|xor x y) (and|or|xor x y))
      (add|sub|or|xor (and x c) (and x|y d|~c))
      (add|sub|mul|and|or|xor (sub 0 x) y)
      (add|sub|and|or|xor (xor x -1) 1|x|y)
      (and|or|xor (xor x -1) (xor y -1))
      (add|sub|and|or|xor|mul x (zero_extend|sign_extend (setcc y z|0|c)))
      (add|sub|and|or|xor|mul|shl (select (setcc x y) c|0|z d|0) x|c)
      (add|sub|mul|and|or|xor|udiv|sdiv|urem|srem|setcc (zero_extend|sign_extend x) (zero_extend|sign_extend y))
      (add|sub|and|or|xor (shl|srl|sra|rotl x n) (shl|srl|sra|rotl y n))
      (sub (xor x (sra x w-1)) (sra x w-1))
      (xor (add x (sra x w-1)) (sra x w-1))
      (sub x (mul (udiv|sdiv x y) y))
      (sub (smax|umax x y) (smin|umin x y))
      (sub (umax|umin|smax|smin x y) x|y)
      (sub 0|-1|c (add|sub|xor|srl|sra|abs x y|c|w-1))
      (sub|xor w-1|w (ctlz|cttz x))
      (add (and x y) (srl|sra (xor x y) 1))
      (sub (or x y) (srl|sra (xor x y) 1))
      (or|add|xor (shl x n) (srl|sra x|y w-n))
      (or|add|xor (shl x z) (srl x|y (sub w|0 z)))
      (or|add (shl (zero_extend|any_extend|sign_extend x) w/2) (zero_extend|sign_extend y))
      (or|xor (and x z) (and y (xor z -1)))
      (xor (and (xor x y) z) x|y)
      (or (and (shl x 8) c|~255) (and (srl x 8) 255))
      (or|add (and x ~low) (and y low))
      (or|and|xor (setcc x y|c|0) (setcc x|z y|d|0))
      (and|or|xor x (add x -1|1))
      (and|or|xor x (sub 0 x))
      (and|or|xor|add x (shl 1|-1 y))
      (and x (xor (shl 1|-1 y) -1))
      (and x (add (shl 1 y) -1))
      (and|or (srl|sra x n) rest|low|1|255)
      (and|or (shl x n) ~low|c)
      (and (srl|sra x y) 1)
      (and|or|xor (sra x w-1) y|c)
      (and (zero_extend|sign_extend|any_extend|sign_extend_inreg|truncate|bswap|ctpop|ctlz x) 1|255|65535|low)
      (and|srl|sra|shl (load) 255|65535|8|16|24|w/2)
      (add|sub|and|or|xor|setcc (load) (load))
      (xor|and (setcc x y) 1|-1)
      (shl|srl|sra (shl|srl|sra x n) n|m|w-n)
      (shl|srl|sra|rotl|rotr x (and|sub|add|xor|urem y w-1|w|low))
      (shl|srl|sra|rotl|rotr x (sub w|0 y))
      (rotl|rotr (rotl|rotr x n|y) m|n|y)
      (srl|sra (add|sub|mul x y) 1|w-1)
      (srl|sra (add (add x y) 1) 1)
      (srl|sra|shl (zero_extend|sign_extend|any_extend|ctlz|bswap x) n|5|w/2|w-1)
      (srl|sra (mul (zero_extend|sign_extend x) (zero_extend|sign_extend y)) w/2)
      (udiv|sdiv|urem|srem (mul|shl|udiv|sdiv|urem|srem x c|n|y) c|d|y|bit)
      (udiv|sdiv|urem|srem|mul x (shl 1|bit y))
      (smin|smax|umin|umax (smin|smax|umin|umax x c|0|~low) d|low|255)
      (smin|smax|umin|umax x (sub 0 x))
      (abs|ctpop|ctlz|cttz (sub|xor|and|or|shl|srl 0|x y|c))
      (abs|ctpop|ctlz|cttz|bswap|bitreverse (same|zero_extend|sign_extend|bswap|bitreverse|abs x))
      (truncate (srl|sra (mul|add (zero_extend|sign_extend x) (zero_extend|sign_extend y)) w/2|1))
      (truncate (add|sub|mul|udiv|sdiv|shl|srl|sra|smin|umin (zero_extend|sign_extend x) y|c|n))
      (truncate (smin|umin (smax x 0|~127|~32767) 127|255|32767|65535))
      (truncate (srl|sra (load) 8|16|w/2))
      (zero_extend|sign_extend|any_extend|sign_extend_inreg|truncate (zero_extend|sign_extend|truncate|sign_extend_inreg x))
      (zero_extend|sign_extend (add|sub|mul|and|or|xor|shl|srl|sra (truncate x) c|n))
      (zero_extend|sign_extend|sign_extend_inreg|truncate|bswap|bitcast|fp_extend|sint_to_fp|uint_to_fp (load))
      (setcc|br_cc (and|or|xor|add|sub|mul|udiv|urem|srem x c|bit|y) c|d|bit|0|x|y)
      (setcc|br_cc (and x c) c|0)
      (setcc|br_cc (add|sub|xor x y) 0|x)
      (setcc|br_cc (shl|srl|sra x n|w-1) 0|1|-1|c)
      (setcc|br_cc (zero_extend|sign_extend|truncate|ctpop|ctlz|abs x) 0|1|c|w|255)
      (setcc|br_cc (add|sub|xor|mul x z) (add|sub|xor|mul y z))
      (setcc|br_cc (setcc x y) 0|1|-1)
      (setcc|br_cc (select (setcc x y) c|1 d|0) c|d|0)
      (setcc|br_cc (fneg|fabs|fp_extend|sint_to_fp x) 0|1|x|y)
      (setcc|br_cc (fsub|fadd|fmul x y) 0)
      (brcond (xor|and (setcc x y) 1|-1))
      (select|vselect (setcc x y|c|0) x|y|c|0 x|y|c|0)
      (select|vselect (setcc x y|0) 0|1|-1|c|bit 0|1|-1|d)
      (select|vselect (setcc x 0|-1) x (sub 0 x))
      (select|vselect (setcc x 0|-1) (sub 0 x) x)
      (select|vselect (setcc x 0) (fneg x) x)
      (select|vselect (setcc x 0) w|-1|0 (cttz|ctlz|cttz_zero_undef|ctlz_zero_undef x))
      (select|vselect (setcc x y) (sub x y) 0)
      (select|vselect (setcc x y) (sub x y) (sub y x))
      (select|vselect (setcc (add x y) x) -1 (add x y))
      (select|vselect z (add|sub|and|or|xor|mul|shl|udiv|fadd x y|1) x)
      (select|vselect (xor z 1|-1) x y)
      (select|vselect z (select|vselect z x y) x|y|c)
      (select_cc x y|0|c x|y|0|1|-1 x|y|0|1|-1)
      (select_cc x 0|-1 x (sub 0 x))
      (store (bswap|truncate|zero_extend|sign_extend|bitcast|fp_round|fneg x))
      (store (and|or|srl x 255|65535|low|8))
      (fadd|fsub (fmul x y) z)
      (fadd|fsub z (fmul x y))
      (fadd|fsub|fmul|fdiv (fadd|fsub|fmul|fdiv x c|y) d|y)
      (fadd|fsub|fmul|fdiv (fneg|fabs x) (fneg|fabs x|y))
      (fadd|fsub|fmul|fdiv|fcopysign x (fneg|fabs|fsqrt y))
      (fma (fneg x) y|1 (fneg z))
      (fneg|fabs|fsqrt (fadd|fsub|fmul|fdiv|fcopysign x x|y))
      (fminnum|fmaxnum (fminnum|fmaxnum x 0|c) 1|d)
      (fp_round (fadd|fmul|fdiv (fp_extend x) (fp_extend y)))
      (fp_round|fp_extend|fp_to_sint|fp_to_uint (fp_round|fp_extend|sint_to_fp|uint_to_fp|ffloor|fceil|ftrunc|frint|fround x))
      (fp_to_sint|fp_to_uint (fmul|fadd x c))
      (sint_to_fp|uint_to_fp (fp_to_sint|fp_to_uint|zero_extend|sign_extend|truncate x))
      (bitcast (and|or|xor (bitcast x) sign|~sign))
      (extract_vector_elt (vector_shuffle|add|fadd x y) 0|1|z)
      (vector_shuffle (vector_shuffle x y) x|y|z)
      (insert_vector_elt x (extract_vector_elt x|y 0|1|z) 0|1|z)
      """;

  private static final List<Idiom> ALL = TEXT.lines().map(Idiom::parse).toList();

  /** Those that can have an opcode at their root. */
  static List<Idiom> endingIn(ISD opcode) {
    String word = opcode.name().toLowerCase(Locale.ROOT);
    return ALL.stream().filter(idiom -> idiom.words.contains(word)).toList();
  }

  private static Idiom parse(String line) {
    return parse(
        new ArrayDeque<>(List.of(line.replace("(", "( ").replace(")", " )").split(" ", -1))));
  }

  private static Idiom parse(Deque<String> tokens) {
    boolean isLeaf = !tokens.element().equals("(");
    if (!isLeaf) {
      tokens.remove();
    }
    List<String> words = List.of(tokens.remove().split("\\|", -1));
    List<Idiom> operands = new ArrayList<>();
    if (!isLeaf) {
      while (!tokens.element().equals(")")) {
        operands.add(parse(tokens));
      }
      tokens.remove();
    }
    return new Idiom(words, operands, isLeaf);
  }
}
