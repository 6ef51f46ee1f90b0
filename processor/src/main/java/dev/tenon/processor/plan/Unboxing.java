package dev.tenon.processor.plan;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Accumulator;
import dev.tenon.processor.typed.ArithmeticOperator;
import dev.tenon.processor.typed.Boxing;
import dev.tenon.processor.typed.Comparison;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.RowOp;
import dev.tenon.processor.typed.Table;
import dev.tenon.processor.typed.ValueOperation;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Rewrites a stage's code to compare, group and add unboxed columns as numbers. Any other use boxes
 * the number where it stands.
 */
final class Unboxing extends FlowRewriter {
  private static final Set<ArithmeticOperator> EXACT =
      Set.of(
          ArithmeticOperator.ADD,
          ArithmeticOperator.SUBTRACT,
          ArithmeticOperator.MULTIPLY,
          ArithmeticOperator.NEGATE);

  private final Var row;
  private final Map<String, Column> columns = new HashMap<>();

  /** For a variable that is computed as a number, the one that holds that. */
  private final Map<Var, Var> numbers = new HashMap<>();

  Unboxing(Var row, List<Column> columns) {
    this.row = row;
    columns.stream()
        .filter(Column::isUnboxed)
        .forEach(column -> this.columns.put(column.field().name(), column));
  }

  @Override
  List<RowOp> operations(List<RowOp> operations) {
    List<RowOp> rewritten = new ArrayList<>();
    for (RowOp operation : operations) {
      RowOp own = inside(operation);
      Expr number = own instanceof RowOp.Let let ? asNumber(let.value()) : null;
      if (number != null && own instanceof RowOp.Let let) {
        Var variable = new Var(let.variable().hint(), number.type());
        numbers.put(let.variable(), variable);
        rewritten.add(new RowOp.Let(variable, number, let.site()));
        rewritten.add(
            new RowOp.Let(
                let.variable(), boxed(variable, let.variable().type().required()), let.site()));
      } else {
        rewritten.add(own);
      }
    }
    return rewritten;
  }

  @Override
  Expr expression(Expr value) {
    Column column = columnOf(value);
    if (column != null) {
      Type type = column.field().type().required();
      Expr boxed = type.isPrimitive() ? column.value() : Boxing.BOX.of(type, column.value());
      return column.present() == null ? boxed : Exprs.when(column.present(), boxed);
    }
    // A function might outlive the row, and a column's decimal does not.
    return value instanceof Expr.Lambda ? value : simplified(super.expression(value));
  }

  /** A field in an {@code Optional} counts only where that is taken off. */
  private @Nullable Column columnOf(Expr value) {
    Expr held = value instanceof Expr.Unwrap unwrap ? unwrap.value() : value;
    return held instanceof Expr.Get get
            && get.target() == row
            && !(value.type() instanceof Type.Wrapped)
        ? columns.get(get.field())
        : null;
  }

  private Expr simplified(Expr value) {
    if (value instanceof Expr.Present present) {
      Expr known = presence(present.value());
      return known == null ? value : known;
    } else if (value instanceof Expr.Force force && guarded(force.value()) != null) {
      return requireNonNull(guarded(force.value()));
    }
    return value instanceof Expr.Op op ? simplified(op) : value;
  }

  private Expr simplified(Expr.Op op) {
    List<Expr> operands = op.operands();
    if (op.is(ValueOperation.IS_ABSENT) && presence(operands.get(0)) != null) {
      return Exprs.not(requireNonNull(presence(operands.get(0))));
    } else if (op.is(ValueOperation.EQUALS_OR_ABSENT)) {
      return equalOrAbsent(op);
    } else if (op.is(Accumulator.Method.ADD)) {
      return summed(op);
    } else if (op.operation() instanceof Comparison comparison
        && comparesDays(operands.get(0))
        && operands.get(1).equals(Exprs.number(0))) {
      return comparison.of(op.type(), operands.get(0).operands());
    } else if (operands.stream().allMatch(operand -> asNumber(operand) == null)) {
      return op;
    } else if (op.is(ValueOperation.COMPARE)) {
      return op.withOperands(numbers(operands));
    } else if (op.is(ValueOperation.EQUALS) && operands.get(0).type() != Scalar.DECIMAL) {
      return equal(operands.get(0), operands.get(1));
    } else if (op.is(ValueOperation.RANK) && operands.get(0).type() == Scalar.DATE) {
      return number(operands.get(0));
    } else if (op.type() == Scalar.DECIMAL && EXACT.contains(op.operation())) {
      return Boxing.BOX.of(Scalar.DECIMAL, op.operation().of(Boxing.DECIMAL, numbers(operands)));
    }
    return op;
  }

  private static boolean comparesDays(Expr sign) {
    return sign.is(ValueOperation.COMPARE) && sign.operands().get(0).type() == Scalar.LONG;
  }

  private Expr equal(Expr first, Expr second) {
    List<Expr> numbers = numbers(List.of(first, second));
    return first.type() == Scalar.DATE
        ? Comparison.EQUAL.of(Scalar.BOOLEAN, numbers)
        : Exprs.compareSign(Comparison.EQUAL, ValueOperation.COMPARE.of(Scalar.INT, numbers));
  }

  /** An optional column against a literal, which is how most such tests are written. */
  private Expr equalOrAbsent(Expr.Op op) {
    Expr own = guarded(op.operands().get(0));
    Expr other = Exprs.force(op.operands().get(1));
    if (own == null
        || !own.type().equals(other.type())
        || !isFixed(other)
        || Exprs.isAbsent(op.operands().get(1))) {
      return op;
    }
    Expr present = requireNonNull(presence(op.operands().get(0)));
    if (own.type().fitsLong()) {
      return Exprs.and(present, Comparison.EQUAL.test(own, other));
    }
    return own.is(Boxing.BOX) && own.type() != Scalar.DECIMAL
        ? Exprs.and(present, equal(own, other))
        : op;
  }

  private Expr summed(Expr.Op call) {
    Expr slot = call.operands().get(0);
    List<Expr> arguments = call.operands().get(1).operands();
    return slot instanceof Expr.Op field
            && field.operation() instanceof Table.Slot own
            && own.kind() == Accumulator.DECIMAL_SUM
            && asNumber(arguments.get(1)) != null
        ? Accumulator.Method.ADD.on(call.type(), slot, arguments.get(0), number(arguments.get(1)))
        : call;
  }

  /** The required value of an optional column that has been rewritten, and otherwise null. */
  private @Nullable Expr guarded(Expr value) {
    return value instanceof Expr.If guard
            && Exprs.isAbsent(guard.otherwise())
            && guard.then() instanceof Expr.Some some
            && columns.values().stream()
                .anyMatch(
                    column ->
                        column.present() == guard.condition() && isValueOf(column, some.value()))
        ? some.value()
        : null;
  }

  private static boolean isValueOf(Column column, Expr value) {
    return (value.is(Boxing.BOX) ? value.operands().get(0) : value) == column.value();
  }

  /** Whether an optional value is there, if that can be told without boxing it. */
  private @Nullable Expr presence(Expr value) {
    if (guarded(value) != null) {
      return ((Expr.If) value).condition();
    }
    return value instanceof Var variable && numbers.containsKey(variable)
        ? Exprs.present(numbers.get(variable))
        : null;
  }

  /** The number, as optional as the value, if the value would be made of one. */
  private @Nullable Expr asNumber(Expr value) {
    if (!Boxing.covers(value.type().required()) || value.type() instanceof Type.Wrapped) {
      return null;
    } else if (value.is(Boxing.BOX)) {
      return value.operands().get(0);
    } else if (value instanceof Var variable) {
      return numbers.get(variable);
    } else if (value instanceof Expr.If choice) {
      return choice(choice);
    }
    boolean holdsAnother =
        value instanceof Expr.Some || value instanceof Expr.Force || value instanceof Expr.After;
    Expr inner = holdsAnother ? asNumber(value.operands().get(0)) : null;
    return inner == null ? null : value.withOperands(List.of(inner));
  }

  private @Nullable Expr choice(Expr.If choice) {
    Expr then = asNumber(choice.then());
    Expr otherwise = asNumber(choice.otherwise());
    if (then == null && otherwise == null) {
      return null;
    }
    then = then == null ? ofLiteral(choice.then()) : then;
    otherwise = otherwise == null ? ofLiteral(choice.otherwise()) : otherwise;
    return then == null || otherwise == null
        ? null
        : new Expr.If(then.type(), choice.condition(), then, otherwise);
  }

  private @Nullable Expr ofLiteral(Expr value) {
    if (Exprs.isAbsent(value)) {
      return Exprs.absent(Boxing.numberFor(value.type().required()));
    } else if (value instanceof Expr.Some some && isFixed(some.value())) {
      return Exprs.some(number(some.value()));
    }
    return isFixed(value) && !value.type().isOptional() ? number(value) : null;
  }

  private List<Expr> numbers(List<Expr> values) {
    return values.stream().map(this::number).toList();
  }

  private Expr number(Expr value) {
    Expr known = asNumber(value);
    if (known != null) {
      return known;
    }
    boolean isWidened = value.is(Conversion.EXACT) && value.operands().get(0).type().fitsLong();
    Expr number =
        Boxing.UNBOX.of(
            Boxing.numberFor(value.type()), isWidened ? value.operands().get(0) : value);
    return isFixed(value) ? new Expr.Constant(nameOf(value), number) : number;
  }

  private static String nameOf(Expr fixed) {
    String name = Exprs.nameOf(fixed);
    return fixed.type() == Scalar.DECIMAL
        ? name + "Unboxed"
        : name + (fixed.type() == Scalar.DATE ? "Day" : "Seconds");
  }

  private static boolean isFixed(Expr value) {
    return value instanceof Expr.Literal || value instanceof Expr.Constant;
  }

  private static Expr boxed(Var number, Type type) {
    return Exprs.lift(number, known -> Boxing.BOX.of(type, known));
  }
}
