package dev.tenon.io;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowableOfType;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.BadDataException;
import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.RunReport;
import dev.tenon.Sink;
import dev.tenon.SourceReport;
import dev.tenon.StepReport;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.spi.Casts;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.assertj.core.api.ThrowableAssert.ThrowingCallable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What a run says when its rows are bad, or when it ends early. */
class FailedRunsTest {
  @Schema
  record Share(String name, long each) {}

  @Schema
  record Chain(Optional<Chain> next) {}

  @Schema
  record Amount(BigDecimal amount) {}

  @Transforms
  interface Jobs {
    @Steps("aggregate by name { each = div(100, sum(age)) }")
    Rows<Share> shares(Rows<Member> members);

    @Steps("aggregate by name { each = sum(age) }; check each > 0 else 'nothing'")
    Rows<Share> checked(Rows<Member> members);

    @Steps("aggregate by name { each = sum(age) }; sort by each; check each > 0 else 'nothing'")
    Rows<Share> checkedLater(Rows<Member> members);

    @Steps("aggregate by name { each = sum(9223372036854775807L - age * age) }")
    Rows<Share> overflowing(Rows<Member> members);

    @Steps("filter age > 0; bring age -> each from others on name; require each; remove age")
    Rows<Share> ambiguous(Rows<Member> members, Rows<Member> others);
  }

  private static final Jobs JOBS = new FailedRunsTest_JobsImpl();
  private static final Rows<Member> MEMBERS =
      Rows.of(List.of(Member.ANN, new Member("Bo", 5), new Member("Bo", -5)));

  @TempDir Path folder;

  @ParameterizedTest
  @ValueSource(longs = {1, 1 << 20})
  void aBadGroupIsNamedByItsKey(long memory) {
    Engine engine = Engine.local().memory(memory);

    assertThatThrownBy(() -> engine.toList(JOBS.shares(MEMBERS)))
        .hasMessageStartingWith(
            "the group name = \"Bo\" in rows, from line 2 on: [division-by-zero] each:");
    assertThatThrownBy(() -> engine.toList(JOBS.checked(MEMBERS)))
        .hasMessageStartingWith(
            "the group name = \"Bo\" in rows, from line 2 on: [check] each: nothing");
    assertThatThrownBy(() -> engine.toList(JOBS.checkedLater(MEMBERS)))
        .hasMessageStartingWith("a group in rows, from line 2 on: [check] each: nothing");
    assertThatThrownBy(() -> engine.toList(JOBS.overflowing(MEMBERS)))
        .hasMessageStartingWith("the group name = \"Bo\" in rows, from line 2 on: overflow");
  }

  @Test
  void badRowsComeWithTheReportSoFar() throws IOException {
    BadDataException failure =
        catchThrowableOfType(
            BadDataException.class,
            () -> JOBS.shares(MEMBERS).writeTo(Sink.into(new ArrayList<>())));

    RunReport report = failure.report().orElseThrow();
    assertThat(report.rowsWritten()).isZero();
    assertThat(report.badRows()).isEqualTo(failure.problems());
    assertThat(report.steps())
        .extracting(StepReport::rowsIn, StepReport::rowsRejected)
        .startsWith(tuple(3L, 0L), tuple(3L, 1L));
    assertThat(Json.report(failure)).contains("\"group\":\"the group name = \\\"Bo\\\"\"");
    report.writePage(folder.resolve("run.html"));
    assertThat(Files.readString(folder.resolve("run.html")))
        .contains("failure\tIt had bad rows", "division by zero");
  }

  @Test
  void soDoesAnErrorOfAListOrAStream() {
    Rows<Share> rows = JOBS.ambiguous(MEMBERS, Rows.of(List.of(Member.ANN, Member.ANN)));

    for (ThrowingCallable run :
        List.<ThrowingCallable>of(rows::toList, () -> rows.stream().forEach(unused -> {}))) {
      assertThat(catchThrowableOfType(TenonException.class, run).report().orElseThrow().sources())
          .singleElement()
          .extracting(SourceReport::rowsRead)
          .isEqualTo(5L);
    }
  }

  private static Chain chain(int depth) {
    Chain chain = new Chain(Optional.empty());
    for (int i = 1; i < depth; i++) {
      chain = new Chain(Optional.of(chain));
    }
    return chain;
  }

  @Test
  void jsonThatCouldNotBeReadBackIsABadRow() {
    Path file = folder.resolve("chains");
    JsonLines<Chain> lines = Json.lines(FailedRunsTest_ChainSchema.INSTANCE);
    JsonArray<Chain> array = Json.array(FailedRunsTest_ChainSchema.INSTANCE).at("/all");
    Rows<Chain> chains = Rows.of(List.of(chain(998), chain(999), chain(1000), chain(1001)));
    Engine lenient = Engine.local().onBadRow(unused -> {});

    assertThat(lenient.run(chains, lines.write(file)).badRows())
        .extracting(Problem::code, Problem::line)
        .containsExactly(tuple("too-deep", 4L));
    assertThat(lines.read(file).toList().size()).isEqualTo(3);
    assertThat(lenient.run(chains, array.write(file)).rowsRejected()).isEqualTo(3);
    assertThat(array.read(file).toList().size()).isOne();
    assertThatThrownBy(() -> lines.format(chain(1001))).hasMessageContaining("too-deep");
  }

  @Test
  void aThousandDigitsAreReadWithTheirSignAndPoint() throws IOException {
    String most = "-" + "7".repeat(600) + "." + "7".repeat(400);
    Csv<Amount> csv = Csv.of(FailedRunsTest_AmountSchema.INSTANCE);
    JsonLines<Amount> json = Json.lines(FailedRunsTest_AmountSchema.INSTANCE);
    Path file = folder.resolve("amounts.csv");

    assertThat(csv.read(Files.writeString(file, "amount\n" + most)).toList())
        .containsExactly(new Amount(new BigDecimal(most)));
    assertThat(json.parse("{\"amount\":" + most + "}").amount()).isEqualTo(most);
    assertThat(Casts.toDecimal(most)).isEqualTo(most);
    assertThatThrownBy(csv.read(Files.writeString(file, "amount\n" + most + "7"))::toList)
        .hasMessageContaining("1000 digits");
  }
}
