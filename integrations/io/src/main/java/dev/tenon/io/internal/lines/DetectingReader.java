package dev.tenon.io.internal.lines;

import com.google.re2j.Matcher;
import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.SourceReport;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.format.Detecting;
import dev.tenon.internal.text.Names;
import dev.tenon.io.internal.files.Input;
import java.io.IOException;
import java.io.Reader;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads one file in one pass, and keeps the format that it has chosen. */
final class DetectingReader<T> implements Source.Reader<T>, Detecting {
  private static final int KEPT_LINES = 100;
  private static final Pattern COMMENT = Pattern.compile("[#!;%]|//|--|[-=_*+ ]+$");

  private final LineOptions<T> options;
  private final Input input;
  private final Reader text;
  private final LineFeed lines;

  private final Set<CompiledFormat<T>> chosen = new LinkedHashSet<>();
  private final List<SourceReport.SkippedLine> skipped = new ArrayList<>();
  private long skippedCount;

  // The lines that fit no format, after one that did.
  private @Nullable Skipped firstStray;
  private long strayCount;
  private boolean matchesAfterStray;

  private record Skipped(long line, String text) implements SourceReport.SkippedLine {}

  DetectingReader(LineOptions<T> options, Input input) throws IOException {
    this.options = options;
    this.input = input;
    text = input.openText(options.charset());
    lines = new LineFeed(text);
  }

  @Override
  public boolean read(Source.Output<T> output) throws IOException {
    try {
      if (!lines.nextLine()) {
        requireMatch();
        warnOfStrays(output);
        return false;
      }
      String line = Names.trim(lines.rest(input));
      if (!line.isEmpty()
          && !readIn(
              options.mixed() || chosen.isEmpty() ? options.formats() : chosen, line, output)) {
        skip(line, output);
      }
      return true;
    } catch (CharacterCodingException e) {
      throw input.undecodable(lines.line(), options.charset(), e);
    }
  }

  private boolean readIn(
      Collection<CompiledFormat<T>> formats, String line, Source.Output<T> output) {
    for (CompiledFormat<T> format : formats) {
      Matcher holes = format.match(line);
      if (holes != null) {
        chosen.add(format);
        matchesAfterStray = firstStray != null;
        List<Problem> problems = new ArrayList<>();
        T row = format.read(holes, options.schema(), problems);
        if (row != null) {
          output.row(row, lines.line());
        } else {
          output.reject(
              problems.stream().map(problem -> problem.at(input.name(), lines.line())).toList());
        }
        return true;
      }
    }
    return false;
  }

  private void skip(String line, Source.Output<T> output) {
    if (skippedCount++ < KEPT_LINES) {
      skipped.add(new Skipped(lines.line(), Names.trim(lines.start())));
    }
    CompiledFormat<T> other =
        chosen.isEmpty() || options.mixed()
            ? null
            : options.formats().stream()
                .filter(format -> !chosen.contains(format) && format.match(line) != null)
                .findFirst()
                .orElse(null);
    if (other != null) {
      String message =
          "%s is skipped: it is in the format %s, and the file in %s; to read both, use mixed()"
              .formatted(Quotes.around(line), Quotes.around(other.id()), Quotes.around(format()));
      output.warn(
          Problem.of("other-format", "", lines.start(), message).at(input.name(), lines.line()));
    } else if (!chosen.isEmpty() && !COMMENT.matcher(line).lookingAt() && strayCount++ == 0) {
      firstStray = new Skipped(lines.line(), lines.start());
    }
  }

  private void warnOfStrays(Source.Output<T> output) {
    // One last line of words alone is an end marker.
    if (firstStray != null
        && !options.skipsOthers()
        && (matchesAfterStray
            || strayCount > 1
            || firstStray.text.chars().anyMatch(Character::isDigit))) {
      String message =
          (Quotes.around(firstStray.text) + " fits no format, and is skipped")
              + (strayCount == 1 ? "" : ", like " + (strayCount - 1) + " more")
              + "; if that is meant, say skipOthers(); for columns at fixed places, use FixedWidth";
      output.warn(
          Problem.of("skipped-lines", "", firstStray.text, message)
              .at(input.name(), firstStray.line));
    }
  }

  private void requireMatch() {
    if (chosen.isEmpty()) {
      String seen =
          skipped.isEmpty()
              ? "it is empty"
              : "line " + skipped.get(0).line() + " is " + Quotes.around(skipped.get(0).text());
      throw input.error(
          0,
          "no line is in a format of "
              + options.schema().name()
              + " ("
              + ids(options.formats())
              + "); "
              + seen,
          null);
    }
  }

  private String ids(Collection<CompiledFormat<T>> formats) {
    return formats.stream().map(CompiledFormat::id).collect(Collectors.joining(", "));
  }

  @Override
  public String format() {
    return ids(chosen);
  }

  @Override
  public long skippedCount() {
    return skippedCount;
  }

  @Override
  public List<SourceReport.SkippedLine> skippedLines() {
    return List.copyOf(skipped);
  }

  @Override
  public void close() throws IOException {
    text.close();
  }
}
