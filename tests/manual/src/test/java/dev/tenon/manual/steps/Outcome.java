package dev.tenon.manual.steps;

import static java.util.stream.Collectors.joining;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;

/** What compiling and running an example did. */
final class Outcome {
  static final Set<String> LABELS = Set.of("gives", "bad", "warns", "fails", "error", "notes");
  private static final Pattern CODE = Pattern.compile("\\[([a-z-]+)] ");

  private final Map<String, String> parts = new TreeMap<>();
  private final List<String> compilerMessages = new ArrayList<>();
  private final List<Problem> badRows = new ArrayList<>();
  private final List<Record> rows = new ArrayList<>();

  void compilerSaid(Diagnostic<?> diagnostic) {
    String message = diagnostic.getMessage(Locale.ROOT);
    compilerMessages.add(diagnostic.toString());
    Matcher code = CODE.matcher(message);
    if (diagnostic.getKind() == Diagnostic.Kind.NOTE) {
      parts.put("notes", message.lines().findFirst().orElseThrow());
    } else if (code.lookingAt()) {
      parts.merge("error", code.group(1), (a, b) -> a.equals("javac") ? b : a + " " + b);
    } else {
      // Beside an error of Tenon's, javac misses the classes that were not generated.
      parts.putIfAbsent("error", "javac");
    }
  }

  boolean compiles() {
    return !parts.containsKey("error");
  }

  String compilerMessages() {
    return String.join("\n", compilerMessages);
  }

  void run(Rows<?> result) {
    Engine engine =
        Engine.local().onBadRow(badRows::add).onWarning(warning -> add("warns", warning));
    try {
      engine.toList(result).forEach(row -> rows.add((Record) row));
      parts.put("gives", rows.stream().map(Value::print).collect(joining(" ")));
    } catch (TenonException e) {
      parts.put("fails", e.getMessage());
    }
    badRows.forEach(problem -> add("bad", problem));
  }

  private void add(String label, Problem problem) {
    String field = problem.field().isEmpty() ? "" : problem.field() + ": ";
    String text = "row " + problem.line() + ": " + field + problem.message();
    parts.merge(label, text, (a, b) -> a + " " + b);
  }

  /** The outcome as a block states it. */
  Map<String, String> parts() {
    return parts;
  }

  /** The outcome as a table states it: the field {@code x} if there is one, or else whole rows. */
  String cell() {
    if (!compiles()) {
      return "error " + parts.get("error");
    }
    if (!badRows.isEmpty()) {
      return "bad row " + badRows.get(0).code();
    }
    if (!parts.keySet().equals(Set.of("gives"))) {
      return parts.toString();
    }
    List<String> values = rows.stream().map(row -> Value.printFields(row).get("x")).toList();
    return values.contains(null) ? parts.get("gives") : String.join(", ", values);
  }
}
