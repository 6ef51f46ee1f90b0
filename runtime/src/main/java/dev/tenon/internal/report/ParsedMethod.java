package dev.tenon.internal.report;

import dev.tenon.Outline;
import dev.tenon.Outline.Field;
import dev.tenon.Outline.Kind;
import dev.tenon.Outline.Link;
import dev.tenon.Outline.Step;
import dev.tenon.Outline.Use;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One method's outline, read from the lines that ARCHITECTURE.md describes. */
public final class ParsedMethod implements Outline.Method {
  private final String text;
  private final List<Step> steps = new ArrayList<>();
  private final List<Field> fields = new ArrayList<>();
  private final List<Link> deciding = new ArrayList<>();
  private final Set<Step> counted = new HashSet<>();
  private String name = "";

  /** Equal only to itself, as the fields that it makes refer back to it. */
  private static final class Box implements Step {
    private final int number;
    private final Kind kind;
    private final String text;
    private final List<Step> inputs;
    private final String group;
    private List<Field> fields = List.of();

    Box(int number, Kind kind, String text, List<Step> inputs, String group) {
      this.group = group;
      this.number = number;
      this.kind = kind;
      this.text = text;
      this.inputs = inputs;
    }

    @Override
    public int number() {
      return number;
    }

    @Override
    public Kind kind() {
      return kind;
    }

    @Override
    public String text() {
      return text;
    }

    @Override
    public String group() {
      return group;
    }

    @Override
    public List<Step> inputs() {
      return inputs;
    }

    @Override
    public List<Field> fields() {
      return fields;
    }

    @Override
    public String toString() {
      return text;
    }
  }

  private record Version(
      int number, Step step, String path, String externalPath, String type, List<Link> from)
      implements Field {
    @Override
    public boolean equals(Object other) {
      return other instanceof Version version && number == version.number && step == version.step;
    }

    @Override
    public int hashCode() {
      return number;
    }

    @Override
    public String toString() {
      return step.kind() == Kind.SOURCE ? step + "." + path : path;
    }
  }

  private record Edge(Field field, Use use) implements Link {}

  public static List<Outline.Method> readAll(String text) {
    return Stream.of(text.split("(?md)^(?=method\t)"))
        .filter(part -> !part.isEmpty())
        .<Outline.Method>map(ParsedMethod::new)
        .toList();
  }

  private ParsedMethod(String text) {
    this.text = text;
    for (String line : text.split("\n", -1)) {
      List<String> cells = new ArrayList<>();
      Stream.of(line.split("\t", -1)).map(String::translateEscapes).forEach(cells::add);
      // Empty cells at the end of a line are left out.
      cells.addAll(Collections.nCopies(4, ""));
      read(cells);
    }
  }

  private void read(List<String> cells) {
    switch (cells.get(0)) {
      case "method" -> name = cells.get(1);
      case "source", "value", "step", "result" ->
          steps.add(
              new Box(
                  steps.size() + 1,
                  Kind.valueOf(cells.get(0).toUpperCase(Locale.ROOT)),
                  cells.get(1),
                  numbered(cells.get(2), steps),
                  cells.get(3)));
      case "counted" -> counted.add(last());
      case "field" ->
          fields.add(
              new Version(
                  fields.size() + 1,
                  last(),
                  cells.get(1),
                  cells.get(4).isEmpty() ? cells.get(1) : cells.get(4),
                  cells.get(2),
                  links(cells.get(3))));
      case "fields" -> last().fields = numbered(cells.get(1), fields);
      case "by" -> deciding.addAll(links(cells.get(1)));
      default -> {}
    }
  }

  private Box last() {
    return (Box) steps.get(steps.size() - 1);
  }

  private static Stream<String> words(String cell) {
    return cell.isEmpty() ? Stream.of() : Stream.of(cell.split(" ", -1));
  }

  /** Those that a cell such as {@code 1-4 7} names. */
  private static <T> List<T> numbered(String cell, List<T> all) {
    return words(cell)
        .map(range -> range.split("-", -1))
        .flatMapToInt(
            ends ->
                IntStream.rangeClosed(
                    Integer.parseInt(ends[0]), Integer.parseInt(ends[ends.length - 1])))
        .mapToObj(number -> all.get(number - 1))
        .toList();
  }

  private List<Link> links(String cell) {
    return words(cell)
        .map(link -> link.split(":", -1))
        .flatMap(
            parts ->
                numbered(parts[1], fields).stream()
                    .<Link>map(
                        field -> new Edge(field, Use.valueOf(parts[0].toUpperCase(Locale.ROOT)))))
        .toList();
  }

  String text() {
    return text;
  }

  boolean isCounted(Step step) {
    return counted.contains(step);
  }

  @Override
  public String name() {
    return name;
  }

  @Override
  public List<Step> steps() {
    return Collections.unmodifiableList(steps);
  }

  @Override
  public List<Link> sourcesOf(String path) {
    return amongParameters(ancestry(resultFields(path)));
  }

  @Override
  public List<Step> stepsOf(String path) {
    return ancestry(resultFields(path)).stream()
        .map(link -> link.field().step())
        .distinct()
        .sorted(Comparator.comparingInt(Step::number))
        .toList();
  }

  @Override
  public List<Link> sourcesOfRows() {
    return amongParameters(ancestry(deciding));
  }

  private List<Link> resultFields(String path) {
    List<Link> found =
        last().fields.stream()
            .filter(field -> field.path().equals(path) || field.path().startsWith(path + "."))
            .<Link>map(field -> new Edge(field, Use.COPIED))
            .toList();
    if (found.isEmpty()) {
      throw new IllegalArgumentException(
          "the result of "
              + name
              + " has no field `"
              + path
              + "`, but "
              + last().fields.stream().map(Field::path).collect(Collectors.joining(", ")));
    }
    return found;
  }

  /** These links and all that lie behind them, each with the way in which the start uses it. */
  private static Set<Link> ancestry(List<Link> start) {
    Set<Link> seen = new LinkedHashSet<>();
    Deque<Link> pending = new ArrayDeque<>(start);
    while (!pending.isEmpty()) {
      Link link = pending.remove();
      if (seen.add(link)) {
        for (Link earlier : link.field().from()) {
          pending.add(new Edge(earlier.field(), Uses.through(link.use(), earlier.use())));
        }
      }
    }
    return seen;
  }

  private static List<Link> amongParameters(Set<Link> links) {
    return links.stream()
        .filter(link -> link.field().step().inputs().isEmpty())
        .sorted(
            Comparator.<Link>comparingInt(link -> ((Version) link.field()).number)
                .thenComparing(Link::use))
        .toList();
  }

  @Override
  public String toString() {
    return name;
  }
}
