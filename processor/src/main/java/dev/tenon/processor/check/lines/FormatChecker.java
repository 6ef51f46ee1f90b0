package dev.tenon.processor.check.lines;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.Signatures;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Component;
import dev.tenon.processor.model.Constraints;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.LineFormat;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Origin;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.LinePattern;
import dev.tenon.processor.syntax.Name;
import dev.tenon.processor.typed.Access;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.TypedLineFormat;
import dev.tenon.processor.typed.Var;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Checks one line format against its record. */
final class FormatChecker {
  private static final String DISCARD = "_";

  private final RecordType record;
  private final LineFormat format;
  private final List<Diagnostic> faults = new ArrayList<>();
  private final Map<String, Component> targets = new LinkedHashMap<>();
  private final Map<String, Component> holes = new LinkedHashMap<>();
  private final Set<String> misspelt = new HashSet<>();

  FormatChecker(RecordType record, LineFormat format) {
    this.record = record;
    this.format = format;
  }

  List<Diagnostic> faults() {
    return faults;
  }

  /** The format, or null if it has faults. */
  @Nullable TypedLineFormat check() {
    try {
      Method factory = format.via().isEmpty() ? null : factory();
      (factory == null
              ? record.components()
              : factory.parameters().stream().map(FormatChecker::asComponent).toList())
          .forEach(target -> targets.put(target.field().name(), target));
      String regex =
          LinePattern.parse(format.pattern()).parts().stream()
              .map(this::regex)
              .collect(Collectors.joining());
      targets.values().forEach(this::requireHole);
      return faults.isEmpty() ? lower(regex, factory) : null;
    } catch (Mistake mistake) {
      faults.add(requireNonNull(mistake.diagnostic()));
      return null;
    }
  }

  private static Component asComponent(Method.Parameter parameter) {
    return new Component(
        new Field(parameter.name(), parameter.type(), Origin.fresh()),
        parameter.boxed(),
        List.of(),
        "",
        Constraints.NONE);
  }

  private Method factory() {
    List<Method> named = format.factories();
    String via = "`" + format.via() + "`";
    if (named.size() != 1) {
      throw new Mistake(
          Code.BAD_LINE_FORMAT,
          null,
          record + " has " + (named.isEmpty() ? "no" : "more than one") + " static method " + via,
          "`via` names one static method of the record, whose parameters are the holes");
    }
    Method factory = named.get(0);
    String reason =
        factory.result().type().equals(record)
            ? Signatures.whyUncallable(factory)
            : "it must return " + record;
    if (reason != null) {
      throw new Mistake(Code.BAD_LINE_FORMAT, null, via + " cannot make the record: " + reason);
    }
    return factory;
  }

  private String regex(LinePattern.Part part) {
    if (part instanceof LinePattern.Literal literal) {
      return Stream.of(literal.text().split(HoleShapes.SPACES, -1))
          .map(HoleShapes::quote)
          .collect(Collectors.joining(HoleShapes.SPACES));
    }
    LinePattern.Hole hole = (LinePattern.Hole) part;
    String narrowed = hole.regex() == null ? null : checked(hole.regex());
    if (hole.name().text().equals(DISCARD)) {
      return "(?:" + Objects.requireNonNullElse(narrowed, ".*?") + ")";
    }
    String group = "(?P<h" + holes.size() + ">";
    String shape = shapeOf(hole.name());
    return group + Objects.requireNonNullElse(narrowed, shape) + ")";
  }

  private String shapeOf(Name name) {
    Component target = targets.get(name.text());
    if (target == null) {
      NearMiss.of(name.text(), targets.keySet()).ifPresent(misspelt::add);
      fault(
          name.span(),
          owner() + " `" + name + "`",
          NearMiss.hint(
              name.text(),
              targets.keySet(),
              "the holes can be "
                  + String.join(", ", targets.keySet())
                  + ", or _ to throw text away"));
      return "";
    }
    String shape = HoleShapes.of(target.field().type().required(), target.format());
    if (holes.put(name.text(), target) != null) {
      fault(name.span(), "`" + name + "` has two holes", "throw one away with {_}");
    } else if (shape == null) {
      fault(
          name.span(),
          "`" + name + "` is " + target.field().type() + ", which no hole can hold",
          "take its parts as the parameters of a static method, and name that in `via`");
    }
    return Objects.requireNonNullElse(shape, "");
  }

  private String owner() {
    return format.via().isEmpty()
        ? record + " has no component"
        : "`" + format.via() + "` has no parameter";
  }

  private String checked(Name regex) {
    try {
      if (!com.google.re2j.Pattern.compile(regex.text()).namedGroups().isEmpty()) {
        faults.add(
            Diagnostic.of(Code.BAD_REGEX, regex.span(), "a hole's regex cannot name groups"));
      }
    } catch (com.google.re2j.PatternSyntaxException e) {
      faults.add(
          Diagnostic.of(
              Code.BAD_REGEX,
              regex.span(),
              "this is not a regex: " + e.getDescription(),
              "so that matching takes linear time, a hole has no back references, look-around or possessive repeats"));
    }
    return regex.text();
  }

  private void requireHole(Component target) {
    Field field = target.field();
    if (!field.type().isOptional()
        && !holes.containsKey(field.name())
        && !misspelt.contains(field.name())) {
      fault(
          null,
          "there is no hole for `" + field.name() + "`",
          "add {" + field.name() + "} to the pattern, or make it optional");
    }
  }

  private void fault(@Nullable Span span, String message, String mend) {
    faults.add(Diagnostic.of(Code.BAD_LINE_FORMAT, span, message, mend));
  }

  private TypedLineFormat lower(String regex, @Nullable Method factory) {
    Map<String, Var> values = new LinkedHashMap<>();
    holes.forEach((name, hole) -> values.put(name, new Var(name, hole.field().type())));
    List<Expr> arguments =
        targets.values().stream()
            .map(Component::field)
            .map(
                field ->
                    Objects.<Expr>requireNonNullElseGet(
                        values.get(field.name()), () -> absent(field.type())))
            .toList();
    Expr made =
        factory == null
            ? new Expr.Make(record, arguments)
            : new Access(Access.Kind.METHOD, factory.name())
                .of(record, new Expr.TypeName(record), Exprs.arguments(arguments));
    return new TypedLineFormat(
        format.id(),
        "(?s)" + regex,
        List.copyOf(holes.values()),
        List.copyOf(values.values()),
        made);
  }

  private static Expr absent(Type type) {
    return type instanceof Type.Wrapped ? Conversion.EMPTY_OPTIONAL.of(type) : Exprs.absent(type);
  }
}
