package dev.tenon.processor.check;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.step.StepChecker;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Helper;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Checks one method: its parameters, its steps, and the binding of its result. */
public record MethodChecker(Context context) {
  /** A variable for each parameter, where the first has a type of the caller's. */
  static List<Var> parameters(Method method, Type first) {
    List<Var> variables = new ArrayList<>();
    method
        .parameters()
        .forEach(
            each -> variables.add(new Var(each.name(), variables.isEmpty() ? first : each.type())));
    return variables;
  }

  /** The body of a method that runs in place. */
  Expr inPlace(Helper helper) {
    Pipeline rows = start(helper.parameters(), false);
    runAndBind(rows);
    if (context.mistakes() > 0) {
      return Exprs.ERROR;
    }
    Expr value = rows.finish(Container.of(helper.result()) == Container.LIST);
    return requireNonNull(context.library().conversions().plain(value, helper.result()));
  }

  /** The steps on some views, with a binding of the caller's. */
  Expr inlined(List<Expr> arguments, Library.Binder binder) {
    List<Var> parameters = parameters(context.method(), arguments.get(0).type());
    List<RowOp> lets = new ArrayList<>();
    for (int i = 0; i < parameters.size(); i++) {
      lets.add(new RowOp.Let(parameters.get(i), arguments.get(i), null));
    }
    Pipeline rows = start(parameters, false);
    run(rows);
    if (context.mistakes() > 0) {
      return Exprs.ERROR;
    }
    rows.setRow(
        rows.operations()
            .temporary("result", binder.bind(rows.row(), context.asCaller(), context.ignores())));
    return Exprs.isError(rows.row()) ? Exprs.ERROR : Exprs.after(lets, rows.finish(false));
  }

  TypedMethod staged() {
    Method method = context.method();
    List<Var> parameters = parameters(method, method.source());
    Pipeline rows = start(parameters, true);
    runAndBind(rows);
    return staged(parameters, rows);
  }

  private TypedMethod staged(List<Var> parameters, Pipeline rows) {
    Set<Var> values = new LinkedHashSet<>();
    for (Var parameter : parameters) {
      if (context.bindings().isUsedAsValue(parameter.hint())) {
        values.add(parameter);
      }
    }
    return new TypedMethod.Staged(
        context.method(),
        parameters,
        values,
        new Flow.Feed(rows.flow(), rows.row()),
        context.bindings().tables(),
        context.log().steps());
  }

  /** The rows after the last step, if they have fields. */
  Flow.@Nullable Feed derive() {
    Pipeline rows = toDerive(parameters(context.method(), context.method().source()));
    return rows.row().type() instanceof Struct ? new Flow.Feed(rows.flow(), rows.row()) : null;
  }

  private Pipeline toDerive(List<Var> parameters) {
    Pipeline rows = start(parameters, Signatures.isStaged(context.method()));
    run(rows);
    DerivedFields.check(context, rows.row().type());
    return rows;
  }

  /** All that would be found once the result had been derived, with the stages if there are any. */
  @Nullable TypedMethod asIfDerived() {
    List<Var> parameters = parameters(context.method(), context.method().source());
    Pipeline rows = toDerive(parameters);
    if (context.mistakes() == 0) {
      ResultBinding.takeAll(rows);
    }
    return rows.isInPlace() ? null : staged(parameters, rows);
  }

  public static boolean isCollection(Type type) {
    return Container.of(type).isMany() && Container.rowOf(type) instanceof Struct;
  }

  private Pipeline start(List<Var> parameters, boolean staged) {
    Bindings bindings = context.bindings();
    for (Var parameter : parameters) {
      boolean hasRows = parameter == parameters.get(0) || isCollection(parameter.type());
      int box = context.log().parameter(parameter.hint(), parameter, hasRows);
      bindings.addParameter(parameter.hint());
      if (Container.of(parameter.type()) != Container.ROWS) {
        bindings.addValue(parameter.hint(), Exprs.open(parameter), box);
      }
      if (isCollection(parameter.type())) {
        bindings.addCollection(
            parameter.hint(),
            () ->
                staged
                    ? Pipeline.input(context, parameter, box)
                    : from(box, Pipeline.over(context, parameter, null)));
      }
    }
    return staged
        ? Pipeline.input(context, parameters.get(0), 1)
        : from(1, Pipeline.of(context, parameters.get(0), null));
  }

  private static Pipeline from(int box, Pipeline rows) {
    rows.setBox(box);
    return rows;
  }

  void run(Pipeline rows) {
    context.script().errors().forEach(context::report);
    SourceRows.prepare(rows);
    StepChecker.block(rows, context.script().lines(), true);
  }

  void runAndBind(Pipeline rows) {
    run(rows);
    String record = Container.rowOf(context.method().result().type()).toString();
    context.log().result(record, rows, () -> ResultBinding.bind(rows));
  }
}
