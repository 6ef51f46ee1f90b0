package dev.tenon.manual.steps;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/**
 * One example of the manual. docs/steps.md explains the notation.
 *
 * @param place the page and line
 * @param parts the text under each label, in order
 * @param cell what a table says that the example gives, or null for a block
 */
record Example(String place, Map<String, String> parts, String cell) {

  String steps() {
    return parts.get("steps");
  }

  /** The parts that describe the input: collections and {@code $parameters}. */
  Map<String, String> inputs() {
    Map<String, String> inputs = new LinkedHashMap<>(parts);
    inputs.keySet().removeAll(Outcome.LABELS);
    inputs.keySet().removeAll(Set.of("steps", "java"));
    return inputs;
  }

  /** The parts that describe the outcome, each on one line. */
  Map<String, String> promised() {
    Map<String, String> promised = new TreeMap<>(parts);
    promised.keySet().retainAll(Outcome.LABELS);
    promised.replaceAll((label, text) -> text.replace('\n', ' '));
    return promised;
  }
}
