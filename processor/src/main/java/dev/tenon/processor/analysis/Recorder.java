package dev.tenon.processor.analysis;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Observer;
import dev.tenon.processor.check.Scope;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.FieldPath;
import dev.tenon.processor.syntax.Line;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Step;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes down what the checker says of one method's names, by their places in its text. */
final class Recorder implements Observer {

  private final String text;
  private final boolean brokenSteps;
  private final Regions regions = new Regions();
  private final Deque<Line> open = new ArrayDeque<>();
  private final Deque<NamesInScope> namesOfOpen = new ArrayDeque<>();
  private final Set<Reference> references = new LinkedHashSet<>();
  private final List<FieldUse> fields = new ArrayList<>();
  private final Map<Origin, Name> definitions = new LinkedHashMap<>();
  private final Map<Origin, Type> definedTypes = new HashMap<>();
  private final Map<String, Span> lets = new HashMap<>();
  private final Map<Integer, List<Reference>> calls = new HashMap<>();
  private final List<Span> failed = new ArrayList<>();
  private final Deque<Integer> mistakesBefore = new ArrayDeque<>();

  private final Map<Target.Component, Set<Origin>> bound = new LinkedHashMap<>();
  private final Map<String, List<String>> allowed = new HashMap<>();
  private final Map<Integer, Type> rowsAfter = new HashMap<>();
  private Type lastRow = Type.Special.ERROR;

  /**
   * Its target is found last, as a step may name a field before it is known where that was made.
   */
  private record FieldUse(Span span, Reference.Kind kind, Field field) {}

  Recorder(String text, boolean brokenSteps) {
    this.text = text;
    this.brokenSteps = brokenSteps;
  }

  @Override
  public boolean wantsBrokenSteps() {
    return brokenSteps;
  }

  @Override
  public void blockBegins(Scope scope) {
    lastRow = scope.row().type();
    int start = open.isEmpty() ? 0 : text.indexOf('{', open.element().span().start()) + 1;
    if (open.isEmpty() || start > 0) {
      regions.add(start, endOfBlock(), NamesInScope.of(scope));
    }
  }

  private int endOfBlock() {
    int end = open.isEmpty() ? 0 : open.element().span().end();
    boolean closed =
        end > 0 && text.charAt(end - 1) == '}' && !(open.element().step() instanceof Step.Broken);
    return closed ? end - 1 : open.isEmpty() ? text.length() : endOfStep(open.element());
  }

  /**
   * White space and a comment after a step are still its own. One with an open brace has all that
   * is left.
   */
  private int endOfStep(Line line) {
    String own = text.substring(line.span().start(), line.span().end());
    if (line.step() instanceof Step.Broken
        && own.chars().filter(c -> c == '{').count() > own.chars().filter(c -> c == '}').count()) {
      return text.length();
    }
    int end = line.span().end();
    while (end < text.length() && "\r\n;}".indexOf(text.charAt(end)) < 0) {
      end++;
    }
    return end;
  }

  @Override
  public void stepBegins(Line line, Scope scope) {
    open.push(line);
    namesOfOpen.push(NamesInScope.of(scope));
    mistakesBefore.push(scope.context().mistakes());
    regions.add(line.span().start(), endOfStep(line), namesOfOpen.element());
    StepKind kind = StepKind.of(line.keyword());
    if (kind != null && text.startsWith(line.keyword(), line.span().start())) {
      references.add(
          new Reference(keywordOf(line), Reference.Kind.USE, new Target.Keyword(kind), null));
    }
  }

  private static Span keywordOf(Line line) {
    return line.span().first(Math.min(line.keyword().length(), line.span().length()));
  }

  @Override
  public void stepEnds(Line line, Scope scope) {
    open.pop();
    namesOfOpen.pop();
    if (mistakesBefore.pop() < scope.context().mistakes() || line.step() instanceof Step.Broken) {
      failed.add(line.span());
    }
    regions.add(endOfStep(line) + 1, endOfBlock(), NamesInScope.of(scope));
    defineNewFields(scope.row().type(), line);
    lastRow = scope.row().type();
    rowsAfter.put(line.span().start(), lastRow);
  }

  private void defineNewFields(Type type, Line line) {
    if (type.innermost() instanceof Shape shape) {
      for (Field field : shape.fields()) {
        if (!field.origin().isDeclared() && !field.origin().isImplied()) {
          definitions.computeIfAbsent(
              field.origin(), unused -> new Name(field.name(), keywordOf(line)));
          definedTypes.putIfAbsent(field.origin(), field.type());
        }
        defineNewFields(field.type(), line);
      }
    }
  }

  @Override
  public void expression(ParsedExpr node, Scope scope) {
    add(node.span(), NamesInScope.of(scope));
  }

  @Override
  public void searched(Name name, Struct struct) {
    if (name.isWritten() && !namesOfOpen.isEmpty()) {
      add(name.span(), namesOfOpen.element().only(struct));
    }
  }

  /** Whatever a step ends with may be continued in the space after it. */
  private void add(Span span, NamesInScope names) {
    boolean missingAtEnd =
        span.start() == span.end() && !open.isEmpty() && span.end() == open.element().span().end();
    regions.add(span.start(), missingAtEnd ? endOfStep(open.element()) : span.end(), names);
  }

  @Override
  public void field(Name name, Field field) {
    if (name.isWritten() && !name.text().isEmpty()) {
      fields.add(new FieldUse(name.span(), Reference.Kind.USE, field));
    }
  }

  @Override
  public void selected(Span selector, Field field) {
    fields.add(new FieldUse(selector, Reference.Kind.SELECTION, field));
  }

  @Override
  public void made(Name name, Origin origin) {
    // A field that a step moves keeps the place of its old name, which is no place for the new one.
    if (name.isWritten() && !definitions.containsValue(name)) {
      definitions.put(origin, name);
    }
  }

  @Override
  public void let(Name name) {
    lets.put(name.text(), name.span());
    references.add(
        new Reference(name.span(), Reference.Kind.DEFINITION, new Target.Let(name.span()), null));
  }

  @Override
  public void binding(Name name) {
    NamesInScope names = namesOfOpen.peek();
    if (names != null
        && name.isWritten()
        && (names.values().containsKey(name.text()) || names.collections().contains(name.text()))) {
      Span let = lets.get(name.text());
      Target target = let == null ? new Target.Parameter(name.text()) : new Target.Let(let);
      references.add(
          new Reference(name.span(), Reference.Kind.USE, target, names.values().get(name.text())));
    }
  }

  @Override
  public void builtIn(Name name, FunctionKind function) {
    calls.put(
        name.span().start(),
        List.of(
            new Reference(name.span(), Reference.Kind.USE, new Target.BuiltIn(function), null)));
  }

  @Override
  public void methods(Span call, List<Method> methods) {
    calls.put(
        call.start(),
        methods.stream()
            .map(
                method ->
                    new Reference(
                        call.first(method.name().length()),
                        Reference.Kind.USE,
                        new Target.JavaMethod(method),
                        null))
            .toList());
  }

  @Override
  public void bound(Origin field, JavaName owner, String name) {
    bound
        .computeIfAbsent(new Target.Component(owner, name), unused -> new LinkedHashSet<>())
        .add(field);
  }

  @Override
  public void oneOf(String written, List<String> choices) {
    allowed.put(written, choices);
  }

  List<String> allowedFor(String written) {
    return allowed.getOrDefault(written, List.of());
  }

  Type rowAfter(int stepStart) {
    return rowsAfter.getOrDefault(stepStart, Type.Special.ERROR);
  }

  Type lastRow() {
    return lastRow;
  }

  List<Binding> bindings() {
    return bound.entrySet().stream()
        .flatMap(
            each ->
                each.getValue().stream()
                    .flatMap(origin -> Stream.ofNullable(targetOf(origin)))
                    .map(field -> new Binding(field, each.getKey())))
        .distinct()
        .toList();
  }

  Regions regions() {
    return regions;
  }

  List<Reference> references() {
    List<Reference> all = new ArrayList<>(references);
    calls.values().forEach(all::addAll);
    definitions.forEach(
        (origin, name) -> {
          if (name.isWritten() && !name.text().isEmpty() && takenAt(name) == null) {
            all.add(
                new Reference(
                    name.span(),
                    Reference.Kind.DEFINITION,
                    requireNonNull(targetOf(origin)),
                    definedTypes.get(origin)));
          }
        });
    Set<Integer> known =
        Stream.concat(all.stream().map(Reference::span), fields.stream().map(FieldUse::span))
            .map(Span::start)
            .collect(Collectors.toSet());
    if (!failed.isEmpty()) {
      Script.pathsIn(text).stream()
          .filter(this::isInFailedStep)
          .forEach(path -> follow(path, known));
    }
    Set<List<Object>> seen =
        all.stream()
            .map(each -> List.of(each.span(), each.target()))
            .collect(Collectors.toCollection(HashSet::new));
    for (FieldUse use : fields) {
      Target target = targetOf(use.field.origin());
      if (target != null && seen.add(List.of(use.span, target))) {
        all.add(new Reference(use.span, use.kind, target, use.field.type()));
      }
    }
    return all.stream().sorted(Comparator.comparingInt(each -> each.span().start())).toList();
  }

  private boolean isInFailedStep(FieldPath path) {
    int start = path.span().start();
    return failed.stream().anyMatch(step -> step.start() < start && start < step.end());
  }

  /** For the names that the checker never came to, as it had given their step up. */
  private void follow(FieldPath path, Set<Integer> known) {
    NamesInScope names = regions.at(path.span().start());
    for (Name name : path.names()) {
      Field field = names.field(name.text());
      if (field == null) {
        return;
      } else if (!known.contains(name.span().start())) {
        field(name, field);
      }
      names =
          names.only(
              field.type().innermost() instanceof Struct struct ? struct : new Shape(List.of()));
    }
  }

  /** Null for a field that nothing defines, such as a key of a map. */
  @Nullable Target targetOf(@Nullable Origin origin) {
    if (origin == null) {
      return null;
    }
    Origin.Declaration declared = origin.declaration();
    if (declared != null) {
      return new Target.Component(declared.owner().name(), declared.name());
    }
    Name name = definitions.get(origin);
    if (name == null) {
      return null;
    }
    Origin taken = takenAt(name);
    return taken != null
        ? targetOf(taken)
        : new Target.StepField(name.text(), name.span(), targetOf(origin.previous()));
  }

  /**
   * The field that a step such as {@code bring} takes over with its name, which it spells only
   * once.
   */
  private @Nullable Origin takenAt(Name name) {
    return fields.stream()
        .filter(use -> use.kind == Reference.Kind.USE && use.span.equals(name.span()))
        .map(use -> use.field.origin())
        .filter(origin -> !name.equals(definitions.get(origin)))
        .findFirst()
        .orElse(null);
  }
}
