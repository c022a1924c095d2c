package dev.lowergen.importer;

import static java.util.stream.Collectors.joining;

import java.util.Locale;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A shape of input that costs more than its length suggests, at any size. */
public record Excess(String name, IntFunction<String> text) {
  private static final String RULE = "setOperationAction(ISD::ADD, MVT::i32, Custom);\n";

  /** The name of the file that the text must be in, since some include themselves. */
  public static final String FILE = "Toy.cpp";

  @Override
  public String toString() {
    return name;
  }

  /** Shapes that nest, which end at a limit long before they take any time. */
  public static Stream<Excess> deep() {
    return Stream.of(
        body("brackets", n -> use("(".repeat(n) + "1" + ")".repeat(n))),
        body("braces", n -> "{".repeat(n) + RULE + "}".repeat(n)),
        body("a sum", n -> use("STI.x()" + " + 1".repeat(n))),
        body(
            "a sum in a loop's step", n -> "for (int i = 0; i < 2; i += 1" + "+1".repeat(n) + ");"),
        body("negations", n -> use("!".repeat(n) + "1")),
        body("casts", n -> use("(int)".repeat(n) + "1")),
        body("choices", n -> use("STI.a() ? 1 : ".repeat(n) + "0")),
        body("assignments", n -> "int a; " + "a = ".repeat(n) + "1;"),
        body("members", n -> use("STI" + ".a()".repeat(n))),
        body("ifs", n -> "if (STI.a()) ".repeat(n) + RULE),
        body("else ifs", n -> ("if (STI.a()) " + RULE + "else ").repeat(n) + ";"),
        body("loops", n -> "for (MVT VT : {MVT::i8}) ".repeat(n) + RULE),
        body("lambdas", n -> "[&] {".repeat(n) + RULE + "}();".repeat(n)),
        body("templates", n -> "std::vector<".repeat(n) + "int" + "> ".repeat(n) + "v;"),
        body("dimensions", n -> "int a" + "[]".repeat(n) + " = {};"),
        body("lists of lists", n -> "int a0 = 1;" + chain(n, "auto a%2$d = {a%1$d};")),
        body("#if", n -> "#ifdef X\n".repeat(n) + RULE + "#endif\n".repeat(n)),
        body("#elif", n -> "#if X\n" + ("#elif X\n" + RULE).repeat(n) + "#endif"),
        body("a condition of #if", n -> "#if 1" + " + 1".repeat(n) + "\n#endif"),
        body("calls of macros", n -> "#define F(x) x\n" + "F(".repeat(n) + ")".repeat(n)),
        body("a chain of macros", n -> chain(n, "#define M%d M%d\n") + use("M0")),
        file(
            "calls of a helper",
            n -> "int f(int x) { return x; }",
            n -> use("f(".repeat(n) + "1" + ")".repeat(n))),
        file(
            "a chain of helpers", n -> chain(n, "int f%d() { return f%d(); }\n"), n -> use("f0()")),
        file("a chain of constants", n -> chain(n, "const int c%d = c%d;\n"), n -> use("c0")),
        file("a chain of enumerations", n -> chain(n, "enum { e%d = e%d };\n"), n -> use("e0")),
        file("a chain of structs", n -> chain(n, "struct s%d { s%d m; };\n"), n -> "s0 s;"),
        file(
            "a chain of bases",
            n -> "struct ToyTargetLowering : b0 {};" + chain(n, "struct b%d : b%d {};\n"),
            n -> RULE),
        file("namespaces", n -> "namespace a {".repeat(n) + "}".repeat(n), n -> RULE),
        file(
            "a namespace's name", n -> "namespace " + "a::".repeat(n) + "a { int x; }", n -> RULE));
  }

  /** Shapes whose cost doubles with each level. */
  public static Stream<Excess> doubling() {
    return Stream.of(
        body("macros", n -> chain(n, "#define M%d M%d M%2$d\n") + "M0;"),
        body(
            "macros that give nothing",
            n -> chain(n, "#define M%d M%d M%2$d\n") + "#define M" + n + "\nM0;"),
        body("arguments", n -> "#define F(x) x x\n" + "F(".repeat(n) + ";" + ")".repeat(n)),
        body(
            "pastes",
            n -> "#define P(x) x##x\n#define F(x) P(x)\n" + "F(".repeat(n) + "a" + ")".repeat(n)),
        body(
            "strings",
            n -> "#define S(x) #x\n#define F(x) S(x)\n" + "F(".repeat(n) + "a" + ")".repeat(n)),
        body("repeated operands", n -> use("std::min(1, ".repeat(n) + "STI.x()" + ")".repeat(n))),
        body(
            "pairs", n -> "int a0 = 1;" + chain(n, "auto a%2$d = {std::make_pair(a%1$d, a%1$d)};")),
        file(
            "overloads",
            n -> "int f(int x) { return x; } int f(MVT x) { return 1; }",
            n -> use("f(".repeat(n) + "1" + ")".repeat(n))),
        file(
            "helpers for every sort",
            n -> chain(n, "void f%d(auto &a) { f%d(a.x); f%2$d(a.y); }\n"),
            n -> "f0(STI);"));
  }

  /** Shapes that are only long, and may be imported if they are not too long. */
  public static Stream<Excess> wide() {
    return Stream.of(
        body("rules", RULE::repeat),
        body("empty statements", ";"::repeat),
        body("names as statements", "a;"::repeat),
        body("statements that do not parse", "@;"::repeat),
        body("comparisons", n -> "x = " + "a<".repeat(n) + "a;"),
        body("comparisons in a list", n -> "f(" + "a<b,".repeat(n) + "a);"),
        body("dangling elses", "if (a) if (b) c; else d;"::repeat),
        body("qualifiers", n -> "a::".repeat(n) + "a;"),
        body("a list", n -> "for (MVT VT : {" + "MVT::i8,".repeat(n) + "}) " + RULE),
        body("locals", n -> chain(n, "int a%d;")),
        body("locals of one name", n -> "int " + "a,".repeat(n) + "a;"),
        body(
            "locals in a chain",
            n -> "int a0 = 1;" + chain(n, "int a%2$d = a%1$d;") + use("a" + n)),
        body("captures", n -> chain(n, "int a%d; a%1$d++; auto f%1$d = [=] {};")),
        body("cases", n -> "switch (STI.x()) {" + chain(n, "case %d: " + RULE) + "}"),
        body("queries", n -> chain(n, "if (STI.a%d()) " + RULE)),
        body(
            "queries of queries",
            n -> "auto &a0 = STI;" + chain(n, "auto &a%2$d = a%1$d.f(a%1$d);") + use("a" + n)),
        body(
            "structs of structs",
            n -> "struct s0 {};" + chain(n, "struct s%2$d { s%1$d a, b; }; s%2$d v%2$d[] = {{}};")),
        body(
            "ragged rows",
            n -> "std::pair<int, int> p[] = {{" + "1,".repeat(n) + "}," + "{},".repeat(n) + "};"),
        body("comments", n -> "//\n".repeat(n) + RULE),
        body("lines of a comment", n -> "/*" + "\n".repeat(n) + "*/" + RULE),
        body("a long name", n -> "#define N " + "n".repeat(n) + "\n" + "N;".repeat(n / 10)),
        body("unclosed calls of macros", n -> "#define F(x)\n" + "F(".repeat(n)),
        body("undecided conditions", n -> "#if X\n;\n#endif\n".repeat(n)),
        outside("semicolons", ";"::repeat),
        outside("line ends", "\n"::repeat),
        outside("splices", "\\\n"::repeat),
        outside("other alphabets", "\u4e2d\ud83d\ude00"::repeat),
        outside("unclosed comments", "/* "::repeat),
        outside("unclosed raw strings", "R\"("::repeat),
        outside("unclosed strings", "\\\""::repeat),
        outside("unclosed characters", "\\'"::repeat),
        outside("unclosed brackets", "("::repeat),
        outside("words", "a "::repeat),
        outside("blocks", "a{}"::repeat),
        outside("functions", "f();"::repeat),
        outside("variables", n -> chain(n, "a b%x;")),
        outside("definitions", n -> chain(n, "#define m%x\n")),
        outside("stray directives", "#else\n"::repeat),
        outside("missing includes", n -> chain(n, "#include \"%x\"\n")),
        outside(
            "includes of itself",
            n -> "#ifndef G\n#define G\n" + ("#include \"" + FILE + "\"\n").repeat(n) + "#endif\n"),
        outside(
            "backends",
            n ->
                chain(
                    n,
                    "A%dTargetLowering::A%1$dTargetLowering(Subtarget &S) { if (S.a%1$d()) "
                        + RULE
                        + "}")),
        file("an enumeration", n -> "enum {" + chain(n, "e%d,") + "};", n -> use("e0")),
        file("functions of one name", "int f(int);"::repeat, n -> use("f(1)").repeat(n / 10)),
        file(
            "helpers that are met in order",
            n -> "int f0() { return 1; }" + chain(n, "int f%2$d() { return f%1$d(); }"),
            n -> chain(n, "f%d();") + use("f" + n + "()")),
        new Excess("listed rules", n -> chain(n, "%d " + RULE)),
        new Excess(
            "listed mistakes", n -> chain(n, "%d setOperationAction(Op%1$d, VT, Custom);\n")),
        new Excess(
            "listed loops",
            n -> chain(n, "%d setTargetDAGCombine(!filter(x, !range(99999), false));\n")),
        new Excess(
            "listed products",
            n ->
                chain(
                    n,
                    "%d setOperationAction(ISD::all_opcodes(), MVT::all_valuetypes(), Custom);\n")),
        new Excess("a listed call", n -> "0 setOperationAction(\n" + chain(n, "%2$d a,\n")),
        new Excess("a listed line", n -> "1 " + "(".repeat(n)),
        new Excess("listed tokens", n -> chain(n / 1000 + 1, "%d " + ";".repeat(1000) + "\n")),
        new Excess("a listing's blank lines", n -> "1 a" + "\n".repeat(n)));
  }

  private static Excess body(String name, IntFunction<String> body) {
    return file(name, n -> "", body);
  }

  private static Excess outside(String name, IntFunction<String> before) {
    return file(name, before, n -> RULE);
  }

  private static Excess file(String name, IntFunction<String> before, IntFunction<String> body) {
    return new Excess(name, n -> before.apply(n) + "\n" + CppSamples.constructor(body.apply(n)));
  }

  /** Makes a table depend on a value. */
  private static String use(String value) {
    return "if (" + value + ") " + RULE;
  }

  /** The format, filled with each number below n and the one after it. */
  private static String chain(int n, String format) {
    return IntStream.range(0, n)
        .mapToObj(i -> String.format(Locale.ROOT, format, i, i + 1))
        .collect(joining());
  }
}
