package dev.tenon.processor.proof.oracle;

import java.util.Comparator;
import java.util.List;

/** A comparison of a field of one side of a join with a field of the other. */
record Between(String own, String operator, String theirs) {
  static Between any(Dice dice, Type left, Type right, List<String> operators) {
    String own =
        dice.pick(
            left.names(
                type ->
                    type.kind().isScalar()
                        && !right.names(other -> other.kind() == type.kind()).isEmpty()));
    return new Between(
        own,
        dice.pick(operators),
        dice.pick(right.names(type -> type.kind() == left.get(own).kind())));
  }

  boolean holds(Row left, Row right) {
    Object a = left.value().get(own);
    Object b = right.value().get(theirs);
    if (operator.equals("==") || operator.equals("!=")) {
      return Values.same(a, b) == operator.equals("==");
    } else if (a == null || b == null || Values.isNaN(a) || Values.isNaN(b)) {
      return false;
    }
    int order = Values.compare(a, b);
    return operator.contains(order < 0 ? "<" : order > 0 ? ">" : "=");
  }

  /** Of the rows for which it holds, the nearest, and of those the last. */
  List<Row> nearest(Row left, List<Row> candidates) {
    Comparator<Row> rising = Comparator.comparing(row -> row.value().get(theirs), Values::compare);
    List<Row> sorted =
        candidates.stream()
            .filter(right -> holds(left, right))
            .sorted(operator.startsWith(">") ? rising : rising.reversed())
            .toList();
    return sorted.subList(Math.max(0, sorted.size() - 1), sorted.size());
  }

  /** The prefix goes before the other side's field. */
  String text(String prefix, boolean theirsFirst) {
    String mirrored = operator.replace("<", "_").replace(">", "<").replace("_", ">");
    return theirsFirst
        ? prefix + theirs + " " + mirrored + " " + own
        : own + " " + operator + " " + prefix + theirs;
  }
}
