package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import com.palantir.javapoet.ParameterSpec;
import com.palantir.javapoet.TypeName;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Site;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The statements of one method as they are written, and what its variables are called. */
final class Body {
  private static final Site NOWHERE = new Site("", "");

  final Unit unit;
  final NameScope names;
  final ExprWriter expressions = new ExprWriter(this);
  final FlowWriter flows = new FlowWriter(this);
  final SourcePaths paths = new SourcePaths();
  private final Set<Java> reassigned = new HashSet<>();
  private List<TypeName> caught = List.of(ClassName.get(RuntimeException.class));
  private @Nullable String placedException;

  private final Map<Var, Java> variables = new HashMap<>();
  private final Map<Var, Map<String, Java>> fields = new HashMap<>();
  private List<Statement> current = new ArrayList<>();

  private @Nullable String stepVariable;
  private @Nullable String fieldVariable;
  private @Nullable String numberVariable;
  private Site site = NOWHERE;

  /** What these variables are known to hold here, if anything. */
  private @Nullable Site marked = NOWHERE;

  private String commented = "";
  private boolean namesSites;
  private boolean unguardedFailure;
  private boolean sitesAreRead;

  Body(Unit unit) {
    this.unit = unit;
    this.names = unit.locals();
    bind(Var.SELF, unit.self);
  }

  boolean isEmpty() {
    return current.isEmpty();
  }

  void bind(Var variable, Java value) {
    variables.put(variable, value);
  }

  /** Gives a record that is never built a value for each field that is read. */
  void bindFields(Var record, Map<String, Java> values) {
    fields.put(record, values);
  }

  boolean has(Var variable) {
    return variables.containsKey(variable);
  }

  /** Makes handlers learn the number of the step that failed, after its text and its field. */
  void numberSteps() {
    numberVariable = names.local("stepNumber");
  }

  /** Where warnings go from here. In a stage, that tells which step they are counted for. */
  Java warnings() {
    Java all = valueOf(Var.WARNINGS);
    return numberVariable != null && site.number() > 0
        ? Java.call("$L.warningsOf($L)", all, site.number())
        : all;
  }

  /** Writes code in which a variable has another value. */
  void with(Var variable, Java value, Runnable write) {
    Java outer = variables.put(variable, value);
    write.run();
    variables.compute(variable, (unused, inner) -> outer);
  }

  Java valueOf(Var variable) {
    return requireNonNull(variables.get(variable), () -> variable.hint() + " is not in scope");
  }

  /**
   * The value of a field of such a record, with no {@code Optional} around it; null for any other
   * field.
   */
  @Nullable Java valueOf(Expr.Get get) {
    return get.target() instanceof Var record
        ? fields.getOrDefault(record, Map.of()).get(get.field())
        : null;
  }

  ParameterSpec parameter(TypeName type, Var variable) {
    String name = names.local(variable.hint());
    bind(variable, Java.name(name));
    return ParameterSpec.builder(type, name).build();
  }

  Java declare(TypeName type, String hint, @Nullable Java value) {
    String name = names.local(hint);
    if (value != null) {
      mark(value);
    }
    add(new Statement.Declare(type, name, value));
    return Java.name(name);
  }

  /** A name for a value, which is its own if it has one. */
  Java hold(Type type, String hint, Java value) {
    return value.binding() == Java.Binding.NAME ? value : declare(unit.types.of(type), hint, value);
  }

  /** Gives a variable that already has a value another one. */
  void reassign(Java variable, Java value) {
    reassigned.add(variable);
    line(Java.call("$L = $L", variable, value));
  }

  /** Gives a variable a name that a lambda may use. */
  void capture(Var variable) {
    Java value = valueOf(variable);
    if (reassigned.contains(value) || value.binding() != Java.Binding.NAME) {
      bind(variable, declare(unit.types.of(variable.type()), variable.hint(), value));
    }
  }

  void line(Java code) {
    mark(code);
    add(new Statement.Line(code));
  }

  /** Says which step the statements from here on are for, unless that has just been said. */
  void comment(@Nullable Site start) {
    if (start != null && !start.step().isEmpty() && !start.step().equals(commented)) {
      commented = start.step();
      add(new Statement.Comment(JavaText.comment(commented)));
    }
  }

  void finishWith(Java value) {
    mark(value);
    add(new Statement.Return(value));
  }

  void add(Statement statement) {
    current.add(statement);
  }

  void branch(Java condition, Runnable then, Runnable otherwise) {
    mark(condition);
    Site before = marked;
    List<Statement> first = nested(then);
    Site afterFirst = marked;
    marked = before;
    List<Statement> second = nested(otherwise);
    marked = Objects.equals(marked, afterFirst) ? marked : null;
    add(new Statement.If(condition, first, second));
  }

  /** Returns a value at once where a condition holds, and otherwise does the rest of the method. */
  void unless(Java condition, Java result, Runnable rest) {
    add(new Statement.Guard(condition, result, nested(rest)));
  }

  void when(Java condition, Runnable then) {
    branch(condition, then, () -> {});
  }

  void forEach(Type element, String hint, Java collection, Consumer<Java> body) {
    forEach(element, hint, collection, null, body);
  }

  /** The same, for only as long as a condition holds. */
  void forEach(
      Type element, String hint, Java collection, @Nullable Java wanted, Consumer<Java> body) {
    mark(collection);
    String name = names.local(hint);
    add(
        new Statement.ForEach(
            unit.types.of(element),
            name,
            collection,
            wanted,
            repeated(() -> body.accept(Java.name(name)))));
  }

  void count(String hint, Java from, Java to, Consumer<Java> body) {
    String name = names.local(hint);
    add(new Statement.Count(name, from, to, repeated(() -> body.accept(Java.name(name)))));
  }

  private List<Statement> repeated(Runnable body) {
    marked = null;
    List<Statement> statements = nested(body);
    marked = null;
    return statements;
  }

  private List<Statement> nested(Runnable write) {
    List<Statement> outer = current;
    current = new ArrayList<>();
    write.run();
    List<Statement> inner = current;
    current = outer;
    return inner;
  }

  /**
   * Writes code whose failures belong to a site. One that adds nothing to the site around it is
   * ignored.
   */
  <T> T at(@Nullable Site inner, Supplier<T> write) {
    Site outer = site;
    if (inner != null) {
      Site named = inner.field().isEmpty() && inner.step().equals(outer.step()) ? outer : inner;
      site =
          new Site(
              named.step(), named.field(), inner.number() > 0 ? inner.number() : outer.number());
    }
    T written = write.get();
    site = outer;
    return written;
  }

  void at(@Nullable Site inner, Runnable write) {
    boolean unused =
        at(
            inner,
            () -> {
              write.run();
              return true;
            });
  }

  /** The code, for a statement that is added next but outside the current site. */
  Java marked(Java code) {
    mark(code);
    return new Java(code.code(), code.binding(), code.size(), false);
  }

  /** Before code that can fail, makes the current site known to the handler. */
  private void mark(Java code) {
    unguardedFailure |= code.canFail();
    if (!code.canFail() || site.equals(marked)) {
      return;
    }
    namesSites |= !site.equals(NOWHERE);
    if (marked == null || !marked.step().equals(site.step())) {
      add(new Statement.Mark(Java.call("$L = $L", stepVariable(), JavaText.literal(site.step()))));
    }
    if (marked == null || !marked.field().equals(site.field())) {
      add(
          new Statement.Mark(
              Java.call("$L = $L", fieldVariable(), JavaText.literal(site.field()))));
    }
    if (numberVariable != null && (marked == null || marked.number() != site.number())) {
      add(new Statement.Mark(Java.call("$L = $L", numberVariable, site.number())));
    }
    marked = site;
  }

  /**
   * Writes statements, and if they can fail, a handler for that.
   *
   * @param handler the statement, given the exception, the step and the field as arguments
   * @param always whether it is wanted even where it could name no step and no field
   */
  void guarded(Runnable write, UnaryOperator<Java> handler, boolean always) {
    boolean outerFailure = unguardedFailure;
    unguardedFailure = false;
    List<Statement> statements = nested(write);
    if (unguardedFailure && (always || namesSites)) {
      sitesAreRead |= namesSites;
      String exception = names.local("e");
      List<Java> where =
          namesSites
              ? Stream.of(stepVariable(), fieldVariable(), numberVariable)
                  .filter(Objects::nonNull)
                  .map(Java::name)
                  .toList()
              : List.of(JavaText.literal(""), JavaText.literal(""));
      add(
          new Statement.Try(
              statements,
              caught,
              exception,
              handler.apply(
                  Java.list(
                      Stream.concat(Stream.of(Java.name(exception)), where.stream()).toList()))));
      marked = null;
    } else {
      current.addAll(statements);
    }
    unguardedFailure = outerFailure;
  }

  /** Writes statements that only fill the processor's cache, and that a failure just ends. */
  void readingAhead(Java wanted, Runnable write) {
    boolean outerFailure = unguardedFailure;
    List<Statement> statements = nested(write);
    if (!statements.isEmpty()) {
      Statement attempt =
          new Statement.Try(
              statements,
              List.of(ClassName.get(RuntimeException.class)),
              names.local("foundAgainWithItsRow"),
              null);
      when(wanted, () -> add(attempt));
    }
    unguardedFailure = outerFailure;
  }

  /** Makes the handlers that follow take a stack overflow for a bad row too. */
  void catchOverflow() {
    caught =
        List.of(ClassName.get(RuntimeException.class), ClassName.get(StackOverflowError.class));
  }

  /** Writes statements, and if they can fail, a handler that throws what it makes of that. */
  void rethrowing(TypeName type, Runnable write, UnaryOperator<Java> thrown) {
    boolean outerFailure = unguardedFailure;
    unguardedFailure = false;
    List<Statement> statements = nested(write);
    if (unguardedFailure) {
      placedException = placedException == null ? names.local("failure") : placedException;
      add(
          new Statement.Try(
              statements,
              List.of(type),
              placedException,
              Java.call("throw $L", thrown.apply(Java.name(placedException)))));
    } else {
      current.addAll(statements);
    }
    unguardedFailure |= outerFailure;
  }

  void ending(Runnable write, Java last) {
    add(new Statement.Finally(nested(write), last));
  }

  private String stepVariable() {
    stepVariable = stepVariable == null ? names.local("step") : stepVariable;
    return stepVariable;
  }

  private String fieldVariable() {
    fieldVariable = fieldVariable == null ? names.local("field") : fieldVariable;
    return fieldVariable;
  }

  /** The finished method. */
  MethodSpec print(MethodSpec.Builder method) {
    if (sitesAreRead) {
      if (numberVariable != null) {
        current.add(0, new Statement.Declare(TypeName.INT, numberVariable, Java.name("0")));
      }
      TypeName text = ClassName.get(String.class);
      current.addAll(
          0,
          List.of(
              new Statement.Declare(text, stepVariable(), JavaText.literal("")),
              new Statement.Declare(text, fieldVariable(), JavaText.literal(""))));
    }
    return method
        .addCode(Printer.print(method.build(), current, sitesAreRead, names, unit.frameClass))
        .build();
  }

  Java value(Expr value) {
    return expressions.write(value, "value");
  }
}
