package dev.tenon.processor.emit;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.MethodSpec;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.plan.Operator;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.plan.Stage;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TypedMethod;
import dev.tenon.processor.typed.TypedStep;
import dev.tenon.processor.typed.Var;
import java.util.Arrays;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Writes a method that an engine runs: it builds the graph of operators, and reads no row itself.
 */
final class GraphWriter {
  private final Unit unit;
  private final TypedMethod.Staged method;
  private final PublicMethod around;
  private final Body body;
  private final IdentityHashMap<Object, Java> written = new IdentityHashMap<>();

  GraphWriter(Unit unit, Planned planned, TypedMethod.Staged method) {
    this.unit = unit;
    this.method = method;
    this.around = new PublicMethod(unit, planned, method.method(), method.parameters());
    this.body = around.body;
  }

  /** The index is the method's among those of the outline. */
  MethodSpec write(Operator result, int index) {
    return around.write(() -> graph(result, index));
  }

  private void graph(Operator result, int index) {
    Var source = method.parameters().get(0);
    Type declared = around.sourceType();
    if (Container.of(source.type()) == Container.LIST && !(declared instanceof Type.ListType)) {
      Java list =
          declared instanceof Type.ArrayOf
              ? Java.call("$T.asList($L)", Arrays.class, around.source())
              : Java.call("$T.toList($L)", Spi.MAPPINGS, around.source());
      body.bind(source, body.declare(unit.types.of(source.type()), source.hint() + "List", list));
    }
    around.throwing(() -> around.validate(method.values()::contains));
    Type type = method.method().result().type();
    Java codec = Container.of(type) == Container.ROWS ? codec(result.rows()) : null;
    Java plan =
        codec == null
            ? (method.method().returnsRows() ? variable(result) : build(result))
            : node("coded", variable(result), codec);
    switch (Container.of(type)) {
      case ROWS -> body.finishWith(call(plan, index));
      case LIST -> around.finishWithRows(runHere(plan, ""));
      case RECORD -> around.finishWithRows(runHere(plan, ".get(0)"));
      case OPTIONAL ->
          around.finishWithRows(
              runHere(
                  plan,
                  ".stream().findFirst()" + (type instanceof Type.Wrapped ? "" : ".orElse(null)")));
    }
  }

  private static Java runHere(Java plan, String then) {
    return Java.call("$T.runHere($L)" + then, Spi.PLAN, plan);
  }

  private Java call(Java plan, int index) {
    List<Java> sources =
        method.steps().stream()
            .filter(step -> step.kind() == TypedStep.Kind.SOURCE)
            .map(step -> (Var) step.row())
            .map(rows -> variable(new Operator.Source(rows, Container.rowOf(rows.type()))))
            .toList();
    return node(
        "call",
        plan,
        Java.name(OutlineWriter.CONSTANT),
        Java.name(Integer.toString(index)),
        Java.call("$T.of($L)", List.class, Java.list(sources)),
        CellsWriter.reference(unit, Container.rowOf(method.method().result().type())));
  }

  private @Nullable Java codec(Type rows) {
    return codec(unit, rows);
  }

  private @Nullable Java codec(Unit user, Type rows) {
    return method.method().streams() && user.codecs.covers(rows) ? user.codecs.of(rows) : null;
  }

  /** A variable that holds the operator. */
  private Java variable(Operator operator) {
    Object key = operator instanceof Operator.Source source ? source.parameter() : operator;
    Java known = written.get(key);
    if (known == null) {
      Java built = build(operator);
      known =
          body.declare(
              unit.types.generic(Spi.ROWS, List.of(operator.rows())), hint(operator), built);
      written.put(key, known);
    }
    return known;
  }

  private static String hint(Operator operator) {
    if (operator instanceof Operator.Source source) {
      return "valid" + Words.upperFirst(source.parameter().hint());
    }
    if (operator instanceof Operator.Fold fold) {
      return fold.table().state().hint();
    }
    return operator instanceof Operator.Sort
        ? "sorted"
        : Var.hintFor(operator.rows(), "shaped") + "Rows";
  }

  private Java build(Operator operator) {
    if (operator instanceof Operator.Source source) {
      return node("checked", rowsOf(source.parameter()), unit.support.validities.of(source.rows()));
    } else if (operator instanceof Operator.Transform transform) {
      return node("transform", staged(transform));
    } else if (operator instanceof Operator.Fold fold) {
      unit.states.introduce(fold.table(), method.method().name(), method.method().streams());
      ClassName state = unit.states.of(fold.table());
      return node(
          "fold",
          staged(fold.feed()),
          unit.functions.of("NewState", fold.table().state().type(), Java.call("$T::new", state)));
    } else if (operator instanceof Operator.Sort sort) {
      return node(
          "sort",
          variable(sort.input()),
          unit.functions.of("Order", sort.rows(), body.value(sort.order())),
          Objects.requireNonNullElse(codec(sort.rows()), Java.name("null")));
    } else if (operator instanceof Operator.Union union) {
      return node("union", variable(union.first()), variable(union.second()));
    } else if (operator instanceof Operator.Limit limit) {
      return node("limit", variable(limit.input()), body.value(limit.count()));
    }
    return node("numbered", variable(((Operator.Numbered) operator).input()));
  }

  /** The arguments that run a stage: its input, itself and its tables. */
  private Java staged(Operator.Transform transform) {
    Java input = variable(transform.input());
    Java tables = Java.list(transform.tables().stream().map(this::variable).toList());
    // Only a fold does so little with a row that the check's own pass is much of its time.
    Java check =
        transform.stage().feeds() != null && transform.input() instanceof Operator.Source source
            ? unit.support.validities.of(source.rows())
            : null;
    return Java.list(
        List.of(
            input,
            stage(transform.stage(), codec(unit.support, transform.input().rows()), check),
            Java.call("$T.of($L)", List.class, tables)));
  }

  private static Java node(String kind, Java... arguments) {
    return Java.call("$T." + kind + "($L)", Spi.PLAN, Java.list(List.of(arguments)));
  }

  private Java rowsOf(Var parameter) {
    Java value = body.valueOf(parameter);
    Container container = Container.of(parameter.type());
    if (container == Container.ROWS) {
      return value;
    }
    Java list =
        container == Container.LIST
            ? value
            : Java.call("$T.singletonList($L)", Collections.class, value);
    return Java.call("$T.named($L, $L)", Spi.PLAN, JavaText.literal(parameter.hint()), list);
  }

  /** Such as {@code feedTotalsByCity}, or {@code totalsToTotal} after what comes out. */
  private String nameOf(Stage stage) {
    if (stage.feeds() != null) {
      return "feed" + unit.states.of(stage.feeds()).simpleName();
    }
    String rows =
        stage.output().type() instanceof Shape shape
            ? unit.carriers.className(shape).simpleName()
            : Var.hintFor(stage.output().type(), "Row");
    return method.method().name() + "To" + rows;
  }

  private Java stage(Stage stage, @Nullable Java inputCodec, @Nullable Java inputCheck) {
    for (RowOp operation : stage.operations()) {
      if (operation instanceof RowOp.Start window && window.table().collects()) {
        unit.states.introduce(window.table(), "", method.method().streams());
      }
    }
    List<TestMethod> tests =
        stage.tests().stream()
            .map(test -> TestMethod.of(unit, stage, test, method.method().name()))
            .toList();
    tests.forEach(test -> unit.later(() -> unit.add(test.write())));
    RowMethod steps = RowMethod.of(unit, stage, unit.memberName(nameOf(stage)));
    unit.later(() -> unit.add(steps.write()));
    Unit support = unit.support;
    ClassName name = support.name.nestedClass(support.classNames.type(steps.signature().name));
    support.add(
        new StageWriter(support, stage, steps, tests, inputCheck)
            .write(name, inputCodec, method.method().streams()));
    return Java.call(
        "new $T($L)", name, Java.list(stage.parameters().stream().map(body::valueOf).toList()));
  }
}
