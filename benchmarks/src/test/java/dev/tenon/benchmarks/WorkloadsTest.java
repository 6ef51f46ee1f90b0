package dev.tenon.benchmarks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatCode;

import dev.tenon.benchmarks.compile.AnalysisWorkload;
import dev.tenon.benchmarks.compile.CompileWorkload;
import dev.tenon.benchmarks.compile.EditorWorkload;
import dev.tenon.benchmarks.compile.StudioWorkload;
import dev.tenon.benchmarks.harness.Settings;
import dev.tenon.benchmarks.mapping.EntityWorkload;
import dev.tenon.benchmarks.mapping.MappingWorkload;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** The benchmarks on small data, for their answer checks and not for their times. */
class WorkloadsTest {
  @TempDir static Path folder;
  private final StringWriter printed = new StringWriter();

  private int run(String arguments) {
    PrintWriter out = new PrintWriter(printed, true);
    List<String> all = new ArrayList<>(List.of("--rounds=1", "--data=" + folder));
    all.addAll(List.of(arguments.split(" ")));
    return Main.command().setOut(out).setErr(out).execute(all.toArray(String[]::new));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "csv",
        "list",
        "reshape",
        "join",
        "first-run",
        "parquet-out",
        "jsonl-in",
        "jsonl-out"
      })
  void theSidesAgreeOnBothTables(String workload) {
    assertThat(run("--rows=20000 " + workload)).as("%s", printed).isZero();
    assertThat(printed.toString()).contains("H2O table", "SKEWED table", "target");
  }

  @ParameterizedTest
  @ValueSource(strings = {"tpch-csv", "tpch-parquet"})
  void theTpchQueriesAgreeWithDuckDb(String workload) {
    assertThat(run("--scale=0.02 " + workload)).as("%s", printed).isZero();
    assertThat(printed.toString()).contains("geometric mean of 22");
  }

  @Test
  void theMappersAgree() {
    assertThatCode(new MappingWorkload()::checkAnswers).doesNotThrowAnyException();
    assertThatCode(new EntityWorkload()::checkAnswers).doesNotThrowAnyException();
  }

  @Test
  void theCompiledMappersAgree() throws Exception {
    CompileWorkload.in(folder, 2)
        .run(new Settings(1, 1, Set.of("tenon", "mapstruct"), new PrintWriter(printed, true)));

    assertThat(printed.toString()).contains("Tenon / MapStruct");
  }

  @Test
  void theAnalysedStepsHaveTheirFindings() throws Exception {
    new AnalysisWorkload(folder).run(1, new PrintWriter(printed, true));
    assertThat(printed.toString()).contains("30 steps", "as they are", "half typed");
  }

  @Test
  void theLanguageServersAnswersAreRight() throws Exception {
    new EditorWorkload(folder, 2).run(1, new PrintWriter(printed, true));
    assertThat(printed.toString()).contains("first completion", "a rename in all");
  }

  @Test
  void studiosRowsFollowItsEdits() throws Exception {
    new StudioWorkload(folder).run(10_000, 1, new PrintWriter(printed, true));
    assertThat(printed.toString()).contains("from an edit to new rows");
  }

  @Test
  void eachFaultMakesEveryRowBad() {
    assertThat(run("--rows=100 bad-rows")).as("%s", printed).isZero();
    assertThat(printed.toString().lines().filter(line -> line.contains("target 3"))).hasSize(8);
  }

  @Test
  void theMemoryJobsAgreeWithDuckDb() {
    assertThat(run("--rows=1000 memory")).as("%s", printed).isZero();
    assertThat(printed.toString().lines().filter(line -> line.contains(" pass "))).hasSize(5);
  }

  @Test
  void runsOnlyWhatIsChosen() {
    run("--rows=1000 csv --tables=skewed --questions=3,7 --sides=tenon,duckdb");

    assertThat(printed.toString())
        .contains("q3: Tenon", "q7: DuckDB", "geometric mean of 2")
        .doesNotContain("q1", "H2O", "Jackson", "reshape");
  }

  @ParameterizedTest
  @ValueSource(strings = {"cvs", "--sides=spark", "--questions=11", "--rows=0", "--tables=tpch"})
  void refusesWhatItDoesNotKnow(String argument) {
    assertThat(run(argument)).isEqualTo(2);
  }
}
