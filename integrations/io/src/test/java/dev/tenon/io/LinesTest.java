package dev.tenon.io;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.SourceReport;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.LineFormat;
import dev.tenon.annotations.LineFormats;
import dev.tenon.annotations.Schema;
import jakarta.validation.constraints.Max;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class LinesTest {
  enum Level {
    INFO,
    VERY_BAD
  }

  @Schema
  @LineFormats({
    @LineFormat(
        id = "dated",
        pattern = "{day} [{level}] {text} ({took} ms)",
        example = "4 Mar 21 [info] up (3 ms)"),
    @LineFormat(
        id = "braced",
        pattern = "{{{level}}} {_} #{took:\\d{1,4}} {text}",
        example = "{very bad} at noon #12 down"),
    @LineFormat(id = "short", pattern = "{seconds}s {words}", example = "1.5s slow", via = "slow")
  })
  record Event(
      @Field(format = "d MMM yy") Optional<LocalDate> day,
      Level level,
      String text,
      @Max(5000) int took) {
    static Event slow(double seconds, String words) {
      return new Event(
          Optional.empty(),
          Level.INFO,
          words.equals("null") ? null : words,
          Math.toIntExact(Math.round(seconds * 1000)));
    }
  }

  private static final Lines<Event> EVENTS = Lines.of(LinesTest_EventSchema.INSTANCE);
  private static final String TWO_FORMATS =
      "# log\n\n2s first one\n{INFO} x #7 other\n  0.5s\t\tsecond  \nnoise\n";

  @TempDir Path folder;

  private static Event info(String text, int took) {
    return new Event(Optional.empty(), Level.INFO, text, took);
  }

  @Test
  void holesAreTypedAndTextTakesTheLeastItCan() {
    assertThat(
            EVENTS
                .read(Outcome.utf8("\uFEFF4 Mar 21  [Very-Bad] disk (sda) is full (12 ms)\r\n"))
                .toList())
        .containsExactly(
            new Event(
                Optional.of(LocalDate.of(2021, 3, 4)), Level.VERY_BAD, "disk (sda) is full", 12));
  }

  @Test
  void theFirstMatchServesTheRestOfTheFile() {
    List<Event> events = new ArrayList<>();

    RunReport report = EVENTS.read(Outcome.utf8(TWO_FORMATS)).writeTo(Sink.into(events));

    assertThat(events).containsExactly(info("first one", 2000), info("second", 500));
    SourceReport source = report.sources().get(0);
    assertThat(source.format()).hasValue("short");
    assertThat(source.skippedCount()).isEqualTo(3);
    assertThat(source.skippedLines())
        .map(SourceReport.SkippedLine::line, SourceReport.SkippedLine::text)
        .containsExactly(tuple(1L, "# log"), tuple(4L, "{INFO} x #7 other"), tuple(6L, "noise"));
    assertThat(report.warnings())
        .map(Problem::toString)
        .containsExactly(
            "stream:4: [other-format] \"{INFO} x #7 other\" is skipped: it is in the format \"braced\", and the file in \"short\"; to read both, use mixed()");
  }

  @Test
  void mixedChoosesAnewOnEveryLine() {
    List<Event> events = new ArrayList<>();

    RunReport report = EVENTS.mixed().read(Outcome.utf8(TWO_FORMATS)).writeTo(Sink.into(events));

    assertThat(events)
        .containsExactly(info("first one", 2000), info("other", 7), info("second", 500));
    assertThat(report.sources().get(0).format()).hasValue("short, braced");
    assertThat(report.warnings()).isEmpty();
  }

  @Test
  void eachFileHasItsOwnFormatOnAnyNumberOfThreads() throws IOException {
    for (int i = 0; i < 12; i++) {
      Files.writeString(
          folder.resolve("part-" + i),
          (i % 2 == 0 ? "1s a\n" : "{info} x #1 b\n").repeat(500) + "noise\n".repeat(150));
    }

    RunReport report =
        Engine.local().threads(7).run(EVENTS.read(folder), Sink.into(new ArrayList<>()));

    assertThat(report.rowsWritten()).isEqualTo(6000);
    assertThat(report.sources())
        .map(source -> source.format().orElseThrow())
        .isEqualTo(IntStream.range(0, 12).mapToObj(i -> i % 2 == 0 ? "short" : "braced").toList());
    assertThat(report.sources())
        .map(SourceReport::skippedCount, source -> source.skippedLines().size())
        .containsOnly(tuple(150L, 100));
  }

  @Test
  void aLineThatMatchesButHasABadValueIsABadRow() {
    Outcome<Event> outcome =
        Outcome.of(
            EVENTS
                .mixed()
                .read(Outcome.utf8("30 Feb 21 [info] a (1 ms)\n9s b\n1e9s c\n1s null\n1s fine")));

    assertThat(outcome.rows()).containsExactly(info("fine", 1000));
    assertThat(outcome.problems())
        .map(Problem::line, Problem::code, Problem::field)
        .containsExactly(
            tuple(1L, "bad-value", "day"),
            tuple(2L, "max", "took"),
            tuple(3L, "exception", ""),
            tuple(4L, "missing-value", "text"));
  }

  @Test
  void aFileWithNoMatchIsAnError() {
    assertThatThrownBy(() -> Outcome.of(EVENTS.read(Outcome.utf8("\nhello\n"))))
        .hasMessage(
            "stream: no line is in a format of Event (dated, braced, short); line 2 is \"hello\"");
  }

  @Test
  void aLongLineThatNearlyMatchesIsSkipped() {
    // A matcher that backtracks would try every pair of places for the two text holes.
    String nearly = "{info} " + " # 1".repeat(30_000) + " ".repeat(30_000) + "#";

    assertThat(EVENTS.read(Outcome.utf8(nearly + "\n1s a")).toList())
        .containsExactly(info("a", 1000));
  }

  @Test
  void aLineOverTheLimitIsAnError() {
    assertThatThrownBy(() -> EVENTS.read(Outcome.utf8("1s a\n" + "x".repeat(2_000_000))).toList())
        .hasMessage("stream:2: the line is longer than the limit of 1048576 characters");
  }

  @Test
  void otherEncodingsNeedTheirCharset() throws IOException {
    Path file = Files.writeString(folder.resolve("old.log"), "1s café", ISO_8859_1);

    assertThatThrownBy(() -> EVENTS.read(file).toList()).hasMessageContaining("charset");
    assertThat(EVENTS.charset(ISO_8859_1).read(file).toList()).containsExactly(info("café", 1000));
  }

  @Test
  void aRecordWithoutFormatsIsRefused() {
    assertThatThrownBy(() -> Lines.of(MemberSchema.INSTANCE))
        .hasMessage("Member cannot be read from lines: it has no @LineFormats");
  }
}
