package dev.tenon.processor.check.expr;

import static dev.tenon.processor.check.expr.Arguments.failing;
import static dev.tenon.processor.check.expr.Arguments.lifted;
import static dev.tenon.processor.model.Scalar.BOOLEAN;
import static dev.tenon.processor.model.Scalar.STRING;
import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import java.util.List;
import java.util.regex.Pattern;

/** Functions of text. */
final class TextFunctions {
  private TextFunctions() {}

  static List<Builtin> all() {
    return List.of(
        new Builtin(
            "upper(s)",
            in -> lifted(STRING, "$0.toUpperCase($[java.util.Locale].ROOT)", in.text(0))),
        new Builtin(
            "lower(s)",
            in -> lifted(STRING, "$0.toLowerCase($[java.util.Locale].ROOT)", in.text(0))),
        new Builtin("trim(s)", in -> lifted(STRING, "$0.trim()", in.text(0))),
        new Builtin("length(s)", in -> lifted(Scalar.INT, "$0.length()", in.text(0))),
        new Builtin("substring(s, from[, to])", TextFunctions::substring),
        new Builtin(
            "replace(s, old, new)",
            in -> lifted(STRING, "$0.replace($1, $2)", in.text(0), in.text(1), in.text(2))),
        test("contains"),
        test("startsWith"),
        test("endsWith"),
        new Builtin(
            "split(s, separator)",
            in -> failing(new Type.ListType(STRING), "$[Texts].split($*)", in.text(0), in.text(1))),
        new Builtin("joinText(list, separator)", TextFunctions::join),
        pad("padLeft"),
        pad("padRight"),
        new Builtin(
            "matches(s, regex)",
            in -> lifted(BOOLEAN, "$1.matcher($0).matches()", in.text(0), regex(in))),
        new Builtin(
            "replaceAll(s, regex, new)",
            in ->
                failing(
                    STRING, "$1.matcher($0).replaceAll($2)", in.text(0), regex(in), in.text(2))),
        new Builtin(
            "extract(s, regex)",
            in -> lifted(STRING.optional(), "$[Texts].extract($*)", in.text(0), regex(in))));
  }

  private static Builtin test(String name) {
    return new Builtin(
        name + "(s, part)", in -> lifted(BOOLEAN, "$0." + name + "($1)", in.text(0), in.text(1)));
  }

  private static Builtin pad(String name) {
    return new Builtin(
        name + "(s, width, pad)",
        in -> failing(STRING, "$[Texts]." + name + "($*)", in.text(0), in.integer(1), in.text(2)));
  }

  private static Expr substring(Arguments in) {
    String template = "$[Texts].substring($*)";
    return in.size() == 2
        ? failing(STRING, template, in.text(0), in.integer(1))
        : failing(STRING, template, in.text(0), in.integer(1), in.integer(2));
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
    return lifted(STRING, "$[Texts].join($*)", in.as(0, texts), in.text(1));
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
        Exprs.op(
            Type.Opaque.of("java.util.regex.Pattern"),
            "$[java.util.regex.Pattern].compile($0)",
            Exprs.text(regex)));
  }
}
