package dev.lowergen.diagnostic;

import java.util.Locale;

/** Bounds on input, far above real use. Past one, the answer is a message and never a crash. */
public enum Limit {
  FILE_BYTES(8 << 20, "bytes in a file"),
  GRAPH_BYTES(64 << 20, "bytes in a graph's file"),
  SPEC_SIZE(8 << 20, "characters in a spec with its includes"),
  SPEC_TOKENS(1_250_000, "tokens in a spec with its includes"),
  STATEMENT_TOKENS(100_000, "tokens in one statement"),
  NAME(200, "characters in a name"),
  INCLUDES(1_000, "includes in a spec"),
  INCLUDE_DEPTH(32, "includes inside one another"),
  NESTING(250, "levels of nesting"),
  LENGTH(100_000, "items in a list or characters in a string"),
  DEFS(256, "defs in a spec"),
  STEPS(10_000_000, "evaluation steps for a def"),
  SPEC_STEPS(40_000_000, "evaluation steps for all of a spec's defs"),
  ITEMS(3_500_000, "items of lists and runs of rules in a def"),
  NAMES(500_000, "names in scope at once"),
  RULE_USES(200_000, "rules and defms in a def, with each multiclass written out where it is used"),
  OVERWRITES(5_000_000, "times that a rule overwrites another in a def"),
  REWRITES(20_000, "rewrite rules and instructions in a def, with one for each choice of types"),
  RULE_VALUES(500, "operands and results in one rewrite rule"),
  RULE_TERMS(1_000, "terms in the conditions and constants of one rewrite rule"),
  JAVA_PARAMETERS(200, "parameters of a predicate or a helper"),
  COMMUTATIVE_NODES(6, "commutative nodes in one pattern"),
  ASSEMBLY(2_000, "characters in the text of an instruction"),
  CLASS_REGISTERS(1_024, "registers in a class"),
  IMPORT_STEPS(40_000_000, "steps in an import of C++"),
  IMPORT_ITEMS(2_500_000, "tokens and other items in an import of C++"),
  IMPORT_NAMES(100_000, "different words, or declarations, in an import of C++"),
  PARSED_TOKENS(150_000, "tokens in the C++ that the constructors reach"),
  IMPORT_SIZE(16 << 20, "characters in the files of an import"),
  LISTED_LINES(10_000, "lines in the listings of an import"),
  HELPERS(5_000, "helper functions in an import"),
  IR_BYTES(64 << 20, "bytes in a file of LLVM IR"),
  IR_TOKENS(2_000_000, "tokens in one function of LLVM IR, or outside all of them"),
  IR_VALUES(5_000_000, "operands and results in a file of LLVM IR, with each field and lane"),
  IR_FIELDS(1_024, "fields and elements in a value of LLVM IR"),
  IR_BITS(65_536, "bits in an integer or vector of LLVM IR"),
  JAVA_STRING(1_000, "characters in the name of a register class or routine"),
  REGISTER_NAMES(1_000, "characters in a list of registers"),
  OPCODES(2_000, "opcodes of a target's own"),
  TYPES(128, "types of a target's own"),
  FEATURES(256, "features in a def"),
  GUARDS(500_000, "nodes in the conditions on a def's features"),
  CONDITION(200, "tests of features in one condition"),
  DERIVED_COMBINATIONS(256, "combinations of features that expandUnmatched() must tell apart"),
  BASES(8, "lines that name a base file in a spec"),
  ADDRESS_SPACES(256, "address spaces with rules of their own"),
  FIELD_SIZE(4_000, "values and characters in a def's fields"),
  ERRORS(1_000, "errors; the rest are not shown"),
  WARNINGS(1_000, "warnings; the rest are not shown");

  private final int value;
  private final String what;

  Limit(int value, String what) {
    this.value = value;
    this.what = what;
  }

  public int value() {
    return value;
  }

  public boolean isExceededBy(long amount) {
    return amount > value;
  }

  public Diagnostic exceededAt(Span span) {
    String message = String.format(Locale.ROOT, "over the limit of %,d %s", value, what);
    return new Diagnostic(this == WARNINGS ? Code.MORE_WARNINGS : Code.LIMIT, span, message);
  }
}
