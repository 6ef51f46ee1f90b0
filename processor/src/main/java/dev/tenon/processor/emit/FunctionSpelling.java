package dev.tenon.processor.emit;

import dev.tenon.processor.model.FunctionKind;
import dev.tenon.processor.model.Scalar;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.typed.Expr;

/** How the built-in functions are written in Java. */
final class FunctionSpelling {

  private static final String IN_UTC = "$0.atOffset($[java.time.ZoneOffset].UTC)";

  private FunctionSpelling() {}

  static String of(FunctionKind function, Expr.Op call) {
    Type subject = Spelling.subjectOf(call);
    String name = function.word();
    return switch (function) {
      case UPPER -> "$0.toUpperCase($[java.util.Locale].ROOT)";
      case LOWER -> "$0.toLowerCase($[java.util.Locale].ROOT)";
      case TRIM, LENGTH -> "$0." + name + "()";
      case CONTAINS, STARTS_WITH, ENDS_WITH -> "$0." + name + "($1)";
      case REPLACE -> "$0.replace($1, $2)";
      case SUBSTRING, SPLIT, PAD_LEFT, PAD_RIGHT, EXTRACT -> "$[Texts]." + name + "($*)";
      case JOIN_TEXT -> "$[Texts].join($*)";
      case CONCAT -> "$[java.lang.String].join($*)";
      case MATCHES -> "$1.matcher($0).matches()";
      case REPLACE_ALL -> "$1.matcher($0).replaceAll($2)";
      case ABS -> abs(subject);
      case FLOOR -> toWhole(subject, name, "FLOOR");
      case CEIL -> toWhole(subject, name, "CEILING");
      case ROUND, DIV -> "$[Numbers]." + name + "($*)";
      case SQRT -> "$[java.lang.Math].sqrt($*)";
      // Only StrictMath gives the same digits on every machine.
      case POW, LOG, EXP -> "$[java.lang.StrictMath]." + name + "($*)";
      case YEAR -> "$0.getYear()";
      case MONTH -> "$0.getMonthValue()";
      case DAY -> "$0.getDayOfMonth()";
      case DAY_OF_WEEK -> "$0.getDayOfWeek().getValue()";
      case HOUR -> "$0.getHour()";
      case MINUTE -> "$0.getMinute()";
      case SECOND -> "$0.getSecond()";
      case QUARTER -> "$0.get($[java.time.temporal.IsoFields].QUARTER_OF_YEAR)";
      case ISO_WEEK -> "$0.get($[java.time.temporal.IsoFields].WEEK_OF_WEEK_BASED_YEAR)";
      case TRUNCATE ->
          subject == Scalar.INSTANT
              ? "$[function.Times].truncate(" + IN_UTC + ", $1).toInstant()"
              : "$[function.Times].truncate($*)";
      case PLUS_YEARS, PLUS_MONTHS ->
          subject == Scalar.INSTANT
              ? IN_UTC + "." + name + "($1).toInstant()"
              : "$0." + name + "($1)";
      case PLUS_DAYS, PLUS_HOURS, PLUS_MINUTES, PLUS_SECONDS ->
          subject == Scalar.INSTANT
              ? "$0.plus($1, $[java.time.temporal.ChronoUnit]."
                  + function.name().substring("PLUS_".length())
                  + ")"
              : "$0." + name + "($1)";
      case IN_ZONE -> "$R.ofInstant($*)";
      case AT_ZONE ->
          subject == Scalar.DATE ? "$0.atStartOfDay($1).toInstant()" : "$0.atZone($1).toInstant()";
      case TO_DATE_TIME ->
          subject == Scalar.DATE
              ? "$0.atStartOfDay()"
              : subject.isText() ? "$[function.Times].toDateTime($*)" : "$0.toLocalDateTime()";
      case TO_INSTANT -> subject.isText() ? "$[function.Times].toInstant($*)" : "$0.toInstant()";
      case EPOCH_SECONDS -> "$0.getEpochSecond()";
      case EPOCH_MILLIS -> "$0.toEpochMilli()";
      case FROM_EPOCH_SECONDS -> "$R.ofEpochSecond($0)";
      case FROM_EPOCH_MILLIS -> "$R.ofEpochMilli($0)";
      case RANGE, TO_MAP -> "$[function.Sequences]." + name + "($*)";
      case SECONDS_BETWEEN -> "$[java.time.temporal.ChronoUnit].SECONDS.between($*)";
      case MONTHS_BETWEEN -> between("MONTHS");
      case DAYS_BETWEEN -> between("DAYS");
      case YEARS_BETWEEN -> between("YEARS");
      case FORMAT_DATE ->
          subject == Scalar.INSTANT
              ? "$0.atZone($[java.time.ZoneOffset].UTC).format($1)"
              : "$0.format($1)";
      case TO_TEXT ->
          subject instanceof Type.Opaque opaque && opaque.is("java.util.Locale")
              ? "$0.toLanguageTag()"
              : "$[Casts].toText($0)";
      case TO_INT, TO_LONG, TO_DOUBLE, TO_DECIMAL, TO_BOOLEAN, TO_DATE ->
          "$[Casts]." + name + "($*)";
      case AT -> "$[Lists]." + name + "($*)";
      case COLLECT -> "$0.stream().collect($1)";
      default -> throw new IllegalArgumentException(name + " is made of other operations");
    };
  }

  private static String abs(Type number) {
    if (number.fitsLong()) {
      return "$[Numbers].abs($0)";
    }
    return number.isFloating() ? "$[java.lang.Math].abs($0)" : "$0.abs()";
  }

  private static String toWhole(Type number, String method, String mode) {
    return number.isFloating()
        ? (number == Scalar.FLOAT ? "(float) " : "") + "$[java.lang.Math]." + method + "($0)"
        : "$0.setScale(0, $[java.math.RoundingMode]." + mode + ")";
  }

  private static String between(String unit) {
    return "$[Numbers].fit($[java.time.temporal.ChronoUnit]." + unit + ".between($*))";
  }
}
