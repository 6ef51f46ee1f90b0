package dev.tenon.processor.check.lines;

import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.model.LineFormat;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.typed.TypedLineFormat;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;

/** A record's line formats, which can be generated only if there are no faults. */
public record LineFormats(List<TypedLineFormat> formats, List<Diagnostic> faults) {
  public static final LineFormats NONE = new LineFormats(List.of(), List.of());

  /** Checks each format, and its example against it and against those before it. */
  public static LineFormats check(RecordType record, List<LineFormat> declared) {
    LineFormats checked = new LineFormats(new ArrayList<>(), new ArrayList<>());
    if (declared.isEmpty()) {
      checked.faults.add(Diagnostic.of(Code.BAD_LINE_FORMAT, null, "@LineFormats lists no format"));
    }
    Set<String> ids = new HashSet<>();
    for (LineFormat format : declared) {
      FormatChecker checker = new FormatChecker(record, format);
      TypedLineFormat typed = checker.check();
      List<Diagnostic> found = new ArrayList<>(checker.faults());
      if (!ids.add(format.id())) {
        found.add(Diagnostic.of(Code.BAD_LINE_FORMAT, null, "an earlier format has the same id"));
      }
      if (typed != null) {
        checked.faultOfExample(typed, format).ifPresent(found::add);
        checked.formats.add(typed);
      }
      found.forEach(
          fault ->
              checked.faults.add(
                  new Diagnostic(
                      fault.code(),
                      "in the format \"" + format.id() + "\", " + fault.message(),
                      fault.span(),
                      fault.notes())));
    }
    return checked;
  }

  private Optional<Diagnostic> faultOfExample(TypedLineFormat typed, LineFormat format) {
    String example = format.example().strip();
    if (!example.isEmpty() && !matches(typed, example)) {
      return Optional.of(
          Diagnostic.of(
              Code.BAD_LINE_FORMAT,
              null,
              "the example does not match the pattern",
              "pattern: " + format.pattern(),
              "example: " + example,
              "holes: "
                  + typed.holes().stream()
                      .map(hole -> hole.field().toString())
                      .collect(Collectors.joining(", "))));
    }
    return formats.stream()
        .filter(
            earlier ->
                example.isEmpty()
                    ? earlier.regex().equals(typed.regex())
                    : matches(earlier, example))
        .findFirst()
        .map(
            earlier ->
                Diagnostic.of(
                    Code.BAD_LINE_FORMAT,
                    null,
                    "the earlier format \""
                        + earlier.id()
                        + "\" would take "
                        + (example.isEmpty() ? "every line" : "the example " + example),
                    "put this format first, or narrow a hole of that one, as in {name:[a-z ]+}"));
  }

  private static boolean matches(TypedLineFormat format, String line) {
    return com.google.re2j.Pattern.matches(format.regex(), line);
  }
}
