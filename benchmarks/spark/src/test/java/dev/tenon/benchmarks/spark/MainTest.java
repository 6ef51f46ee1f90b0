package dev.tenon.benchmarks.spark;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import picocli.CommandLine;

/** The benchmarks on small data, for their answer checks and not for their times. */
class MainTest {
  @Test
  void tenonAndSparkSqlAgree(@TempDir Path folder) {
    StringWriter printed = new StringWriter();
    PrintWriter out = new PrintWriter(printed, true);

    int status =
        new CommandLine(new Main(out))
            .setErr(out)
            .execute("--rows=5000", "--rounds=1", "--scale=0.02", "--data=" + folder);

    assertThat(status).as("%s", printed).isZero();
    assertThat(printed.toString().lines().filter(line -> line.contains("Tenon / Spark SQL")))
        .hasSize(7);
  }
}
