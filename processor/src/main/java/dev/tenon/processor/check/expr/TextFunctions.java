package dev.tenon.processor.check.expr;

import static dev.tenon.processor.model.Scalar.BOOLEAN;
import static dev.tenon.processor.model.Scalar.STRING;
import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.regex.Pattern;

/** Functions of text. */
final class TextFunctions {
  private TextFunctions() {}

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case UPPER, LOWER, TRIM -> in.apply(STRING, in.text(0));
      case LENGTH -> in.apply(Scalar.INT, in.text(0));
      case SUBSTRING ->
          in.size() == 2
              ? in.apply(STRING, in.text(0), in.integer(1))
              : in.apply(STRING, in.text(0), in.integer(1), in.integer(2));
      case REPLACE -> in.apply(STRING, in.text(0), in.text(1), in.text(2));
      case CONTAINS, STARTS_WITH, ENDS_WITH -> in.apply(BOOLEAN, in.text(0), in.text(1));
      case SPLIT -> in.apply(new Type.ListType(STRING), in.text(0), in.text(1));
      case JOIN_TEXT -> join(in);
      case PAD_LEFT, PAD_RIGHT -> in.apply(STRING, in.text(0), in.integer(1), in.text(2));
      case MATCHES -> matches(in);
      case REPLACE_ALL -> in.apply(STRING, in.text(0), regex(in), in.text(2));
      case EXTRACT -> in.apply(STRING.optional(), in.text(0), regex(in));
      default -> throw in.notLowered();
    };
  }

  /** Searching for a word that every match has is many times quicker than the regex. */
  private static Expr matches(Arguments in) {
    Expr text = in.text(0);
    Expr regex = regex(in);
    String word = RequiredWords.longestOf(requireNonNull(in.literal(1)));
    if (word.isEmpty()) {
      return in.apply(BOOLEAN, text, regex);
    }
    return Exprs.lift(
        text,
        present ->
            Exprs.bind(
                present,
                known ->
                    Exprs.and(
                        Exprs.call(FunctionKind.CONTAINS, BOOLEAN, known, Exprs.text(word)),
                        Exprs.call(FunctionKind.MATCHES, BOOLEAN, known, regex))));
  }

  private static Expr join(Arguments in) {
    Type element = in.type(0).isCollection() ? requireNonNull(in.type(0).element()) : null;
    in.require(
        0,
        element != null
            && (element.required().isText() || element.required() == Type.Special.NOTHING),
        "a list of text");
    Type texts =
        new Type.ListType(requireNonNull(element).isOptional() ? STRING.optional() : STRING);
    return in.apply(STRING, in.as(0, texts), in.text(1));
  }

  private static Expr regex(Arguments in) {
    String regex = in.literal(1);
    if (regex == null) {
      throw new Mistake(
          Code.BAD_REGEX,
          in.span(1),
          "a regex must be a literal, so that it can be checked now",
          "for one that varies, call a Java method");
    }
    Pattern unused = Literals.regex(regex, in.span(1));
    return new Expr.Constant(
        "pattern",
        Conversion.REGEX.of(Type.Opaque.of("java.util.regex.Pattern"), Exprs.text(regex)));
  }
}
