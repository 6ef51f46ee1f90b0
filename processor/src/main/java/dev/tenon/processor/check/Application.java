package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Limits;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Expr;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Runs a method's steps on a caller's rows. Its mistakes are reported where it is declared, if it
 * was given what it declares, and otherwise at the call.
 *
 * @param arguments what stands for each further parameter, by that one's name
 */
public record Application(Method method, Span span, Mode mode, Map<String, Argument> arguments) {
  /** What becomes of the rows before and after the steps. */
  public enum Mode {
    /** They have the type of its first parameter, and become its result. */
    WHOLE,
    /** They have that type, and its fields are left for an update to bind. */
    FOR_UPDATE,
    /** They have any type, and stay as its steps leave them. */
    ONLY_STEPS
  }

  /**
   * A value, a collection, or both for a list of records.
   *
   * @param box the value's box in the method's picture, or 0
   * @param isParameter whether it is known before any row is read
   */
  public record Argument(
      @Nullable Expr value, int box, @Nullable Name collection, boolean isParameter) {
    /** What the caller knows by a name, for a parameter of a type. */
    public static Argument named(Scope scope, Name name, Type wanted) {
      Bindings bindings = scope.context().bindings();
      boolean isValue =
          Container.of(wanted) != Container.ROWS && bindings.valueNames().contains(name.text());
      return new Argument(
          isValue ? bindings.value(scope, name.text(), name.span()) : null,
          bindings.boxOf(name.text()),
          MethodChecker.isCollection(wanted) ? name : null,
          bindings.isParameter(name.text()));
    }
  }

  public void runOn(Pipeline rows) {
    Context caller = rows.context();
    // The applied steps are boxes of their own, after this one.
    caller.log().end(caller.line(), rows);
    Context callee = new Context(caller.library().libraryOf(method), method, caller);
    Pipeline applied = rows.in(callee);
    applied.setHistory(History.NONE);
    arguments.forEach((name, argument) -> bind(caller, callee.bindings(), name, argument));
    String source = method.parameters().get(0).name();
    if (callee.script().collectionUses().containsKey(source)) {
      callee.bindings().addCollection(source, applied.share());
    }
    MethodChecker checker = new MethodChecker(callee);
    if (mode != Mode.WHOLE && !Container.of(method.source()).isMany()) {
      callee.bindings().addValue(source, rows.row(), 1);
    }
    caller
        .log()
        .under(
            method.name(),
            mode == Mode.WHOLE ? () -> checker.runAndBind(applied) : () -> checker.run(applied));
    if (mode == Mode.FOR_UPDATE) {
      caller.adoptIgnores(callee);
    }
    if (callee.mistakes() > 0) {
      throw failure(caller, callee);
    }
    History history = rows.history();
    rows.become(applied);
    rows.setHistory(history);
  }

  private static void bind(Context caller, Bindings bindings, String name, Argument argument) {
    if (argument.isParameter) {
      bindings.addParameter(name);
    }
    if (argument.value != null) {
      bindings.addValue(name, argument.value, argument.box);
    }
    Name collection = argument.collection;
    if (collection != null) {
      bindings.addCollection(name, () -> caller.bindings().collection(caller, collection));
    }
  }

  private Mistake failure(Context caller, Context callee) {
    List<Diagnostic> errors =
        callee.findings().stream().filter(Finding::isError).map(Finding::diagnostic).toList();
    if (errors.stream().anyMatch(each -> each.code() == Code.LIMIT)) {
      return Limits.exceeded(span, Limits.STEPS, "steps in one method, with those that it applies");
    }
    boolean givenWhatItDeclares =
        mode != Mode.ONLY_STEPS
            && caller.library().isGenerated(method)
            && method.parameters().stream().skip(1).allMatch(caller.method().parameters()::contains)
            && arguments.entrySet().stream()
                .allMatch(
                    each ->
                        each.getValue().collection == null
                            || each.getValue().collection.text().equals(each.getKey()));
    if (givenWhatItDeclares || errors.isEmpty()) {
      caller.adoptFindings(callee);
      return Mistake.followOn();
    }
    return new Mistake(
        Code.BAD_CALL,
        span,
        "`" + method.name() + "` cannot run on these rows",
        errors.get(0).message(),
        "declared: " + method.signature());
  }
}
