package dev.tenon.processor.check.expr;

import dev.tenon.processor.check.bind.Literals;
import dev.tenon.processor.diagnostic.Advice;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Mistake;
import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.TimePatterns;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Conversion;
import dev.tenon.processor.typed.Expr;
import dev.tenon.processor.typed.Exprs;
import dev.tenon.processor.typed.FunctionCall;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.temporal.TemporalQuery;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** The functions that go between instants, local times, texts and epoch numbers. */
public final class InstantFunctions {
  private static final Type.Opaque ZONE = Type.Opaque.of("java.time.ZoneId");

  private InstantFunctions() {}

  static Expr lower(Arguments in) {
    return switch (in.function()) {
      case IN_ZONE -> in.apply(Scalar.DATE_TIME, instant(in), zone(in));
      case AT_ZONE -> in.apply(Scalar.INSTANT, local(in), zone(in));
      case TO_DATE_TIME -> toDateTime(in);
      case TO_INSTANT ->
          in.type(0).isText() || in.size() > 1
              ? parsed(
                  in, Scalar.INSTANT, Instant::from, "a date, a time and an offset, such as XXX")
              : instant(in);
      case EPOCH_SECONDS, EPOCH_MILLIS -> in.apply(Scalar.LONG, instant(in));
      case FROM_EPOCH_SECONDS, FROM_EPOCH_MILLIS -> in.apply(Scalar.INSTANT, in.whole(0));
      default -> throw in.notLowered();
    };
  }

  /** Any date, or date and time, as an instant. A local one is taken to be in UTC. */
  public static Expr onTimeLine(Expr time) {
    Type type = time.type().required();
    if (type == Scalar.DATE || type == Scalar.DATE_TIME) {
      return Arguments.lifted(
          new FunctionCall(FunctionKind.AT_ZONE), Scalar.INSTANT, time, constantZone("Z"));
    }
    return type == Scalar.INSTANT
        ? time
        : Arguments.lifted(new FunctionCall(FunctionKind.TO_INSTANT), Scalar.INSTANT, time);
  }

  private static Expr instant(Arguments in) {
    Type type = in.type(0);
    if (Literals.suits(in.get(0), Scalar.INSTANT)) {
      return in.as(0, Scalar.INSTANT);
    } else if (type == Scalar.DATE || type == Scalar.DATE_TIME) {
      String value = in.span(0).text();
      throw new Mistake(
          Code.TYPE_MISMATCH,
          in.span(0),
          "`"
              + value
              + "` is "
              + type
              + ", which has no zone, but `"
              + in.call().name()
              + "` needs an Instant",
          "say in which zone it was measured: atZone(" + value + ", \"UTC\") is an Instant");
    }
    in.require(0, type == Scalar.INSTANT || type == Scalar.OFFSET_DATE_TIME, "an Instant");
    return onTimeLine(in.get(0));
  }

  private static Expr local(Arguments in) {
    Type type = in.type(0);
    if (Literals.suits(in.get(0), Scalar.DATE_TIME)) {
      return in.as(0, Scalar.DATE_TIME);
    } else if (type == Scalar.INSTANT || type == Scalar.OFFSET_DATE_TIME) {
      throw new Mistake(
          Code.TYPE_MISMATCH,
          in.span(0),
          "`" + in.span(0).text() + "` is " + type + ", but `atZone` needs a local date and time",
          new Advice(
              "for its local time, write inZone("
                  + in.span(0).text()
                  + ", "
                  + in.span(1).text()
                  + ")",
              Mend.replace(in.call().name().span(), "inZone")));
    }
    in.require(0, type == Scalar.DATE || type == Scalar.DATE_TIME, "a time of day");
    return in.get(0);
  }

  /** A literal is checked now, and looked up once. */
  private static Expr zone(Arguments in) {
    if (in.type(1) instanceof Type.Opaque given
        && (given.is("java.time.ZoneId") || given.is("java.time.ZoneOffset"))) {
      return in.get(1);
    }
    String name = in.literal(1);
    if (name == null) {
      return Arguments.lifted(Conversion.ZONE, ZONE, in.text(1));
    }
    try {
      ZoneId unused = ZoneId.of(name);
    } catch (DateTimeException e) {
      Set<String> known = new TreeSet<>(ZoneId.getAvailableZoneIds());
      Optional<String> meant =
          known.stream()
              .filter(each -> each.endsWith("/" + name.replace(' ', '_')))
              .findFirst()
              .or(() -> name.contains("/") ? NearMiss.of(name, known) : Optional.empty());
      throw new Mistake(
          Code.BAD_LITERAL,
          in.span(1),
          in.span(1).text() + " is no time zone",
          meant
              .map(each -> Advice.meant(in.span(1), '"' + each + '"'))
              .orElse(
                  new Advice(
                      "name a region, such as \"America/New_York\", or write \"UTC\" or an offset such as \"+01:00\"")));
    }
    return constantZone(name);
  }

  private static Expr constantZone(String name) {
    return new Expr.Constant("zone", Conversion.ZONE.of(ZONE, Exprs.text(name)));
  }

  private static Expr toDateTime(Arguments in) {
    Type type = in.type(0);
    if (in.size() > 1 || !TimeFunctions.isTemporal(type) || type == Scalar.TIME) {
      return parsed(
          in,
          Scalar.DATE_TIME,
          LocalDateTime::from,
          "a date and a time of day; HH is the hour from 0 to 23");
    }
    return type == Scalar.DATE_TIME
        ? in.get(0)
        : in.apply(Scalar.DATE_TIME, TimeFunctions.inUtc(in.get(0)));
  }

  private static Expr parsed(Arguments in, Scalar type, TemporalQuery<?> query, String needs) {
    if (in.size() == 1) {
      return in.apply(type, in.text(0));
    }
    Expr formatter =
        TimeFunctions.formatter(
            in,
            pattern ->
                TimePatterns.reads(pattern, query)
                    ? Optional.empty()
                    : Optional.of("pattern does not give " + needs));
    return in.apply(type, in.text(0), formatter, in.text(1));
  }
}
