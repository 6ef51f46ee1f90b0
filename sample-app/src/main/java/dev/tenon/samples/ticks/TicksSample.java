package dev.tenon.samples.ticks;

import dev.tenon.Engine;
import dev.tenon.RecordSchema;
import dev.tenon.Rows;
import dev.tenon.Sink;
import dev.tenon.io.Csv;
import java.io.ByteArrayOutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;

/** Reads ticks.csv, and writes a CSV file for each method of {@link Ticks}. */
public final class TicksSample {
  private static final Duration WINDOW = Duration.ofMinutes(5);
  private static final int TOP = 3;

  private TicksSample() {}

  /** Writes the four answers and prints them. */
  public static void run(Engine engine, Path input, Path output, PrintStream out) {
    Rows<Tick> trades = Csv.of(TickSchema.INSTANCE).read(input.resolve("ticks.csv"));
    Ticks ticks = new TicksImpl();

    Answers answers = new Answers(engine, output, out);
    answers.write("highs.csv", HighSchema.INSTANCE, ticks.highs(trades, WINDOW));
    answers.write("summaries.csv", SummarySchema.INSTANCE, ticks.summaries(trades));
    answers.write("dearest.csv", TickSchema.INSTANCE, ticks.dearest(trades, TOP));
    answers.write("scaled.csv", ScaledSchema.INSTANCE, ticks.scaled(trades));
  }

  private record Answers(Engine engine, Path folder, PrintStream out) {
    <T> void write(String name, RecordSchema<T> schema, Rows<T> rows) {
      Path file = folder.resolve(name);
      // Held back until the run has succeeded, since a stream cannot be rolled back.
      ByteArrayOutputStream text = new ByteArrayOutputStream();
      engine.run(rows, Sink.all(Csv.of(schema).write(file), Csv.of(schema).write(text)));
      out.println("Wrote " + file);
      out.println(text.toString(StandardCharsets.UTF_8));
    }
  }
}
