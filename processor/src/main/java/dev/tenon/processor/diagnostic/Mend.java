package dev.tenon.processor.diagnostic;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * What a message advises, as changes to the text that an editor can make. They are in order, and do
 * not overlap.
 */
public record Mend(String title, List<Edit> edits) {

  private static final Pattern PLAIN_NAME =
      Pattern.compile("(?!(it|null|true|false|match)$)[\\p{L}_][\\p{L}\\p{M}\\p{N}_$]*");

  /** Puts some text in the place of that between two offsets. */
  public record Edit(int start, int end, String text) {}

  public static Mend replace(Span span, String text) {
    return replace(span.start(), span.end(), text);
  }

  public static Mend replace(int start, int end, String text) {
    return new Mend("Write `" + text.strip() + "`", List.of(new Edit(start, end, text)));
  }

  /** Puts the path of a field there, with backticks where a name needs them. */
  public static Mend path(Span span, List<String> names) {
    return replace(span, names.stream().map(Mend::spelt).collect(Collectors.joining(".")));
  }

  /** A name as steps must write it. */
  public static String spelt(String name) {
    return PLAIN_NAME.matcher(name).matches() ? name : "`" + name + "`";
  }

  public static Mend remove(Span span) {
    return new Mend(
        "Remove `" + span.text() + "`", List.of(new Edit(span.start(), span.end(), "")));
  }

  public static Mend insertBefore(Span span, String text) {
    return new Mend(
        "Put `" + text.strip() + "` before it",
        List.of(new Edit(span.start(), span.start(), text)));
  }

  /** Makes an expression the argument of a function. */
  public static Mend call(String function, Span argument) {
    return new Mend(
        "Write `" + function + "(" + argument.text() + ")`",
        List.of(
            new Edit(argument.start(), argument.start(), function + "("),
            new Edit(argument.end(), argument.end(), ")")));
  }

  public String applyTo(String steps) {
    StringBuilder text = new StringBuilder(steps);
    for (int i = edits.size() - 1; i >= 0; i--) {
      text.replace(edits.get(i).start, edits.get(i).end, edits.get(i).text);
    }
    return text.toString();
  }
}
