package dev.tenon.processor.read;

import dev.tenon.processor.model.Constraint;
import dev.tenon.processor.model.Constraint.Plain;
import dev.tenon.processor.model.Constraint.Rule;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.model.Words;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.regex.PatternSyntaxException;
import javax.lang.model.element.AnnotationMirror;

/**
 * What each built-in constraint means, and which types it suits. A fault is an {@link
 * IllegalArgumentException}, with the end of a sentence.
 */
final class ConstraintRules {
  private static final int MAX_DIGITS = 1000;
  private static final Map<String, Integer> REGEX_FLAGS =
      Map.of(
          "UNIX_LINES",
          Pattern.UNIX_LINES,
          "CASE_INSENSITIVE",
          Pattern.CASE_INSENSITIVE,
          "COMMENTS",
          Pattern.COMMENTS,
          "MULTILINE",
          Pattern.MULTILINE,
          "DOTALL",
          Pattern.DOTALL,
          "UNICODE_CASE",
          Pattern.UNICODE_CASE,
          "CANON_EQ",
          Pattern.CANON_EQ);

  private ConstraintRules() {}

  /** The rules of the constraint with this simple name; none if it is not known. */
  static List<Rule> of(String name, AnnotationMirror mirror) {
    return switch (name) {
      case "NotNull" -> List.of(Plain.PRESENT);
      case "Null" -> List.of(Plain.ABSENT);
      case "NotEmpty" -> List.of(Plain.NOT_EMPTY);
      case "NotBlank" -> List.of(Plain.NOT_BLANK);
      case "AssertTrue", "AssertFalse" -> List.of(new Constraint.Is(name.endsWith("True")));
      case "Min", "Max", "DecimalMin", "DecimalMax" ->
          List.of(
              new Constraint.Bound(
                  limit(mirror),
                  name.endsWith("Max"),
                  text(mirror, "inclusive", "true").equals("true")));
      case "Positive", "PositiveOrZero", "Negative", "NegativeOrZero" ->
          List.of(
              new Constraint.Bound(
                  BigDecimal.ZERO, name.startsWith("Negative"), name.endsWith("OrZero")));
      case "Past", "PastOrPresent", "Future", "FutureOrPresent" ->
          List.of(new Constraint.When(name.startsWith("Past"), name.endsWith("OrPresent")));
      case "Size" -> List.of(size(mirror));
      case "Digits" ->
          List.of(new Constraint.Digits(count(mirror, "integer", 0), count(mirror, "fraction", 0)));
      case "Pattern" -> List.of(matches(mirror));
      case "Email" ->
          text(mirror, "regexp", ".*").equals(".*")
              ? List.of(Plain.EMAIL)
              : List.of(Plain.EMAIL, matches(mirror));
      default -> List.of();
    };
  }

  static String text(AnnotationMirror mirror, String member, String fallback) {
    return Annotations.values(mirror, member).stream()
        .map(Object::toString)
        .findFirst()
        .orElse(fallback);
  }

  private static BigDecimal limit(AnnotationMirror mirror) {
    String text = text(mirror, "value", "");
    try {
      BigDecimal limit = new BigDecimal(text);
      if (Math.abs((long) limit.scale()) <= MAX_DIGITS) {
        return limit;
      }
    } catch (NumberFormatException e) {
      throw new IllegalArgumentException("needs a number, not \"" + text + '"', e);
    }
    throw new IllegalArgumentException("has a limit of more than " + MAX_DIGITS + " digits");
  }

  private static int count(AnnotationMirror mirror, String member, int fallback) {
    int count = Integer.parseInt(text(mirror, member, Integer.toString(fallback)));
    if (count < 0) {
      throw new IllegalArgumentException("has a negative `" + member + "`");
    }
    return count;
  }

  private static Rule size(AnnotationMirror mirror) {
    Constraint.Size size =
        new Constraint.Size(count(mirror, "min", 0), count(mirror, "max", Integer.MAX_VALUE));
    if (size.min() > size.max()) {
      throw new IllegalArgumentException("has a `min` above its `max`");
    }
    return size;
  }

  private static Rule matches(AnnotationMirror mirror) {
    String regex = text(mirror, "regexp", "");
    int flags =
        Annotations.values(mirror, "flags").stream()
            .map(flag -> REGEX_FLAGS.getOrDefault(flag.toString(), 0))
            .reduce(0, (a, b) -> a | b);
    try {
      return new Constraint.Matches(Pattern.compile(regex, flags).pattern(), flags);
    } catch (PatternSyntaxException e) {
      throw new IllegalArgumentException(
          "has a bad regex: " + Words.lowerFirst(e.getDescription()), e);
    }
  }

  static void requireFit(Rule rule, Type type) {
    if (rule instanceof Constraint.Bound || rule instanceof Constraint.Digits) {
      require(type.isNumber() || type.isText(), "a number or text", type);
    } else if (rule instanceof Constraint.Size || rule == Plain.NOT_EMPTY) {
      boolean sized =
          type.isCollection() || type instanceof Type.MapType || type instanceof Type.ArrayOf;
      require(
          sized || type.isText() || type == Scalar.BYTES,
          "text, a collection, a map or an array",
          type);
    } else if (rule instanceof Constraint.Is) {
      require(type == Scalar.BOOLEAN, "a boolean", type);
    } else if (rule instanceof Constraint.When) {
      require(type instanceof Scalar scalar && scalar.isTemporal(), "a date or a time", type);
    } else if (rule != Plain.PRESENT && rule != Plain.ABSENT) {
      require(type.isText(), "a String", type);
    }
  }

  private static void require(boolean fits, String wanted, Type type) {
    if (!fits && type != Type.Special.ERROR) {
      throw new IllegalArgumentException("needs " + wanted + ", not " + type);
    }
  }
}
