package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.JsonNullables;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Shape;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.TypeGraph;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.WrapperOperation;
import java.util.ArrayList;
import java.util.List;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Types that only hold one value: a record of one component, and {@code JsonNullable}. */
public record Wrappers(Conversions conversions) {

  /** Null unless one side is such a record, and what it holds fits the other. */
  @Nullable Expr ofRecord(Expr value, Type target, Trail trail) {
    Field wanted = onlyField(target);
    if (value.type() instanceof Shape || target instanceof Shape) {
      return null;
    }
    Expr unwrapped = unwrap(value, target, trail);
    return unwrapped != null || wanted == null
        ? unwrapped
        : attempt(
            trail,
            trying ->
                Exprs.hold(
                    wanted.name(),
                    conversions.convert(value, wanted.type(), trying),
                    known -> trail.place(new Expr.Make((Struct) target, List.of(known)))));
  }

  /**
   * Whether one record only wraps the other, or what a mapper makes that of, and shares no name.
   */
  boolean holdsWhatIsWanted(Type type, Type target, Trail trail) {
    if (trail.path().isEmpty()
        || !(type instanceof Struct from)
        || !(target instanceof Struct to)) {
      return false;
    }
    BiPredicate<Type, Type> fits =
        (a, b) ->
            a.required().equals(b.required())
                || !conversions.converters().between(a, b, trail).isEmpty();
    Field held = onlyField(from);
    Field wanted = onlyField(to);
    boolean wraps =
        (held != null && fits.test(held.type(), to))
            || (wanted != null && fits.test(from, wanted.type()));
    return wraps && to.madeOf().stream().noneMatch(field -> from.field(field.name()) != null);
  }

  /** Null unless a record wraps a value that may be absent, which fits an optional target. */
  @Nullable Expr ofOptional(Expr value, Type target, Trail trail) {
    Type type = value.type().required();
    Type wanted = target.required();
    Field held = onlyField(type);
    boolean applies =
        held != null
            && held.type().isOptional()
            && !(wanted instanceof Type.Opaque opaque && opaque.is("java.lang.Object"))
            && (!Signatures.isRow(wanted) || holdsWhatIsWanted(type, wanted, trail));
    return applies ? unwrap(value, target, trail) : null;
  }

  /** What such a record holds, as a type; null if it is none, or that does not fit. */
  private @Nullable Expr unwrap(Expr value, Type target, Trail trail) {
    Field held = onlyField(value.type().required());
    return held == null
        ? null
        : attempt(
            trail,
            trying ->
                Exprs.bind(
                    value,
                    known ->
                        conversions.convert(
                            Exprs.lift(known, present -> Exprs.get(present, held)),
                            target,
                            trying)));
  }

  private static @Nullable Expr attempt(Trail trail, Function<Trail, Expr> convert) {
    List<Mismatch> found = new ArrayList<>();
    Expr converted = convert.apply(trail.trying(found, trail.caller().warnings()));
    return found.isEmpty() ? converted : null;
  }

  /** One that holds itself has no end to unwrap to. */
  private static @Nullable Field onlyField(Type type) {
    return type instanceof RecordType record
            && record.fields().size() == 1
            && !TypeGraph.holdsItself(record)
        ? record.fields().get(0)
        : null;
  }

  /** Null unless either side is one. Between two, a value that was left out stays so. */
  @Nullable Expr ofJsonNullable(Expr value, Type target, Trail trail) {
    Type held = JsonNullables.contentOf(value.type());
    Type wanted = JsonNullables.contentOf(target);
    boolean takesAny =
        target.required() instanceof Type.Opaque opaque && opaque.is("java.lang.Object");
    if ((held == null && wanted == null)
        || takesAny
        || value.type().required().equals(target.required())) {
      return null;
    }
    Expr converted;
    if (held == null) {
      converted =
          wrap(conversions.convert(value, requireNonNull(wanted), trail), target.required());
    } else if (wanted == null) {
      return Exprs.hold(
          "value", content(value), known -> conversions.convert(known, target, trail));
    } else {
      converted = map(value, target.required(), known -> conversions.convert(known, wanted, trail));
    }
    return target.isOptional() ? Exprs.some(converted) : converted;
  }

  /** Whether a {@code JsonNullable}, which must be a view, was given at all. */
  public static Expr isDefined(Expr nullable) {
    return Exprs.and(
        Exprs.present(nullable), WrapperOperation.IS_DEFINED.test(Exprs.force(nullable)));
  }

  static Expr holdsNull(Expr nullable) {
    return Exprs.and(isDefined(nullable), Exprs.not(Exprs.present(content(nullable))));
  }

  /** What it holds, which is absent if it is null or was left out. */
  public static Expr content(Expr nullable) {
    Type type = requireNonNull(JsonNullables.contentOf(nullable.type()));
    return Exprs.lift(nullable, present -> WrapperOperation.CONTENT.of(type, present));
  }

  /** One of a type, with what it holds changed, unless it was left out. */
  public static Expr map(Expr nullable, Type type, UnaryOperator<Expr> change) {
    Expr undefined = WrapperOperation.UNDEFINED.of(type);
    return Exprs.hold(
        "nullable",
        nullable,
        known -> {
          Expr changed = wrap(Exprs.hold("value", content(known), change), type);
          return Exprs.isError(changed)
              ? changed
              : Exprs.choose(isDefined(known), changed, undefined);
        });
  }

  private static Expr wrap(Expr content, Type type) {
    return Exprs.isError(content) ? content : WrapperOperation.DEFINED.of(type, content);
  }
}
