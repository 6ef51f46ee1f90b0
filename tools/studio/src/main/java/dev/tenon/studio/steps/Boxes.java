package dev.tenon.studio.steps;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.feature.Problem;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.analysis.Reference;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Step;
import dev.tenon.studio.project.Feeds;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A method's boxes, in an order in which each comes after its inputs. It may have any mistakes. */
public final class Boxes {
  public static final String RESULT = "result";

  private final StepsMethod method;
  private final Analysis analysis;
  private final List<Problem> problems;
  private final List<Problem> unplaced;
  private final List<Box> boxes = new ArrayList<>();
  private final Map<Object, String> named = new HashMap<>();

  /**
   * One box.
   *
   * @param kind source, value, step or result
   * @param inputs the rows that it continues first
   * @param fieldsBefore the names that its form can offer, as steps spell them
   */
  public record Box(
      String id,
      String kind,
      String text,
      String type,
      String group,
      List<String> inputs,
      List<Column> columns,
      List<String> fieldsBefore,
      List<String> collections,
      List<Forms.Part> parts,
      List<Message> messages) {}

  /**
   * One of the compiler's messages, by its index among the method's, with the titles of its mends.
   */
  public record Message(
      int index,
      String code,
      boolean isError,
      String text,
      List<String> notes,
      List<String> mends) {}

  private Boxes(StepsMethod method, List<Problem> problems) {
    this.method = method;
    this.problems = problems;
    analysis = method.analysis();
    unplaced = new ArrayList<>(problems);
  }

  public static List<Box> of(StepsMethod method, List<Problem> problems) {
    return new Boxes(method, problems).all();
  }

  public static String idOf(String parameter) {
    return "source." + parameter;
  }

  private List<Box> all() {
    Method declared = method.method();
    for (Method.Parameter parameter : declared.parameters()) {
      boolean hasRows = Feeds.rowsOf(declared, parameter) != null || named.isEmpty();
      Type row = Container.rowOf(parameter.type());
      named.put(new Target.Parameter(parameter.name()), idOf(parameter.name()));
      boxes.add(
          end(
              idOf(parameter.name()),
              hasRows ? "source" : "value",
              parameter.name(),
              hasRows ? row : parameter.type(),
              List.of(),
              List.of()));
    }
    String last =
        boxes.isEmpty()
            ? ""
            : addSteps(
                analysis.script().lines(),
                StepPath.TOP,
                "",
                boxes.get(0).id,
                Container.rowOf(declared.source()));
    Type result = Container.rowOf(declared.result().type());
    boolean follows =
        Analysis.derivesItsResult(method.descriptor(), declared) || result == Type.Special.ERROR;
    boxes.add(
        end(
            RESULT,
            RESULT,
            method.declaration().resultRow(),
            follows ? analysis.lastRow() : result,
            last.isEmpty() ? List.of() : List.of(last),
            messagesOf(List.copyOf(unplaced))));
    return boxes;
  }

  private static Box end(
      String id, String kind, String text, Type type, List<String> inputs, List<Message> messages) {
    return new Box(
        id,
        kind,
        text,
        kind.equals(RESULT) ? text : type.toString(),
        "",
        inputs,
        Column.of(type),
        List.of(),
        List.of(),
        List.of(),
        messages);
  }

  /** Gives the box that has the rows after them. */
  private String addSteps(
      List<Line> lines, StepPath parent, String group, String first, Type firstRow) {
    String current = first;
    Type row = firstRow;
    for (int i = 0; i < lines.size(); i++) {
      Line line = lines.get(i);
      StepPath path = parent.child(i);
      List<Line> branch = StepPath.branchOf(line);
      Type after = analysis.rowAfter(line.span().start());
      if (line.keyword().equals("let")) {
        String name = line.step() instanceof Step.Let let ? let.name().text() : "";
        String last = addSteps(branch, path, name, current, row);
        Type given =
            branch.isEmpty()
                ? row
                : analysis.rowAfter(branch.get(branch.size() - 1).span().start());
        boxes.add(step(path, line, group, List.of(last), row, Column.of(given)));
        referencesIn(line)
            .filter(
                each ->
                    each.kind() == Reference.Kind.DEFINITION && each.target() instanceof Target.Let)
            .forEach(each -> named.putIfAbsent(each.target(), path.toString()));
        continue;
      }
      List<String> others =
          referencesIn(line)
              .map(each -> named.get(each.target()))
              .filter(Objects::nonNull)
              .toList();
      boolean startsAnew = line.step() instanceof Step.From && !others.isEmpty();
      List<String> inputs =
          Stream.concat(startsAnew ? Stream.of() : Stream.of(current), others.stream())
              .distinct()
              .toList();
      boxes.add(
          step(
              path,
              line,
              group,
              inputs,
              row,
              Column.after(startsAnew ? after : row, after, assignedIn(line, row))));
      current = path.toString();
      row = after;
    }
    return current;
  }

  private Stream<Reference> referencesIn(Line line) {
    return analysis.references().stream().filter(each -> holds(line.span(), each.span().start()));
  }

  private static boolean holds(Span span, int offset) {
    return span.start() <= offset && offset <= span.end();
  }

  private List<Origin> assignedIn(Line line, Type row) {
    List<Target> targets =
        line.step() instanceof Step.Assign set
            ? referencesIn(line)
                .filter(
                    each ->
                        set.updates().stream()
                            .anyMatch(
                                update -> holds(update.targets().span(), each.span().start())))
                .map(Reference::target)
                .toList()
            : List.of();
    return targets.isEmpty()
        ? List.of()
        : row.reachable().stream()
            .flatMap(Boxes::fieldsOf)
            .filter(
                field -> Stream.ofNullable(analysis.targetOf(field)).anyMatch(targets::contains))
            .map(Field::origin)
            .toList();
  }

  private static Stream<Field> fieldsOf(Type type) {
    return type instanceof Struct struct ? struct.fields().stream() : Stream.of();
  }

  private Box step(
      StepPath path,
      Line line,
      String group,
      List<String> inputs,
      Type before,
      List<Column> columns) {
    String text = method.steps().text().substring(line.span().start(), line.span().end());
    // What is missing at a step's end is reported on the semicolon after it.
    List<Problem> own =
        unplaced.stream()
            .filter(each -> each.diagnostic().span() != null)
            .filter(
                each ->
                    holds(line.span(), Objects.requireNonNull(each.diagnostic().span()).start()))
            .toList();
    unplaced.removeAll(own);
    return new Box(
        path.toString(),
        "step",
        text,
        line.keyword(),
        group,
        inputs,
        columns,
        fieldsOf(before).map(field -> Mend.spelt(field.name())).toList(),
        analysis.namesAt(line.span().start()).collections().stream().map(Mend::spelt).toList(),
        Forms.partsOf(text),
        messagesOf(own));
  }

  private List<Message> messagesOf(List<Problem> some) {
    return IntStream.range(0, problems.size())
        .filter(index -> some.contains(problems.get(index)))
        .mapToObj(
            index -> {
              Diagnostic found = problems.get(index).diagnostic();
              return new Message(
                  index,
                  found.code().toString(),
                  found.code().isError(),
                  // Studio ends a half-typed step with a semicolon that the user has not typed.
                  found.message().replace("found `;`", "the step ends"),
                  found.notes(),
                  found.mends().stream().map(Mend::title).toList());
            })
        .toList();
  }
}
