package dev.tenon.io;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.Sink;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** The good rows, bad rows and warnings of a run that lets bad rows go. */
record Outcome<T>(List<T> rows, List<Problem> problems, List<Problem> warnings) {
  static <T> Outcome<T> of(Rows<T> rows) {
    List<Problem> problems = new ArrayList<>();
    List<Problem> warnings = new ArrayList<>();
    List<T> good = Engine.local().onBadRow(problems::add).onWarning(warnings::add).toList(rows);
    return new Outcome<>(good, problems, warnings);
  }

  static InputStream utf8(String text) {
    return new ByteArrayInputStream(text.getBytes(UTF_8));
  }

  /** The text that a sink makes of some rows. */
  static <T> String written(List<T> rows, Function<OutputStream, Sink<T>> sink) {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    Rows.of(rows).writeTo(sink.apply(bytes));
    return bytes.toString(UTF_8);
  }

  Problem onlyProblem() {
    assertThat(problems).hasSize(1);
    return problems.get(0);
  }
}
