package dev.tenon.processor.proof.oracle;

import java.util.function.BiFunction;

/**
 * One step or a few: the text, and what it means.
 *
 * @param after the fields after it
 * @param meaning the rows after it, from those before and the values of the names around it
 */
record Step(String text, Type after, Count count, BiFunction<Flow, Struct, Flow> meaning) {
  /** How many rows a step gives. */
  enum Count {
    ONE_FOR_EACH,
    ONE,
    ANY
  }

  Step {
    DeadEnd.unless(!after.fields().isEmpty());
  }

  /** A step that makes a new row of each row and the names around it. */
  static Step mapping(String text, Type after, BiFunction<Struct, Struct, Struct> change) {
    return new Step(
        text,
        after,
        Count.ONE_FOR_EACH,
        (in, outer) ->
            in.each((row, out) -> out.add(row.holding(change.apply(row.value(), outer)))));
  }

  static Step many(String text, Type after, BiFunction<Flow, Struct, Flow> meaning) {
    return new Step(text, after, Count.ANY, meaning);
  }

  Flow run(Flow in, Struct outer) {
    return meaning
        .apply(in, outer)
        .each((row, out) -> out.add(row.holding((Struct) after.trim(row.value()))));
  }

  Step then(Step next) {
    Count both = next.count == Count.ONE_FOR_EACH ? count : next.count;
    return new Step(
        text + "\n" + next.text, next.after, both, (in, outer) -> next.run(run(in, outer), outer));
  }

  /** With lines before it that change nothing. */
  Step behind(String lines) {
    return new Step(lines + text, after, count, meaning);
  }

  /** The text in braces. */
  String block() {
    return text.contains("\n") ? "{\n" + text.indent(2) + "}" : "{ " + text + " }";
  }
}
