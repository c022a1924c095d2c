package dev.lowergen.runtime.text;

import dev.lowergen.runtime.BooleanContent;
import dev.lowergen.runtime.CondCode;
import dev.lowergen.runtime.EVT;
import dev.lowergen.runtime.FunctionOpcode;
import dev.lowergen.runtime.ISD;
import dev.lowergen.runtime.MVT;
import dev.lowergen.runtime.Opcode;
import dev.lowergen.runtime.PseudoOpcode;
import dev.lowergen.runtime.dag.Attribute;
import dev.lowergen.runtime.dag.Conventions;
import dev.lowergen.runtime.dag.NodeFlag;
import dev.lowergen.runtime.dag.Prototype;
import dev.lowergen.runtime.dag.SDNode;
import dev.lowergen.runtime.dag.SDValue;
import dev.lowergen.runtime.dag.SelectionDAG;
import dev.lowergen.runtime.typing.AttributeKind;
import dev.lowergen.runtime.typing.Role;
import dev.lowergen.runtime.typing.TypeProfile;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Builds a graph, or one block of a function, from its lines. */
final class GraphReader {
  private static final Pattern NAME = Pattern.compile("[\\w.$]++");
  private static final Map<String, CondCode> CODES = Line.byName(List.of(CondCode.values()));
  private static final Map<String, NodeFlag> FLAGS = Line.byName(List.of(NodeFlag.values()));
  private static final Map<String, BooleanContent> CONTENTS =
      Line.byName(List.of(BooleanContent.values()));

  private final Lines lines;
  private final Map<String, Opcode> opcodes;
  private final boolean isBlock;

  /** Empty for a node whose line was bad. */
  private final Map<String, Optional<SDNode>> nodes = new HashMap<>();

  private final Map<List<Integer>, EVT> argumentTypes = new HashMap<>();
  private SelectionDAG dag = new SelectionDAG();
  private @Nullable Prototype signature;
  private final Limits limits = new Limits();
  private boolean returned;

  /** Prepares to read a lone graph, or the first lines of a program. */
  GraphReader(Lines lines, List<? extends Opcode> own) {
    this.lines = lines;
    List<Opcode> all = new ArrayList<>(List.of(ISD.values()));
    all.addAll(List.of(PseudoOpcode.Argument, PseudoOpcode.LibCall));
    all.addAll(List.of(FunctionOpcode.values()));
    all.addAll(own);
    this.opcodes = Line.byName(all);
    this.isBlock = false;
  }

  private GraphReader(GraphReader program) {
    this.lines = program.lines;
    this.opcodes = program.opcodes;
    this.dag = new SelectionDAG(program.dag.getConventions());
    this.isBlock = true;
  }

  /** A reader for one block of the program whose first lines this one has read. */
  GraphReader forBlock() {
    return new GraphReader(this);
  }

  SelectionDAG read() {
    int last = lines.forEach(this::statement);
    if (!returned) {
      lines.report(last, "the graph does not end with a 'return' line");
    }
    lines.requireNoMistakes();
    return dag;
  }

  SelectionDAG graph() {
    return dag;
  }

  boolean hasRoot() {
    return returned;
  }

  /** The node that a name stands for, unless its line was bad. */
  Optional<SDNode> nodeNamed(String name) {
    return nodes.getOrDefault(name, Optional.empty());
  }

  void statement(Line line) {
    String word = line.next("a node");
    String last = isBlock ? "end" : "return";
    if (returned) {
      throw line.wrong("nothing may follow the '" + last + "' line");
    } else if (word.equals(last)) {
      root(line);
    } else if (!isBlock && List.of("signature", "endian", "boolean").contains(word)) {
      header(word, line);
    } else {
      node(word, line);
    }
    line.expectEnd();
  }

  private void header(String word, Line line) {
    if (!nodes.isEmpty()) {
      throw line.wrong("this line belongs before the first node");
    }
    Conventions now = dag.getConventions();
    if (word.equals("signature")) {
      line.expect("(");
      List<EVT> arguments = line.list(")", line::type);
      line.expect("->");
      line.expect("(");
      signature = new Prototype(arguments, line.list(")", line::type), List.of());
    } else if (word.equals("endian")) {
      dag =
          new SelectionDAG(
              now.withLittleEndian(line.among(Map.of("little", true, "big", false), "byte order")));
    } else {
      int which = line.among(Map.of("scalar", 0, "float", 1, "vector", 2), "kind of comparison");
      BooleanContent[] all = {now.integers(), now.floats(), now.vectors()};
      all[which] = line.among(CONTENTS, "boolean content");
      dag = new SelectionDAG(new Conventions(now.byteOrder(), all[0], all[1], all[2]));
    }
  }

  private void node(String name, Line line) {
    if (!NAME.matcher(name).matches()) {
      throw line.unexpected("a node's name, such as t0");
    }
    if (nodes.containsKey(name)) {
      throw line.wrong(Line.shown(name) + " is defined twice");
    }
    SDNode node = null;
    try {
      node = definition(line);
    } finally {
      nodes.put(name, Optional.ofNullable(node));
    }
  }

  private SDNode definition(Line line) {
    line.expect(":");
    List<EVT> types = line.list("=", line::type);
    if (types.isEmpty()) {
      throw line.unexpected("a type");
    }
    Opcode opcode = line.among(opcodes, "opcode");
    AttributeReader attributes = new AttributeReader(line, types.get(0));
    TypeProfile profile = TypeProfile.of(opcode);
    boolean stores = profile.attribute() == AttributeKind.STORE;
    AttributeReader.Access access =
        stores || profile.attribute() == AttributeKind.LOAD ? attributes.access() : null;
    Attribute attribute = access == null ? attributes.read(opcode) : Attribute.NONE;
    boolean hasAttribute = access != null || attribute != Attribute.NONE;

    Set<NodeFlag> flags = EnumSet.noneOf(NodeFlag.class);
    while (FLAGS.containsKey(line.peek()) && !nodes.containsKey(line.peek())) {
      flags.add(line.among(FLAGS, "flag"));
    }
    List<SDValue> operands = new ArrayList<>();
    while (hasOperand(line)) {
      String word = line.peek();
      boolean isCode = word.toLowerCase(Locale.ROOT).startsWith("set");
      if (hasAttribute || nodes.containsKey(word) || !(isCode || EVT.parse(word).isPresent())) {
        operands.add(value(line));
        line.requireRoom(operands);
      } else {
        attribute =
            isCode
                ? new Attribute.Condition(line.among(CODES, "condition code"))
                : new Attribute.InnerType(line.type());
        hasAttribute = true;
      }
      if (hasOperand(line)) {
        line.expect(",");
      }
    }
    dag.setLocation(line.skip("@") ? line.location() : null);
    if (access != null) {
      EVT value = stores && operands.size() > 1 ? operands.get(1).getValueType() : types.get(0);
      attribute = access.of(value, profile.has(Role.FACTOR));
    }
    dropUnusedOperand(opcode, operands);
    if (attribute instanceof Attribute.Input input && !isBlock) {
      checkArgument(input, types.get(0), line);
    }
    SDNode node = dag.getNode(opcode, types, operands, attribute, flags);
    Optional<String> excess = limits.count(node);
    if (excess.isPresent()) {
      lines.abandon();
      throw line.wrongAsAWhole(excess.get());
    }
    return node;
  }

  private static boolean hasOperand(Line line) {
    return !line.atEnd() && !line.peek().equals("@");
  }

  /**
   * LLVM's dumps give these one more operand, which means nothing here: the offset of an access
   * that is not indexed, or a hint that a rounding is exact.
   */
  private static void dropUnusedOperand(Opcode opcode, List<SDValue> operands) {
    int offset = opcode == ISD.MLOAD ? 2 : opcode == ISD.MSTORE ? 3 : -1;
    if (offset >= 0 && operands.size() == 5 && operands.get(offset).getOpcode() == ISD.UNDEF) {
      operands.remove(offset);
    } else if (opcode == ISD.STRICT_FP_ROUND
        && operands.size() == 3
        && operands.get(2).asConstant().isPresent()) {
      operands.remove(2);
    }
  }

  private void checkArgument(Attribute.Input input, EVT type, Line line) {
    boolean whole = input.part() == Attribute.Input.WHOLE;
    EVT earlier = argumentTypes.putIfAbsent(List.of(input.index(), input.part()), type);
    if (earlier != null && !earlier.equals(type)) {
      throw line.wrongAsAWhole("an earlier line gives this argument the type " + earlier);
    } else if (!whole && !type.isNumeric()) {
      throw line.wrongAsAWhole("a part is an integer, a float or a vector");
    } else if (signature == null && !whole) {
      throw line.wrongAsAWhole("an argument in parts needs a 'signature' line");
    } else if (signature != null
        && (input.index() >= signature.arguments().size()
            || (whole && !signature.arguments().get(input.index()).equals(type)))) {
      throw line.wrongAsAWhole("the signature has no such argument");
    }
  }

  private void root(Line line) {
    returned = true;
    dag.setLocation(null);
    List<List<SDValue>> groups =
        line.list(
            "", () -> line.skip("{") ? line.list("}", () -> value(line)) : List.of(value(line)));
    if (groups.stream()
        .anyMatch(
            g ->
                g.isEmpty()
                    || (g.size() > 1 && g.stream().anyMatch(v -> v.getValueType() == MVT.Other)))) {
      throw line.wrongAsAWhole("braces hold the parts of one result, and no chain");
    }
    List<Integer> counts =
        groups.stream().filter(g -> g.get(0).getValueType() != MVT.Other).map(List::size).toList();
    if (signature != null) {
      if (counts.size() != signature.results().size()) {
        throw line.wrongAsAWhole(
            "the signature has "
                + signature.results().size()
                + " results, and this line "
                + counts.size());
      }
      dag.setPrototype(new Prototype(signature.arguments(), signature.results(), counts));
    } else if (counts.stream().anyMatch(count -> count > 1)) {
      throw line.wrongAsAWhole("a result in parts needs a 'signature' line");
    }
    dag.setRoot(groups.stream().flatMap(List::stream).toList());
  }

  private SDValue value(Line line) {
    String word = line.next("a node");
    int colon = word.lastIndexOf(':');
    String name = colon > 0 ? word.substring(0, colon) : word;
    if (!nodes.containsKey(name)) {
      throw line.wrong("no earlier line defines '" + Line.shown(name) + "'");
    }
    SDNode node = nodes.get(name).orElseThrow(Lines.AlreadyReported::new);
    String index = colon > 0 ? word.substring(colon + 1) : "0";
    if (!index.matches("\\d{1,9}") || Integer.parseInt(index) >= node.getNumValues()) {
      throw line.wrong(name + " has no result " + index);
    }
    return node.getValue(Integer.parseInt(index));
  }
}
