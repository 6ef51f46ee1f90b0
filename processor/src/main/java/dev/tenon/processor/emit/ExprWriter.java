package dev.tenon.processor.emit;

import static java.util.Objects.requireNonNull;

import com.palantir.javapoet.ClassName;
import com.palantir.javapoet.CodeBlock;
import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.Parts;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.TableOperation;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;

/** Writes expressions, putting whatever statements they need into the body first. */
final class ExprWriter {
  /** Parts of a choice that is still written with {@code ? :}. */
  private static final int LARGEST_INLINE = 30;

  /** An operand larger than this gets a variable, as javac recurses over nested calls. */
  private static final int LARGEST_OPERAND = 300;

  /**
   * If all operands are larger than this together they get variables, so that the method can be
   * split.
   */
  private static final int LARGEST_CALL = 1200;

  private final Body body;
  private boolean inline;

  ExprWriter(Body body) {
    this.body = body;
  }

  /** The value. If it needs a variable, that is named after the hint. */
  Java write(Expr value, String hint) {
    Unit unit = body.unit;
    if (value instanceof Var variable) {
      return variable.equals(Var.WARNINGS) ? body.warnings() : body.valueOf(variable);
    } else if (value instanceof Expr.Literal literal) {
      return LiteralWriter.write(unit, literal);
    } else if (value instanceof Expr.Constant constant) {
      return unit.constant(
          constant, constant.hint(), constant.type(), own -> own.value(constant.value()));
    } else if (value instanceof Expr.Lazy lazy) {
      return unit.lazyConstant(lazy);
    } else if (value instanceof Expr.Build build) {
      return new ClassAccess(body).build(build);
    } else if (value instanceof Expr.Checked checked) {
      return new ClassAccess(body).check(checked);
    } else if (value instanceof Expr.Updated updated) {
      return write(updated.object(), hint);
    } else if (value instanceof Expr.Under) {
      return throughVariable(value, hint);
    } else if (value instanceof Expr.Lambda lambda) {
      return lambda(lambda);
    } else if (value instanceof Expr.TypeName name) {
      return new Java(
          CodeBlock.of("$T", unit.types.boxed(name.type())), Java.Binding.NAME, 0, false);
    } else if (value.is(ValueOperation.IS_ABSENT) && isSearch(value.operands().get(0))) {
      return body.flows.hasNoRow(((Expr.Gather) value.operands().get(0)).flow());
    } else if (value instanceof Expr.Present present && isSearch(present.value())) {
      return Java.of(
          Java.Binding.UNARY, "!$L", body.flows.hasNoRow(((Expr.Gather) present.value()).flow()));
    } else if (value instanceof Expr.Op op) {
      if (op.operation() instanceof TableOperation operation) {
        return write(unit.states.spell(operation, op.operands()), hint);
      }
      Java code = Template.fill(unit, op, operands(op.operands()));
      return unit.states.mayEndRun(op) ? code.failing() : code;
    } else if (value instanceof Expr.Get get) {
      return get(get);
    } else if (value instanceof Expr.Make make) {
      return make(make, hint);
    } else if (value instanceof Expr.ListOf list) {
      return isConstant(list)
          ? unit.constant(list, "values", list.type(), own -> own.expressions.list(list))
          : list(list);
    } else if (value instanceof Expr.If choice) {
      return choice(choice, hint);
    } else if (value instanceof Expr.After after) {
      body.flows.flat(after.operations());
      return write(after.value(), hint);
    } else if (value instanceof Expr.Each each) {
      return body.flows.gather(
          new Expr.Gather(
              new Flow(new Flow.Once(), List.of(new RowOp.Expand(each.element(), each.list()))),
              each.view(),
              true),
          hint);
    } else if (value instanceof Expr.Gather gather) {
      return body.flows.gather(gather, hint);
    } else if (value instanceof Expr.Invoke invoke) {
      return invoke(invoke);
    } else if (value instanceof Expr.Reference reference) {
      return Java.call("$T::$L", unit.name, unit.helper(reference.helper()));
    }
    return ofOne(value, hint);
  }

  /** Whether it only looks for a row, and takes nothing from that. */
  private static boolean isSearch(Expr value) {
    return value instanceof Expr.Gather gather && !gather.many() && gather.row().equals(Exprs.TRUE);
  }

  /** The expressions that only change how one other is held or seen. */
  private Java ofOne(Expr value, String hint) {
    Expr inner = value.operands().get(0);
    Java column =
        value instanceof Expr.Unwrap && inner instanceof Expr.Get get ? body.valueOf(get) : null;
    if (column != null) {
      return column;
    }
    Java code = write(inner, hint);
    if (value instanceof Expr.Some) {
      return inner.type().isPrimitive()
          ? Java.call("$T.valueOf($L)", body.unit.types.boxed(inner.type()), code)
          : code;
    } else if (value instanceof Expr.Force) {
      return JavaTypes.unboxed(code, value.type());
    } else if (value instanceof Expr.Present) {
      return Java.of(Java.Binding.BINARY, "$L != null", code.within(Java.Binding.UNARY));
    } else if (value instanceof Expr.Unwrap) {
      return Java.call("$T.orNull($L)", Spi.VALUES, code);
    }
    Java held = body.hold(inner.type(), hint, code);
    body.unit.checks.raise(body, held, inner.type());
    return held;
  }

  /** Hands a value to a statement. A choice gives each of its branches its own. */
  void into(Expr value, Consumer<Java> use) {
    into(value, "value", use);
  }

  void into(Expr value, String hint, Consumer<Java> use) {
    if (value instanceof Expr.If choice && !isInline(choice)) {
      body.branch(
          write(choice.condition(), "condition"),
          () -> into(choice.then(), hint, use),
          () -> into(choice.otherwise(), hint, use));
    } else if (value instanceof Expr.Some some && !some.value().type().isPrimitive()) {
      into(some.value(), hint, use);
    } else if (value instanceof Expr.Under under) {
      List<Java> place = new ArrayList<>(List.of(JavaText.literal(under.path())));
      if (under.position() != null) {
        place.add(body.valueOf(under.position()));
      }
      body.rethrowing(
          ClassName.get(RuntimeException.class),
          () -> into(under.value(), hint, use),
          failure -> Java.call("$T.under($L, $L)", Spi.BAD_VALUE, failure, Java.list(place)));
    } else if (value instanceof Expr.After after) {
      List<RowOp> operations = after.operations();
      int last = operations.size() - 1;
      if (operations.get(last) instanceof RowOp.Let let && after.value() == let.variable()) {
        body.flows.flat(operations.subList(0, last));
        body.at(let.site(), () -> into(let.value(), hint, use));
      } else {
        body.flows.flat(operations);
        into(after.value(), hint, use);
      }
    } else {
      use.accept(bare(value, hint));
    }
  }

  /** Where the context gives it a type, null needs no cast. */
  private Java bare(Expr value, String hint) {
    return Exprs.isAbsent(value) ? Java.name("null") : write(value, hint);
  }

  private Java throughVariable(Expr value, String hint) {
    Java variable = body.declare(body.unit.types.of(value.type()), hint, null);
    into(value, code -> body.line(Java.call("$L = $L", variable, code)));
    return variable;
  }

  private Java lambda(Expr.Lambda lambda) {
    Parts.of(
        lambda.body(),
        part -> {
          if (part instanceof Var variable
              && body.has(variable)
              && !lambda.parameters().contains(variable)) {
            body.capture(variable);
          }
        });
    List<Java> names = new ArrayList<>();
    for (Var parameter : lambda.parameters()) {
      names.add(Java.name(body.names.local(parameter.hint())));
      body.bind(parameter, names.get(names.size() - 1));
    }
    boolean before = inline;
    inline = true;
    Java code = body.value(lambda.body());
    inline = before;
    Java function =
        Java.call(names.size() == 1 ? "$L -> $L" : "($L) -> $L", Java.list(names), code);
    // Its body is a method of its own, so only what it captures takes room here.
    return new Java(
        function.code(), Java.Binding.CALL, Math.min(function.size(), LARGEST_OPERAND), false);
  }

  private Java choice(Expr.If choice, String hint) {
    if (!isInline(choice)) {
      return throughVariable(choice, hint);
    }
    Java condition = operands(List.of(choice.condition())).get(0);
    boolean before = inline;
    inline = true;
    Java then =
        Exprs.isAbsent(choice.otherwise()) ? body.value(choice.then()) : bare(choice.then(), hint);
    Java otherwise = bare(choice.otherwise(), hint);
    inline = before;
    if (choice.otherwise().equals(Exprs.FALSE)) {
      return Java.of(
          Java.Binding.AND,
          "$L$W&& $L",
          condition.within(Java.Binding.AND),
          then.within(Java.Binding.AND));
    }
    if (choice.then().equals(Exprs.TRUE)) {
      return Java.of(Java.Binding.OR, "$L$W|| $L", operandOfOr(condition), operandOfOr(otherwise));
    }
    return Java.of(
        Java.Binding.TERNARY,
        "$L$W? $L$W: $L",
        condition.within(Java.Binding.OR),
        then.within(Java.Binding.OR),
        otherwise.within(Java.Binding.OR));
  }

  private static Java operandOfOr(Java operand) {
    return operand.binding() == Java.Binding.OR ? operand : operand.within(Java.Binding.BINARY);
  }

  /** Whether both branches are short, and need no statement. */
  private boolean isInline(Expr.If choice) {
    return inline || spend(choice.otherwise(), spend(choice.then(), LARGEST_INLINE)) >= 0;
  }

  private int spend(Expr value, int budget) {
    if (budget < 0
        || value instanceof Expr.After
        || value instanceof Expr.Each
        || value instanceof Expr.Gather
        || value instanceof Expr.Build
        || value instanceof Expr.Under
        || value instanceof Expr.Lambda
        || value instanceof Expr.Validated) {
      return -1;
    }
    int left = budget - (value instanceof Expr.If ? LARGEST_INLINE / 5 : 1);
    for (Expr operand :
        value instanceof Expr.ListOf list && isConstant(list) ? List.<Expr>of() : live(value)) {
      left = spend(operand, left);
    }
    return left;
  }

  private List<Expr> live(Expr value) {
    return value instanceof Expr.Make make && make.type() instanceof Shape shape
        ? body.unit.liveness.liveOperands(make, shape)
        : value.operands();
  }

  private List<Java> operands(List<Expr> values) {
    List<Java> written = new ArrayList<>();
    for (Expr value : values) {
      Java code = body.value(value);
      written.add(code.size() > LARGEST_OPERAND ? spilled(value, code) : code);
    }
    if (written.stream().mapToInt(Java::size).sum() > LARGEST_CALL) {
      IntStream.range(0, values.size())
          .forEach(i -> written.set(i, spilled(values.get(i), written.get(i))));
    }
    return written;
  }

  private Java spilled(Expr value, Java code) {
    boolean isValue =
        !(value instanceof Expr.Lambda)
            && !(value instanceof Expr.TypeName)
            && !value.is(ValueOperation.ARGUMENTS);
    return inline || !isValue
        ? code
        : body.hold(value.type(), value instanceof Expr.Get get ? get.field() : "value", code);
  }

  private Java get(Expr.Get get) {
    Java column = body.valueOf(get);
    if (column != null) {
      return get.type() instanceof Type.Wrapped
          ? Java.call("$T.ofNullable($L)", Optional.class, column)
          : column;
    }
    Java target = operands(List.of(get.target())).get(0).within(Java.Binding.CALL);
    if (get.target().type() instanceof Shape shape) {
      return body.unit.carriers.read(target, shape, get.field());
    }
    if (get.target().type() instanceof ClassType) {
      return new ClassAccess(body).get(target, get);
    }
    Java field = Java.call("$L.$L()", target, get.field());
    return ((RecordType) get.target().type()).isBoxed(get.field())
        ? JavaTypes.unboxed(field, get.type())
        : field;
  }

  private Java make(Expr.Make make, String hint) {
    if (make.type() instanceof Shape shape) {
      return body.unit.carriers.make(body, shape, hint, operands(live(make)));
    }

    RecordType record = (RecordType) make.type();
    List<Expr> arguments = new ArrayList<>(make.operands());
    // Boxed here, so that javac picks the canonical constructor.
    IntStream.range(0, arguments.size())
        .filter(i -> record.components().get(i).boxed())
        .forEach(i -> arguments.set(i, Exprs.some(arguments.get(i))));
    // Into variables first: `new` allocates before its arguments are computed, which is slower.
    List<Java> values =
        inline
            ? operands(arguments)
            : IntStream.range(0, arguments.size())
                .mapToObj(i -> argument(arguments.get(i), record.fields().get(i).name()))
                .toList();
    return Java.call("new $T($Z$L)", body.unit.types.of(record), Java.list(values)).failing();
  }

  private Java argument(Expr value, String component) {
    Java code = write(value, component);
    return value instanceof Expr.Literal ? code : body.hold(value.type(), component, code);
  }

  private static boolean isConstant(Expr.ListOf list) {
    return !list.operands().isEmpty()
        && list.operands().stream().allMatch(Expr.Literal.class::isInstance);
  }

  private Java list(Expr.ListOf list) {
    Type element = requireNonNull(list.type().element());
    Java elements = Java.list(operands(list.operands()));
    // Each element of a long list is also stored into an array.
    Java stores =
        new Java(CodeBlock.of(""), Java.Binding.NAME, Java.LOAD * list.operands().size(), false);
    return Java.call(
        element instanceof Type.Maybe ? "$T.<$T>asList($L$L)" : "$T.<$T>of($L$L)",
        element instanceof Type.Maybe ? Arrays.class : List.class,
        body.unit.types.boxed(element),
        elements,
        stores);
  }

  private Java invoke(Expr.Invoke invoke) {
    List<Java> arguments = operands(invoke.operands());
    if (body.unit.liveness.warns(invoke.helper())) {
      arguments.add(body.warnings());
    }
    Java call = Java.call("$L($L)", body.unit.helper(invoke.helper()), Java.list(arguments));
    Java self = body.valueOf(Var.SELF);
    if (body.unit.liveness.needsInstance(invoke.helper()) && !self.equals(body.unit.self)) {
      call = Java.call("$L.$L", self, call);
    }
    return invoke.helper().canFail() ? call.failing() : call;
  }
}
