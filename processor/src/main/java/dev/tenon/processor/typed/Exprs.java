package dev.tenon.processor.typed;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.model.ClassType;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Property;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Sequences;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Validation;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Makes expressions, folding away what is known at compile time. */
public final class Exprs {
  public static final Expr ERROR = new Expr.Literal(Type.Special.ERROR, null);
  public static final Expr TRUE = new Expr.Literal(Scalar.BOOLEAN, true);
  public static final Expr FALSE = new Expr.Literal(Scalar.BOOLEAN, false);

  private static final int LONGEST_MERGED_TEXT = 100;

  private Exprs() {}

  public static Expr text(String value) {
    return new Expr.Literal(Scalar.STRING, value);
  }

  public static Expr number(Scalar type, long value) {
    return new Expr.Literal(type, BigDecimal.valueOf(value));
  }

  public static Expr number(int value) {
    return number(Scalar.INT, value);
  }

  public static Expr absent(Type type) {
    return new Expr.Literal(type.optional(), null);
  }

  public static boolean isAbsent(Expr value) {
    return value instanceof Expr.Literal literal
        && literal.value() == null
        && literal.type().isOptional();
  }

  public static boolean isError(Expr value) {
    return value.type().innermost() == Type.Special.ERROR;
  }

  public static Expr size(Expr collection) {
    return CollectionOperation.SIZE.of(Scalar.INT, collection);
  }

  /** A call of a built-in function on required values. */
  public static Expr call(FunctionKind function, Type type, Expr... arguments) {
    return new FunctionCall(function).of(type, arguments);
  }

  /** See {@link ValueOperation#ARGUMENTS}. */
  public static Expr arguments(List<Expr> values) {
    return ValueOperation.ARGUMENTS.of(Type.Special.NOTHING, values);
  }

  public static Expr compare(Comparison comparison, Expr left, Expr right) {
    return comparison.test(left, right);
  }

  /** Whether a comparison holds between two values, given what a comparator says of them. */
  public static Expr compareSign(Comparison comparison, Expr sign) {
    return compare(comparison, sign, number(0));
  }

  /** Arithmetic on numbers of one type. */
  public static Expr arithmetic(ArithmeticOperator operator, Expr... numbers) {
    return operator.of(numbers[0].type(), numbers);
  }

  /** See {@link CollectionOperation.Copy}. */
  public static Expr copy(Type type, String className, Expr... operands) {
    return new CollectionOperation.Copy(className, false).of(type, operands);
  }

  /** Makes the row bad, where a value of some type is wanted. */
  public static Expr reject(Type type, String code, Expr value, Expr message) {
    Expr never =
        Guard.REJECT_VALUE.of(type.optional(), new Expr.TypeName(type), text(code), value, message);
    return type.isOptional() ? never : new Expr.Force(never);
  }

  /** Texts joined, where any other value is shown as messages show it. */
  public static Expr message(Object... parts) {
    Expr joined = null;
    for (Object part : parts) {
      Expr next =
          part instanceof Expr value
              ? ValueOperation.SHOW.of(Scalar.STRING, value)
              : text(part.toString());
      joined = joined == null ? next : concat(joined, next);
    }
    return requireNonNull(joined);
  }

  public static Expr concat(Expr first, Expr second) {
    if (second.is(ValueOperation.CONCAT)) {
      return concat(concat(first, second.operands().get(0)), second.operands().get(1));
    }
    if (first.is(ValueOperation.CONCAT)
        && first.operands().get(1) instanceof Expr.Literal end
        && second instanceof Expr.Literal more
        && (end.value() + "" + more.value()).length() <= LONGEST_MERGED_TEXT) {
      return concat(first.operands().get(0), text(end.value() + "" + more.value()));
    }
    return ValueOperation.CONCAT.of(Scalar.STRING, first, second);
  }

  /** The same Java value, under a type that means more or less. */
  public static Expr retyped(Expr value, Type type) {
    return ValueOperation.SAME.of(type, value);
  }

  public static Expr some(Expr value) {
    if (value instanceof Expr.Force force) {
      return force.value();
    }
    return value.type().isOptional() || isError(value) ? value : new Expr.Some(value);
  }

  public static Expr force(Expr value) {
    if (value instanceof Expr.Some some) {
      return some.value();
    }
    if (value instanceof Expr.If guard && Effects.isView(guard)) {
      return force(guard.then());
    }
    return value.type().isOptional() ? new Expr.Force(value) : value;
  }

  public static Expr present(Expr value) {
    if (!value.type().isOptional() || value instanceof Expr.Some) {
      return bind(value, unused -> TRUE);
    }
    if (value instanceof Expr.If guard && Effects.isView(guard)) {
      return and(guard.condition(), present(guard.then()));
    }
    return isAbsent(value) ? FALSE : new Expr.Present(value);
  }

  /** A value as steps see it, with any {@code java.util.Optional} taken off. */
  public static Expr open(Expr value) {
    return value.type() instanceof Type.Wrapped ? new Expr.Unwrap(value) : value;
  }

  public static Expr choose(Expr condition, Expr then, Expr otherwise) {
    if (condition.equals(TRUE) || condition.equals(FALSE)) {
      return condition.equals(TRUE) ? then : otherwise;
    }
    return new Expr.If(then.type(), condition, then, otherwise);
  }

  /** The value where the condition holds, and otherwise an absent one. */
  public static Expr when(Expr condition, Expr value) {
    if (condition instanceof Expr.Present present
        && Effects.isView(value)
        && present.value().equals(some(value))) {
      return present.value();
    }
    if (value instanceof Expr.Under under
        && Effects.isView(condition)
        && !Effects.readsClass(condition)) {
      return under.withOperands(List.of(when(condition, under.value())));
    }
    return isError(value) ? ERROR : choose(condition, some(value), absent(value.type()));
  }

  public static Expr and(Expr first, Expr second) {
    boolean addsNothing = second.equals(TRUE) || (second.equals(first) && Effects.isView(first));
    return addsNothing ? first : choose(first, second, FALSE);
  }

  public static Expr or(Expr first, Expr second) {
    return second.equals(FALSE) ? first : choose(first, TRUE, second);
  }

  public static Expr not(Expr condition) {
    if (condition.equals(TRUE) || condition.equals(FALSE)) {
      return condition.equals(TRUE) ? FALSE : TRUE;
    }
    List<Expr> operands = condition.operands();
    Comparison opposite =
        condition instanceof Expr.Op op && op.operation() instanceof Comparison comparison
            ? comparison.opposite()
            : null;
    if (opposite != null) {
      return compare(opposite, operands.get(0), operands.get(1));
    }
    if (condition.is(ValueOperation.NOT)) {
      return operands.get(0);
    }
    if (condition.is(ValueOperation.IS_ABSENT)) {
      return new Expr.Present(operands.get(0));
    }
    return condition instanceof Expr.Present
        ? ValueOperation.IS_ABSENT.test(operands.get(0))
        : ValueOperation.NOT.test(condition);
  }

  /** A condition that may be absent, as one that is then false. */
  public static Expr holds(Expr condition) {
    if (condition instanceof Expr.Some some) {
      return some.value();
    } else if (isAbsent(condition)) {
      return FALSE;
    } else if (condition.type().isOptional() && condition instanceof Expr.If choice) {
      return choose(choice.condition(), holds(choice.then()), holds(choice.otherwise()));
    } else if (condition.type().isOptional() && condition instanceof Expr.After after) {
      return after(after.operations(), holds(after.value()));
    }
    return condition.type().isOptional()
        ? bind(condition, known -> and(present(known), force(known)))
        : condition;
  }

  public static Expr allPresent(List<Expr> views) {
    return views.stream().map(Exprs::present).reduce(TRUE, Exprs::and);
  }

  public static Expr get(Expr struct, Field field) {
    if (struct instanceof Expr.Make make && make.type() instanceof Shape shape) {
      return make.operands().get(shape.fields().indexOf(field));
    }
    return open(new Expr.Get(field.type(), struct, field.name()));
  }

  /** A class's property with no check, which is optional unless Java holds it as a primitive. */
  public static Expr getUnchecked(Expr object, Property getter) {
    Type type =
        Validation.canBeMissing(getter.component()) || !getter.presence().isEmpty()
            ? getter.optional().type()
            : getter.type();
    return open(new Expr.Get(type, object, getter.name(), false));
  }

  /** The value, as an optional one if it is a property that only seems to be required. */
  public static Expr mayBeAbsent(Expr value) {
    if (value instanceof Expr.Get get
        && !get.type().isOptional()
        && get.target().type() instanceof ClassType object) {
      Property getter = requireNonNull(object.getter(get.field()));
      return getter.is(Property.Trait.MAY_BE_ABSENT)
          ? new Expr.Get(get.type().optional(), get.target(), get.field())
          : value;
    }
    return value;
  }

  /** Like {@link #bind}, but also calls a getter only once, and before the use. */
  public static Expr hold(String hint, Expr value, UnaryOperator<Expr> use) {
    if (Effects.isView(value) && !Effects.readsClass(value)) {
      return use.apply(value);
    }
    Var variable = new Var(hint, value.type());
    Expr used = use.apply(variable);
    return isError(used)
        ? ERROR
        : used == variable ? value : after(List.of(new RowOp.Let(variable, value, null)), used);
  }

  /** A value whose problems, if it can have any, lie under a path. */
  public static Expr under(String path, @Nullable Var position, Expr value) {
    boolean saysMore = !path.isEmpty() || position != null;
    return saysMore && !isError(value) && (Effects.canFail(value) || Effects.readsClass(value))
        ? new Expr.Under(path, position, value)
        : value;
  }

  /** The value, or a bad row if it is absent. */
  public static Expr require(Expr value, String message) {
    return value.type().isOptional()
        ? force(Guard.REQUIRE.of(value.type(), value, text(message)))
        : value;
  }

  /** An array, a {@code Collection} or the like as a list. Any other value stays as it is. */
  public static Expr listed(Expr value) {
    Type type = value.type().required();
    if (!Sequences.isOther(type)) {
      return value;
    }
    return lift(
        value,
        present -> {
          Loop loop = Loop.over(present);
          return new Expr.Gather(
              new Flow(new Flow.Once(), List.of(loop.expand())), loop.element(), true);
        });
  }

  /** Uses a value more than once, computing it once. */
  public static Expr bind(Expr value, UnaryOperator<Expr> use) {
    return bindAll(List.of(value), known -> use.apply(known.get(0)));
  }

  public static Expr bindAll(List<Expr> values, Function<List<Expr>, Expr> use) {
    List<RowOp> lets = new ArrayList<>();
    List<Expr> views = new ArrayList<>();
    for (Expr value : values) {
      if (Effects.isView(value)) {
        views.add(value);
      } else {
        Var variable = new Var("value", value.type());
        lets.add(new RowOp.Let(variable, value, null));
        views.add(variable);
      }
    }
    return after(lets, use.apply(views));
  }

  public static Expr after(List<RowOp> operations, Expr value) {
    return operations.isEmpty() ? value : new Expr.After(List.copyOf(operations), value);
  }

  /** Computes on required values. The result is absent if any of these is. */
  public static Expr lift(List<Expr> values, Function<List<Expr>, Expr> compute) {
    if (values.stream().noneMatch(value -> value.type().isOptional())) {
      return compute.apply(values);
    }
    return bindAll(
        values,
        known -> when(allPresent(known), compute.apply(known.stream().map(Exprs::force).toList())));
  }

  public static Expr lift(Expr value, UnaryOperator<Expr> compute) {
    return lift(List.of(value), known -> compute.apply(known.get(0)));
  }

  /** A list of what becomes of each element of a collection. */
  public static Expr each(Expr collection, UnaryOperator<Expr> change) {
    Loop loop = Loop.over(collection);
    Expr changed = change.apply(loop.element());
    if (isError(changed)) {
      return ERROR;
    }
    return Effects.isView(changed)
        ? new Expr.Each(loop.expand().collection(), loop.expand().element(), changed)
        : new Expr.Gather(new Flow(new Flow.Once(), List.of(loop.expand())), changed, true);
  }

  /** Whether any of these conditions holds. They nest evenly, as there may be hundreds. */
  public static Expr any(List<Expr> conditions) {
    int half = conditions.size() / 2;
    if (half == 0) {
      return conditions.isEmpty() ? FALSE : conditions.get(0);
    }
    return or(any(conditions.subList(0, half)), any(conditions.subList(half, conditions.size())));
  }

  public static Expr anyPresent(List<Expr> views) {
    return any(views.stream().map(Exprs::present).toList());
  }

  public static Expr joined(Expr... texts) {
    return Stream.of(texts).reduce(Exprs::concat).orElseThrow();
  }

  /** The element at an index that the list is known to have. */
  public static Expr elementAt(Expr list, Expr index) {
    Type element = requireNonNull(list.type().element());
    return element.isPrimitive()
        ? force(CollectionOperation.ELEMENT.of(element.optional(), list, index))
        : open(CollectionOperation.ELEMENT.of(element, list, index));
  }

  /** A list's elements as a set, in the same order. */
  public static Expr toSet(Expr list) {
    return isError(list)
        ? list
        : copy(
            new Type.SetType(requireNonNull(list.type().element())),
            "java.util.LinkedHashSet",
            list);
  }

  /** The list, or one absent element if it has none: what an outer step loops over. */
  public static Expr orOneAbsent(Expr list) {
    Type element = requireNonNull(list.type().element());
    return CollectionOperation.OR_ONE_ABSENT.of(
        new Type.ListType(element.isOptional() ? element : element.optional()), list);
  }

  /** What to call a variable that holds a view. */
  public static String nameOf(Expr view) {
    if (view instanceof Expr.Unwrap || view instanceof Expr.Force || view instanceof Expr.Some) {
      return nameOf(view.operands().get(0));
    } else if (view instanceof Expr.If guard) {
      return nameOf(guard.then());
    } else if (view instanceof Expr.Constant constant) {
      return constant.hint();
    } else if (view instanceof Expr.Literal literal
        && literal.value() instanceof BigDecimal number
        && !literal.type().isPrimitive()) {
      return "number_" + number.toString().replace("-", "minus_").replace('.', '_');
    }
    return view instanceof Var variable
        ? variable.hint()
        : view instanceof Expr.Get get ? get.field() : "value";
  }
}
