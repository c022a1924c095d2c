package dev.lowergen.model.symbolic;

import dev.lowergen.model.rewrite.Formula;
import dev.lowergen.model.rewrite.Pattern;
import dev.lowergen.model.rewrite.RewriteRule;
import dev.lowergen.model.rewrite.RuleMatch;
import dev.lowergen.model.rewrite.ValueTest;
import dev.lowergen.runtime.rewrite.Numbers;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * The rules of one kind that have one opcode at their root. It tells which of them could match the
 * same node as a pattern, without trying each: a rule that wants a MUL as the first operand is no
 * candidate for a pattern that has an AND there.
 */
final class RootIndex {
  /** How a way can stand to a pattern. */
  private enum Relation {
    /** The way matches the pattern, and so has a node or a constant only where the pattern has. */
    MATCHES,
    /** The pattern matches the way's own, which has a node or a constant wherever it has. */
    IS_MATCHED,
    /** Some node matches both. */
    UNIFIES
  }

  /** One question about a value, and the answers that the ways want. A way is a bit. */
  private static final class Question {
    private final BitSet askers = new BitSet();
    private final Map<Object, BitSet> byAnswer = new HashMap<>();

    void add(int way, Object answer) {
      askers.set(way);
      byAnswer.computeIfAbsent(answer, first -> new BitSet()).set(way);
    }

    /** Takes out the ways that want none of some answers. */
    void narrow(BitSet ways, Object... answers) {
      if (ways.intersects(askers)) {
        BitSet refused = (BitSet) askers.clone();
        for (Object answer : answers) {
          refused.andNot(byAnswer.getOrDefault(answer, new BitSet(0)));
        }
        ways.andNot(refused);
      }
    }
  }

  /** The root, or a value below it that some rule looks at. */
  private static final class Place {
    final Question opcode = new Question();
    final Question attribute = new Question();
    final Question type = new Question();
    final Question number = new Question();

    /** The ways that have a number here, or a variable for one. */
    final BitSet constants = new BitSet();

    /** By their numbers in a graph, where a chain counts. */
    final Map<Integer, Place> operands = new HashMap<>();
  }

  private static final Place UNASKED = new Place();

  private final List<RuleMatch> ways = new ArrayList<>();
  private final IdentityHashMap<RewriteRule, Integer> firstWays = new IdentityHashMap<>();
  private final BitSet asWritten = new BitSet();
  private final Place root = new Place();

  /** The rules come in the order in which to try them. */
  RootIndex(List<RewriteRule> rules) {
    for (RewriteRule rule : rules) {
      firstWays.put(rule, ways.size());
      asWritten.set(ways.size());
      for (RuleMatch way : rule.ways()) {
        way.tests().forEach(test -> add(ways.size(), test));
        ways.add(way);
      }
    }
  }

  private void add(int way, ValueTest test) {
    Place place = root;
    for (int step : test.path().steps()) {
      place = place.operands.computeIfAbsent(step, first -> new Place());
    }
    if (test instanceof ValueTest.Is is) {
      place.opcode.add(way, is.opcode());
    } else if (test instanceof ValueTest.Holds holds) {
      place.attribute.add(way, holds.attribute());
    } else if (test instanceof ValueTest.HasType has) {
      place.type.add(way, has.type());
    } else if (test instanceof ValueTest.IsNumber is) {
      place.number.add(way, is.number());
      place.constants.set(way);
    } else if (test instanceof ValueTest.Meets meets && meets.restriction().isConstant()) {
      place.constants.set(way);
    }
  }

  /** In the order in which to try them. */
  List<RuleMatch> ways() {
    return Collections.unmodifiableList(ways);
  }

  /** Those of them that may match a subject. */
  List<RuleMatch> matching(Pattern subject) {
    return listed(find(Relation.MATCHES, subject, ways.size()));
  }

  /** Likewise, of the rules that are tried before one. */
  List<RuleMatch> matchingBefore(RewriteRule rule, Pattern subject) {
    return listed(find(Relation.MATCHES, subject, placeOf(rule)));
  }

  /** The ways of earlier rules that may stand in any {@link Relation} to a rule's source. */
  List<RuleMatch> relatedBefore(RewriteRule rule) {
    BitSet related = find(Relation.UNIFIES, rule.source(), placeOf(rule));
    related.and(asWritten);
    related.or(find(Relation.MATCHES, rule.source(), placeOf(rule)));
    related.or(find(Relation.IS_MATCHED, rule.source(), placeOf(rule)));
    return listed(related);
  }

  private int placeOf(RewriteRule rule) {
    return firstWays.getOrDefault(rule, ways.size());
  }

  private List<RuleMatch> listed(BitSet some) {
    return some.stream().mapToObj(ways::get).toList();
  }

  private BitSet find(Relation relation, Pattern pattern, int end) {
    BitSet left = new BitSet();
    left.set(0, end);
    narrow(left, relation, root, pattern);
    return left;
  }

  private static void narrow(BitSet left, Relation relation, Place place, Pattern part) {
    if (!part.matchesAnyType()) {
      place.type.narrow(left, part.type());
    }
    if (part instanceof Pattern.Node node) {
      narrowByNode(left, relation, place, node);
    } else if (relation == Relation.MATCHES) {
      left.andNot(place.opcode.askers);
    }
    if (Subjects.isConstant(part)) {
      narrowByConstant(left, relation, place, part);
    } else if (relation == Relation.MATCHES) {
      left.andNot(place.constants);
    }
  }

  private static void narrowByConstant(BitSet left, Relation relation, Place place, Pattern part) {
    if (relation == Relation.IS_MATCHED) {
      left.and(place.constants);
    }
    if (part instanceof Pattern.Constant constant
        && !constant.matchesAnyType()
        && constant.value() instanceof Formula.Literal literal) {
      // A rule may write one i8 as 255 or as -1.
      long number = literal.value();
      int bits = part.type().getScalarSizeInBits();
      place.number.narrow(
          left, number, Numbers.signExtend(number, bits), Numbers.zeroExtend(number, bits));
    }
  }

  private static void narrowByNode(BitSet left, Relation relation, Place place, Pattern.Node node) {
    if (relation == Relation.IS_MATCHED) {
      left.and(place.opcode.askers);
    }
    place.opcode.narrow(left, node.opcode());
    place.attribute.narrow(left, node.attribute());
    for (int i = 0; i < node.operands().size() && !left.isEmpty(); i++) {
      Place below = place.operands.getOrDefault(node.hasChain() ? i + 1 : i, UNASKED);
      narrow(left, relation, below, node.operands().get(i));
    }
  }
}
