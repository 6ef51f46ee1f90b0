package dev.tenon.processor.check.step;

import dev.tenon.processor.check.Application;
import dev.tenon.processor.check.Bindings;
import dev.tenon.processor.check.Context;
import dev.tenon.processor.check.MethodChecker;
import dev.tenon.processor.check.Pipeline;
import dev.tenon.processor.check.expr.Expressions;
import dev.tenon.processor.check.expr.Operands;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.syntax.Script;
import dev.tenon.processor.syntax.Step;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * What fills an applied method's further parameters: its arguments, or else what has their names
 * here.
 */
record AppliedArguments(Pipeline rows, Step.Apply step, Method method) {
  AppliedArguments {
    List<ParsedExpr> given = step.arguments();
    if (given != null && given.size() != method.parameters().size() - 1) {
      throw new Mistake(
          Code.BAD_CALL,
          step.method().span(),
          "`"
              + method.name()
              + "` takes "
              + (method.parameters().size() - 1)
              + " after the rows, and is given "
              + given.size(),
          "the rows are passed by themselves; write "
              + method.name()
              + method.parameters().stream()
                  .skip(1)
                  .map(Method.Parameter::name)
                  .collect(Collectors.joining(", ", "(", ")")),
          "declared: " + method.signature());
    }
  }

  private List<Method.Parameter> parameters() {
    return method.parameters().subList(1, method.parameters().size());
  }

  /** For a call on each row. */
  List<Expr> values() {
    if (step.arguments() != null) {
      return Expressions.sound(
          step.arguments().stream().map(node -> Expressions.assigned(rows.scope(), node)).toList());
    }
    return parameters().stream().map(this::valueByName).toList();
  }

  private Expr valueByName(Method.Parameter parameter) {
    Context context = rows.context();
    Span span = step.method().span();
    Expr value = context.bindings().value(rows.scope(), nameOf(parameter).text(), span);
    if (context.library().conversions().plain(value, parameter.type()) == null) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          span,
          "`$"
              + parameter.name()
              + "` is "
              + value.type()
              + ", but "
              + method.signature()
              + " needs "
              + parameter.type());
    }
    return value;
  }

  /** For steps that run here. */
  Map<String, Application.Argument> forSteps() {
    Map<String, Application.Argument> arguments = new LinkedHashMap<>();
    for (Method.Parameter parameter : parameters()) {
      arguments.put(
          parameter.name(),
          step.arguments() == null
              ? Application.Argument.named(rows.scope(), nameOf(parameter), parameter.type())
              : given(step.arguments().get(arguments.size()), parameter.type()));
    }
    return arguments;
  }

  private Application.Argument given(ParsedExpr node, Type wanted) {
    Bindings bindings = rows.context().bindings();
    Name name =
        node instanceof ParsedExpr.FieldName word
            ? word.name()
            : node instanceof ParsedExpr.Parameter value
                ? new Name(value.name(), value.span().from(1))
                : null;
    if (name != null
        && MethodChecker.isCollection(wanted)
        && bindings.collectionNames().contains(name.text())) {
      return Application.Argument.named(rows.scope(), name, wanted);
    } else if (Container.of(wanted) == Container.ROWS) {
      throw new Mistake(
          Code.UNKNOWN_COLLECTION,
          node.span(),
          "`" + method.name() + "` needs a collection here",
          "collections here: " + String.join(", ", bindings.collectionNames()));
    }
    Expr value =
        Operands.exactly(
            rows.scope(),
            Expressions.sound(Expressions.assigned(rows.scope(), node)),
            wanted.opened(),
            node.span());
    if (node.fieldNames().isEmpty()) {
      // A literal would go on to take other types, which the parameter does not.
      return new Application.Argument(
          value instanceof Expr.Literal ? Exprs.retyped(value, value.type()) : value,
          0,
          null,
          node.valueNames().stream().allMatch(bindings::isParameter));
    } else if (!Script.parse(Objects.requireNonNullElse(method.steps(), "")).lines().stream()
        .allMatch(
            line -> line.is(StepKind.Trait.ROW_BY_ROW) || line.step() instanceof Step.Filter)) {
      throw new Mistake(
          Code.MISPLACED,
          node.span(),
          "`" + method.name() + "` works on all rows at once, so its arguments cannot read a row",
          "give it a literal or a $name");
    }
    return new Application.Argument(rows.operations().temporary("argument", value), 0, null, false);
  }

  private Name nameOf(Method.Parameter parameter) {
    Context context = rows.context();
    if (!context.bindings().names().contains(parameter.name())) {
      throw new Mistake(
          Code.UNKNOWN_PARAMETER,
          step.method().span(),
          "`"
              + method.name()
              + "` needs `"
              + parameter.name()
              + "`, and nothing here has that name",
          "give `"
              + context.method().name()
              + "` a parameter "
              + parameter.type()
              + " "
              + parameter.name()
              + ", or put its arguments in brackets: "
              + method.name()
              + parameters().stream()
                  .map(Method.Parameter::name)
                  .collect(Collectors.joining(", ", "(", ")")));
    }
    return new Name(parameter.name(), step.method().span());
  }
}
