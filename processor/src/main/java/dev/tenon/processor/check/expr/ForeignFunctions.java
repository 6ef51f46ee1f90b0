package dev.tenon.processor.check.expr;

import dev.tenon.processor.diagnostic.NearMiss;
import dev.tenon.processor.syntax.ParsedExpr;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * The functions and methods of SQL, pandas and Java, and how an expression says the same. One whose
 * name is near a built-in's, but whose meaning is not, must be listed, or that one is suggested.
 */
final class ForeignFunctions {
  /** A call's argument by its position, and what is shown where it has none. */
  private static final Pattern ARGUMENT = Pattern.compile("<(\\d):([^<>]+)>");

  private static final Map<String, String> NAMES = new HashMap<>();
  private static final Map<String, String> ADVICE = new HashMap<>();

  static {
    same("avg average", "mean");
    same("std stddevsamp stdev", "stddev");
    same("var varsamp", "variance");
    same("varpop", "variancePop");
    same("nunique", "countDistinct");
    same("stringagg groupconcat listagg joining", "concat");
    same("arrayagg collectlist tolist", "list");
    same("collectset toset", "set");
    same("anyvalue", "first");
    same("boolor", "any");
    same("booland every", "all");
    same("percentile quantilecont", "quantile");
    same("len charlength", "length");
    same("touppercase ucase", "upper");
    same("tolowercase lcase", "lower");
    same("strip", "trim");
    same("lpad", "padLeft");
    same("rpad", "padRight");
    same("regexpreplace", "replaceAll");
    same("regexpextract", "extract");
    same("tostring str", "toText");
    same("parseint int", "toInt");
    same("parselong", "toLong");
    same("parsedouble float doublevalue", "toDouble");
    same("tolocaldate date", "toDate");
    same("getyear", "year");
    same("getmonthvalue", "month");
    same("getdayofmonth dayofmonth", "day");
    same("gethour", "hour");
    same("week weekofyear", "isoWeek");
    same("addmonths", "plusMonths");
    same("fromunixtime", "fromEpochSeconds");
    same("join", "joinText");
    same("ln", "log");
    same("power", "pow");
    same("ceiling", "ceil");

    other("coalesce ifnull nvl orelse fillna", "write `<0:x> ?? <1:default>`");
    other("isnull isna", "write `<0:x> == null`");
    other("ispresent notnull notna nonnull isnotnull", "write `<0:x> != null`");
    other("isempty", "write `<0:x> == \"\"` for text, or `size(<0:x>) == 0` for a list");
    other("equals", "write `<0:a> == <1:b>`, which compares by value");
    other("equalsignorecase", "write `lower(<0:a>) == lower(<1:b>)`");
    other("compareto", "compare the values themselves, as in `<0:a> > <1:b>`");
    other("isbefore", "write `<0:a> < <1:b>`");
    other("isafter", "write `<0:a> > <1:b>`");
    other("isin", "write `<0:x> in <1:[a, b]>`");
    other("between", "write `<0:x> >= <1:low> && <0:x> <= <2:high>`");
    other("if iif ifelse where when", "write `c ? a : b`");
    other("not", "write `!(c)`");
    other("add", "write `<0:a> + <1:b>`");
    other("subtract", "write `<0:a> - <1:b>`");
    other("multiply", "write `<0:a> * <1:b>`");
    other("divide", "write `<0:a> / <1:b>`");
    other("mod", "write `<0:a> % <1:b>`");
    other("log2 log10", "divide natural logarithms, as in `log(<0:x>) / log(10)` for the base 10");
    other("sin cos tan", "declare it as a static method of the descriptor, which can call Math");
    other("of aslist", "a list is written in square brackets: [a, b]");
    other(
        "get",
        "for a map or a list, write `<0:map>[<1:key>]`; an optional value is read with no call");
    other("getordefault", "write `<0:map>[<1:key>] ?? <2:default>`");
    other("containskey", "write `<1:key> in <0:map>`");
    other(
        "stream map",
        "a path goes through a list, so an aggregate can take it: sum(<0:list>.field)");
    other("reversed", "put `desc` after the key: sort by <0:x> desc");
    other("astype cast", "convert with toInt(<0:x>), toLong, toDouble, toDecimal or toText");
    other(
        "substr left right",
        "write substring(<0:s>, from, to), which counts from 0 and stops before `to`");
    other("ltrim lstrip", "write replaceAll(<0:s>, \"^ +\", \"\")");
    other("rtrim rstrip", "write replaceAll(<0:s>, \" +$\", \"\")");

    other("countif", "write count(where <0:condition>)");
    other("sumif", "write sum(x where condition)");
    other("firstvalue", "write first(<0:x>), which skips absent values");
    other("lastvalue", "write last(<0:x>), which skips absent values");
    other(
        "argmax maxby",
        "write first(<0:x> sort by <1:key> desc); if the key may be absent, add `where <1:key> != null`");
    other(
        "argmin minby",
        "write first(<0:x> sort by <1:key>); if the key may be absent, add `where <1:key> != null`");
    other(
        "percentrank",
        "write (rank() - 1.0) / (n - 1), after a window with no `sort by` that has n = count()");
    other(
        "ntile",
        "for buckets of about equal size, write div((rowNumber() - 1) * <0:N>, n) + 1, after a window with no `sort by` that has n = count()");
    other(
        "generateseries sequence daterange",
        "write range(from, to), which stops before `to`; `explode` makes rows of it");
    other(
        "keys keyset values entryset mapkeys mapvalues",
        "`explode <0:map>` gives a row for each entry, with `key` and `value`");
    other("cumsum", "that is a step: window sort by KEY { soFar = sum(<0:x>) }");
    other("ffill", "that is a step: window sort by KEY { <0:x> = last(<0:x>) }");
    other("bfill", "that is a step: window sort by KEY desc { <0:x> = last(<0:x>) }");
    other(
        "shift",
        "that is a step: window sort by KEY { before = lag(<0:x>, <1:n>) }, or `lead` for a later row");
    other("diff", "that is a step: window sort by KEY { change = <0:x> - lag(<0:x>) }");
    other(
        "rolling", "that is a step: window sort by KEY over <1:N> rows { average = mean(<0:x>) }");

    other(
        "now today currentdate getdate",
        "steps never read the clock: pass the date as a parameter");
    other("datetrunc", "write truncate(<1:t>, <0:\"month\">)");
    other(
        "trunc truncatedto",
        "for a time, write truncate(<0:t>, \"month\"); for a number, floor or ceil");
    other("datepart", "each part has a function: year(<1:t>), quarter, month, day, hour and so on");
    other(
        "datediff timestampdiff",
        "write daysBetween(from, to), secondsBetween, monthsBetween or yearsBetween; they count whole units, so to count the boundaries crossed, `truncate` both first");
    other("dateadd", "write plusDays(t, n), or plusMonths, plusHours and so on");
    other("hoursbetween", "write div(secondsBetween(<0:from>, <1:to>), 3600)");
    other("minutesbetween", "write div(secondsBetween(<0:from>, <1:to>), 60)");
    other("weeksbetween", "write div(daysBetween(<0:from>, <1:to>), 7)");
    other("plusweeks", "write plusDays(<0:t>, 7 * <1:n>)");
    for (String unit : List.of("Years", "Months", "Days", "Hours", "Minutes", "Seconds")) {
      other(NearMiss.plain("minus" + unit), "write plus" + unit + "(<0:t>, -<1:n>)");
    }
    other(
        "tochar strftime dateformat format",
        "write formatDate(<0:t>, \"yyyy-MM-dd\"), with a pattern of DateTimeFormatter");
    other(
        "strptime totimestamp",
        "write toDateTime(<0:s>, \"yyyy-MM-dd HH:mm\"), with a pattern of DateTimeFormatter");
    other(
        "tzconvert converttz timezone",
        "inZone(instant, zone) gives the local time, and atZone(localTime, zone) the instant");
  }

  private ForeignFunctions() {}

  /** The built-in that takes the same arguments, and does the same. */
  static Optional<String> builtIn(String name) {
    return Optional.ofNullable(NAMES.get(NearMiss.plain(name)));
  }

  /** What to write where no built-in does. A method's target counts as the first argument. */
  static Optional<String> advice(String name, List<ParsedExpr> arguments) {
    return Optional.ofNullable(ADVICE.get(NearMiss.plain(name)))
        .map(
            advice ->
                ARGUMENT
                    .matcher(advice)
                    .replaceAll(
                        found -> {
                          int index = Integer.parseInt(found.group(1));
                          return Matcher.quoteReplacement(
                              index < arguments.size()
                                  ? asOperand(arguments.get(index))
                                  : found.group(2));
                        }));
  }

  private static String asOperand(ParsedExpr argument) {
    boolean needsBrackets =
        argument instanceof ParsedExpr.Binary || argument instanceof ParsedExpr.Conditional;
    return needsBrackets ? "(" + argument.span().text() + ")" : argument.span().text();
  }

  private static void same(String names, String builtIn) {
    List.of(names.split(" ", -1)).forEach(name -> NAMES.put(name, builtIn));
  }

  private static void other(String names, String advice) {
    List.of(names.split(" ", -1)).forEach(name -> ADVICE.put(name, advice));
  }
}
