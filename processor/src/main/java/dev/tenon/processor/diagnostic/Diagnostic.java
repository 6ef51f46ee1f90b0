package dev.tenon.processor.diagnostic;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** One message: what is wrong, where, and in its notes what is at hand and how to mend it. */
public record Diagnostic(
    Code code, String message, @Nullable Span span, List<String> notes, List<Mend> mends) {
  /** Characters of a long line that are shown on either side of the caret. */
  private static final int CONTEXT = 100;

  /** A longer list of fields or of steps is broken into lines. */
  private static final int WIDEST_LIST = 100;

  public Diagnostic(Code code, String message, @Nullable Span span, List<String> notes) {
    this(code, message, span, notes, List.of());
  }

  public static Diagnostic of(Code code, @Nullable Span span, String message, String... notes) {
    return new Diagnostic(code, message, span, List.of(notes));
  }

  public Diagnostic withNote(String note) {
    return new Diagnostic(
        code, message, span, Stream.concat(notes.stream(), Stream.of(note)).toList(), mends);
  }

  public Diagnostic withFirstNote(String note) {
    return new Diagnostic(
        code, message, span, Stream.concat(Stream.of(note), notes.stream()).toList(), mends);
  }

  public Diagnostic with(Advice advice) {
    return withNote(advice.note()).withMend(advice.mend());
  }

  public Diagnostic withMend(@Nullable Mend mend) {
    return new Diagnostic(
        code,
        message,
        span,
        notes,
        Stream.concat(mends.stream(), Stream.ofNullable(mend)).toList());
  }

  /** The text that javac prints, which indents every line but the first. */
  public String render() {
    return render(null);
  }

  /** The same with the span's own place in a Java file, where that is known. */
  public String render(@Nullable String place) {
    StringBuilder text = new StringBuilder("[" + code + "] " + wrapped(message));
    if (place != null) {
      text.append("\n  --> ").append(place);
    }
    if (span != null) {
      String line = span.lineText().replaceAll("\\p{Cntrl}", " ").stripTrailing();
      int from = Math.min(line.length(), Math.max(0, span.column() - CONTEXT));
      int to = Math.min(line.length(), span.column() + CONTEXT);
      String before = from > 0 ? "..." : "";
      String gutter = String.format(Locale.ROOT, "%3d", span.line());
      text.append('\n').append(gutter).append(" | ").append(before).append(line, from, to);
      text.append(to < line.length() ? "..." : "");
      text.append('\n').append(" ".repeat(gutter.length())).append(" | ");
      text.append(" ".repeat(before.length() + span.column() - from));
      text.append("^".repeat(Math.max(1, Math.min(span.length(), CONTEXT))));
    }
    notes.forEach(note -> text.append('\n').append(wrapped(note)));
    return text.toString();
  }

  private static String wrapped(String note) {
    if (!note.startsWith("fields ") && !note.startsWith("steps: ")) {
      return note;
    }
    StringBuilder lines = new StringBuilder();
    for (String item : note.split("(?<=,) ", -1)) {
      int width = lines.length() - lines.lastIndexOf("\n") + item.length();
      lines.append(lines.isEmpty() ? "" : width > WIDEST_LIST ? "\n  " : " ").append(item);
    }
    return lines.toString();
  }
}
