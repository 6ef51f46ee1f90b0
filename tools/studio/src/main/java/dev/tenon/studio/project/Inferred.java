package dev.tenon.studio.project;

import dev.tenon.processor.diagnostic.JavaLiteral;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The record that {@code tenon infer} writes for a file, and how it says to read the file. */
public record Inferred(String name, String source, Choices.Feed feed) {
  private static final Pattern READING =
      Pattern.compile(
          "(?m)^// Inferred from .*\\n// +Rows<(\\S+)> rows = (\\w+\\.\\w+)\\(\\S+?\\.INSTANCE\\)(.*)\\n");
  private static final String LITERAL = "\"(?:\\\\.|[^\"\\\\])*+\"|'(?:\\\\.|[^'\\\\])*+'";
  private static final String PLAIN = "(?:" + LITERAL + "|[^()\"'])*+";
  private static final Pattern CALL =
      Pattern.compile("\\G\\.(\\w+)\\((" + PLAIN + "(?:\\(" + PLAIN + "\\)" + PLAIN + ")*+)\\)");
  private static final Pattern VALUE =
      Pattern.compile(LITERAL + "|(?<=StandardCharsets\\.)\\w+|(?<!\\w)-?\\d+");

  private static final Map<String, String> FLAGS =
      Map.of(
          "charset",
          "--charset",
          "separator",
          "--separator",
          "missing",
          "--missing",
          "decimalMark",
          "--decimal-mark",
          "sheet",
          "--sheet",
          "range",
          "--range",
          "at",
          "--at");

  private static final Map<String, String> SWITCHES =
      Map.of("noHeader", "--header=0", "dayFirst", "--day-first", "monthFirst", "--month-first");

  /** The command, which gives what it prints, or throws a {@link Refusal}. */
  public interface Command {
    String run(List<String> arguments);
  }

  /** The options are the command's own, such as {@code --charset=latin1}. */
  public static Inferred of(Command infer, Path file, String fileName, List<String> options) {
    List<String> arguments = new ArrayList<>(options);
    arguments.addAll(List.of("--", file.toString()));
    String printed = infer.run(arguments).replace("\r\n", "\n");
    Matcher reading = READING.matcher(printed);
    if (!reading.find()) {
      throw new IllegalStateException("no line reads the file: " + printed);
    }
    List<Choices.Option> calls =
        CALL.matcher(reading.group(3))
            .results()
            .filter(call -> !call.group(1).equals("read"))
            .map(
                call ->
                    new Choices.Option(
                        call.group(1),
                        VALUE
                            .matcher(call.group(2))
                            .results()
                            .map(each -> valueOf(each.group()))
                            .toList()))
            .toList();
    // The program has that line, with the path as it is in the project.
    String source =
        (printed.substring(0, reading.start()) + printed.substring(reading.end()))
            .replace(file.toString(), fileName.replace("\\", "/"));
    return new Inferred(
        reading.group(1), source, new Choices.Feed(fileName, reading.group(2), calls, null, null));
  }

  /** What was left out or guessed, from the comments above the record. */
  List<String> notes() {
    return source
        .lines()
        .filter(line -> line.startsWith("// "))
        .map(line -> line.substring(3))
        .toList();
  }

  /** The command's options that say what a feed's say, where it has them. */
  static List<String> optionsOf(Choices.Feed feed) {
    List<String> all = new ArrayList<>();
    for (Choices.Option option :
        Objects.requireNonNullElse(feed.options(), List.<Choices.Option>of())) {
      String flag = FLAGS.get(option.name());
      if (flag != null) {
        option.values().forEach(value -> all.add(flag + "=" + value));
      } else if (SWITCHES.containsKey(option.name())) {
        all.add(SWITCHES.get(option.name()));
      }
    }
    return all;
  }

  private static String valueOf(String java) {
    if (java.startsWith("'")) {
      return java.equals("'\"'") ? "\"" : valueOf('"' + java.substring(1, java.length() - 1) + '"');
    }
    return java.startsWith("\"")
        ? JavaLiteral.allIn(java, 0, java.length()).get(0).value()
        : java.replace('_', '-');
  }
}
