package dev.tenon.processor.check.bind;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Observer;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import dev.tenon.processor.syntax.ParsedExpr;
import dev.tenon.processor.typed.CollectionOperation;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.Guard;
import dev.tenon.processor.typed.ValueOperation;
import java.math.BigDecimal;
import java.time.DateTimeException;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Literals, which take the type that is wanted of them, and are checked against it at compile time.
 */
public final class Literals {
  private static final int MAX_DIGITS = 400;

  private static final Map<Type, Function<String, Object>> PARSERS =
      Map.of(
          Scalar.DATE, LocalDate::parse,
          Scalar.TIME, LocalTime::parse,
          Scalar.DATE_TIME, LocalDateTime::parse,
          Scalar.INSTANT, Instant::parse,
          Scalar.OFFSET_DATE_TIME, OffsetDateTime::parse,
          Scalar.DURATION, Duration::parse,
          Scalar.UUID, UUID::fromString);

  private static final Map<Type, String> EXAMPLES =
      Map.of(
          Scalar.DATE,
          "2021-12-31",
          Scalar.TIME,
          "23:59:00",
          Scalar.DATE_TIME,
          "2021-12-31T23:59:00",
          Scalar.INSTANT,
          "2021-12-31T23:59:00Z",
          Scalar.OFFSET_DATE_TIME,
          "2021-12-31T23:59:00+01:00",
          Scalar.DURATION,
          "PT1H30M",
          Scalar.UUID,
          "123e4567-e89b-12d3-a456-426614174000");

  private Literals() {}

  /** A number as it was written, in the smallest usual type that holds it. */
  public static Expr number(ParsedExpr.Numeral numeral) {
    String digits = numeral.digits().replace("_", "").replace("L", "");
    BigDecimal value =
        digits.length() <= MAX_DIGITS && !digits.matches(".*[eE][+-]?[0-9]{5,}")
            ? new BigDecimal(digits)
            : null;
    if (value == null
        || Double.isInfinite(value.doubleValue())
        || (value.signum() != 0 && value.doubleValue() == 0)) {
      throw new Mistake(
          Code.BAD_LITERAL,
          numeral.span(),
          "this number is out of range",
          "keep it within what a double holds, or write toDecimal(\"...\")");
    }
    if (!digits.matches("-?[0-9]+")) {
      return new Expr.Literal(Scalar.DOUBLE, value);
    }
    Scalar type =
        fits(value, Scalar.INT) && !numeral.digits().endsWith("L") ? Scalar.INT : Scalar.LONG;
    return new Expr.Literal(fits(value, type) ? type : Scalar.BIG_INTEGER, value);
  }

  private static boolean fits(BigDecimal whole, Type type) {
    int bits =
        Map.<Type, Integer>of(Scalar.BYTE, 8, Scalar.SHORT, 16, Scalar.INT, 32, Scalar.LONG, 64)
            .getOrDefault(type, Integer.MAX_VALUE);
    return whole.toBigInteger().bitLength() < bits;
  }

  /** The literals that a value chooses among, or null if it can be anything else. */
  public static @Nullable List<Expr.Literal> choices(Expr value) {
    if (value instanceof Expr.Literal literal) {
      return literal.value() == null ? List.of() : List.of(literal);
    }
    if (value instanceof Expr.If choice) {
      List<Expr.Literal> first = choices(choice.then());
      List<Expr.Literal> second = first == null ? null : choices(choice.otherwise());
      return second == null
          ? null
          : Stream.concat(requireNonNull(first).stream(), second.stream()).toList();
    }
    if (value instanceof Expr.Some
        || value instanceof Expr.After
        || value.is(ValueOperation.FOLDED)
        || isRetyped(value)) {
      return choices(value.operands().get(0));
    }
    return rejection(value) != null ? List.of() : null;
  }

  private static boolean isRetyped(Expr value) {
    return value.is(ValueOperation.SAME) && value.type().required().isText();
  }

  private static Expr.@Nullable Op rejection(Expr value) {
    Expr inner = value instanceof Expr.Force force ? force.value() : value;
    return inner instanceof Expr.Op op && op.is(Guard.REJECT_VALUE) ? op : null;
  }

  /** Whether a value is only literals, all of a kind that can take this required type. */
  public static boolean suits(Expr value, Type type) {
    List<Expr.Literal> choices = choices(value);
    return choices != null
        && !choices.isEmpty()
        && choices.stream().allMatch(literal -> suits(literal, type, literal.value()));
  }

  private static boolean suits(Expr.Literal literal, Type type, @Nullable Object value) {
    if (value instanceof BigDecimal number) {
      if (literal.type() == Scalar.LONG && type.fitsLong()) {
        return type == Scalar.LONG;
      }
      if (type.isFloating()) {
        double nearest = type == Scalar.FLOAT ? number.floatValue() : number.doubleValue();
        return Double.isFinite(nearest)
            && (literal.type().isWhole()
                ? new BigDecimal(nearest).compareTo(number) == 0
                : (nearest == 0) == (number.signum() == 0));
      }
      return type == Scalar.DECIMAL
          || (type.isWhole() && literal.type().isWhole() && fits(number, type));
    }
    return literal.type().isText()
        && (type.isText()
            || type instanceof Type.EnumType
            || PARSERS.containsKey(type)
            || (type == Scalar.CHAR && String.valueOf(value).length() == 1));
  }

  /** The literals as a type, or null if they are not of its kind. */
  static @Nullable Expr adapt(Expr value, Type target, Trail trail, Observer observer) {
    if (!suits(value, target.required())) {
      return null;
    }
    List<String> allowed = constantsOf(target.required());
    if (allowed != null && observer != Observer.NONE) {
      List<String> quoted = allowed.stream().map(Literals::quoted).toList();
      requireNonNull(choices(value))
          .forEach(literal -> observer.oneOf(quoted(String.valueOf(literal.value())), quoted));
    }
    return rewrite(value, target.required(), trail);
  }

  private static String quoted(String text) {
    return text.contains("\"") ? "'" + text + "'" : '"' + text + '"';
  }

  private static Expr rewrite(Expr value, Type target, Trail trail) {
    Type type = value.type().isOptional() ? target.optional() : target;
    Expr.Op rejection = rejection(value);
    if (rejection != null) {
      List<Expr> parts = rejection.operands();
      return Exprs.reject(
          type, String.valueOf(((Expr.Literal) parts.get(1)).value()), parts.get(2), parts.get(3));
    }
    if (value instanceof Expr.If choice) {
      return new Expr.If(
          type,
          choice.condition(),
          rewrite(choice.then(), target, trail),
          rewrite(choice.otherwise(), target, trail));
    }
    if (value instanceof Expr.After after) {
      return new Expr.After(after.operations(), rewrite(after.value(), target, trail));
    }
    if (value instanceof Expr.Literal literal) {
      return literal.value() instanceof String text
          ? text(text, target, trail)
          : new Expr.Literal(type, literal.value());
    }
    Expr inner = rewrite(value.operands().get(0), target, trail);
    return value instanceof Expr.Some ? Exprs.some(inner) : inner;
  }

  private static Expr text(String text, Type target, Trail trail) {
    List<String> allowed = constantsOf(target);
    if (allowed != null && !allowed.contains(text)) {
      return trail.fail(
          Code.UNKNOWN_CONSTANT,
          '"'
              + text
              + "\" is not "
              + (target instanceof Type.EnumType
                  ? "a constant of " + target
                  : "one of the allowed values"),
          NearMiss.hint(text, allowed, "it can be " + String.join(", ", allowed)));
    }
    Function<String, Object> parser = PARSERS.get(target);
    if (parser == null) {
      return new Expr.Literal(target, text);
    }
    try {
      Object unused = parser.apply(text);
    } catch (DateTimeException | IllegalArgumentException e) {
      return trail.fail(
          Code.BAD_LITERAL,
          '"' + text + "\" is not a " + target,
          "write it like " + example(target));
    }
    return new Expr.Constant(
        (target == Scalar.DATE ? "date" : target.toString()) + "_" + text.replaceAll("\\W", "_"),
        Conversion.FROM_VALID_TEXT.of(target, Exprs.text(text)));
  }

  /** How a literal of a type that is parsed from text looks. */
  public static String example(Type type) {
    return '"' + requireNonNull(EXAMPLES.get(type)) + '"';
  }

  /** The values of an enum or of a closed set, or null for any other type. */
  public static @Nullable List<String> constantsOf(Type type) {
    if (type instanceof Type.OneOf closed) {
      return closed.values();
    }
    return type instanceof Type.EnumType enumType ? enumType.constants() : null;
  }

  /** A constant set of some literals. */
  public static Expr setOf(List<Expr> literals, Type element) {
    Expr list = new Expr.ListOf(new Type.ListType(element), literals);
    return new Expr.Constant(
        "values", CollectionOperation.UNORDERED.of(new Type.SetType(element), list));
  }

  public static Pattern regex(String regex, Span span) {
    if (regex.chars().anyMatch(Character::isISOControl)) {
      throw new Mistake(
          Code.BAD_REGEX,
          span,
          "this regex holds a control character",
          "Java reads the text block first, so every backslash must be doubled: \\\\b, not \\b");
    }
    try {
      return Pattern.compile(regex);
    } catch (PatternSyntaxException e) {
      throw new Mistake(
          Code.BAD_REGEX,
          span,
          "this is not a regex: " + Words.lowerFirst(e.getDescription()),
          "to match a character such as ( or [ itself, put \\\\ before it");
    }
  }
}
