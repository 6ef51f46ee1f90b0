package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.Engine;
import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.annotations.Schema;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A CSV reader gives codes for the texts that rows are grouped by. A plain map is the oracle. */
class CodedKeysTest {
  @Schema(skipUnused = true)
  record Visit(int guests, Optional<String> town) {}

  record Total(Optional<String> town, long n) {}

  @Transforms
  interface Queries {
    @Steps("aggregate by town { n = sum(guests) }")
    Rows<Total> guests(Rows<Visit> visits);

    @Steps("filter guests > 2 && length(town ?? \"\") > 9; aggregate by town { n = count() }")
    Rows<Total> filtered(Rows<Visit> visits);

    @Steps("aggregate by town { n = sum(guests * length(town ?? \"\")) }")
    Rows<Total> letters(Rows<Visit> visits);

    @Steps("check town != \"Oslo\" else \"closed\"; aggregate by town { n = count() }")
    Rows<Total> checked(Rows<Visit> visits);
  }

  private static final Queries QUERIES = new CodedKeysTest_QueriesImpl();
  private static final Csv<Visit> CSV =
      Csv.of(CodedKeysTest_VisitSchema.INSTANCE).missing("NA").allowShortRows();

  private final Random random = new Random(17);

  @TempDir Path folder;

  /** Texts of many lengths, of which some differ only in their last byte. */
  private static String town(int number) {
    return switch (number % 50) {
      case 0 -> "x".repeat(155 + number % 7) + number;
      case 1 -> " " + number;
      case 2 -> "NA" + number;
      case 3 -> "Plzeň, " + number;
      default -> "abcdefghijklmnop".substring(0, number / 10 % 17) + number;
    };
  }

  private void check(int rows, IntFunction<String> towns) throws IOException {
    List<Visit> good = new ArrayList<>();
    StringBuilder text = new StringBuilder("guests,town\n");
    for (int row = 0; row < rows; row++) {
      int guests = random.nextInt(9);
      String town = towns.apply(row);
      int kind = random.nextInt(200);
      text.append(
              switch (kind) {
                case 0 -> guests + ",";
                case 1 -> guests + ",NA";
                case 2 -> Integer.toString(guests);
                case 3 -> "many,\"" + town + "\"";
                default -> guests + ",\"" + town + "\"";
              })
          .append('\n');
      if (kind != 3) {
        good.add(new Visit(guests, kind < 3 ? Optional.empty() : Optional.of(town)));
      }
    }
    Path file = Files.writeString(folder.resolve("visits.csv"), text);
    check(file, QUERIES::guests, totals(good.stream(), Visit::guests));
    check(file, QUERIES::letters, totals(good.stream(), visit -> visit.guests * letters(visit)));
    Stream<Visit> kept = good.stream().filter(visit -> visit.guests > 2 && letters(visit) > 9);
    check(file, QUERIES::filtered, totals(kept, unused -> 1));
    assertThat(Outcome.of(QUERIES.guests(CSV.read(utf8(text.toString())))).rows())
        .isEqualTo(totals(good.stream(), Visit::guests));
  }

  private static void check(
      Path file, Function<Rows<Visit>, Rows<Total>> query, List<Total> expected) {
    for (Engine engine :
        List.of(
            Engine.local().threads(1),
            Engine.local().threads(3).memory(16 << 20),
            Engine.local().threads(2).memory(200_000))) {
      assertThat(engine.onBadRow(unused -> {}).toList(query.apply(CSV.read(file))))
          .isEqualTo(expected);
    }
  }

  private static long letters(Visit visit) {
    return visit.town.orElse("").length();
  }

  private static List<Total> totals(Stream<Visit> visits, ToLongFunction<Visit> term) {
    Map<Optional<String>, Long> sums = new LinkedHashMap<>();
    visits.forEach(visit -> sums.merge(visit.town, term.applyAsLong(visit), Long::sum));
    return sums.entrySet().stream().map(sum -> new Total(sum.getKey(), sum.getValue())).toList();
  }

  @Test
  void fewTexts() throws IOException {
    check(10_000, unused -> town(random.nextInt(300)));
  }

  @Test
  void aDictionaryThatGrowsPastTheProcessorsCache() throws IOException {
    check(30_000, row -> town(random.nextInt(1 + row / 5)));
  }

  @Test
  void aDictionaryThatIsGivenUpOnceItIsFull() throws IOException {
    check(40_000, row -> town(random.nextInt(1 + row / 2)));
  }

  @Test
  void textsThatNeverRepeat() throws IOException {
    check(10_000, CodedKeysTest::town);
  }

  @Test
  void aFoldersKeyOverrulesTheColumn() throws IOException {
    Path oslo = Files.createDirectory(folder.resolve("town=Oslo"));
    Files.writeString(oslo.resolve("a.csv"), "guests,town\n" + "2,Bern\n".repeat(3000));

    assertThat(QUERIES.guests(CSV.read(folder)).toList())
        .containsExactly(new Total(Optional.of("Oslo"), 6000));
  }

  @Test
  void theRowsBeforeAFaultInTheFileHaveTheirTexts() throws IOException {
    String text = "guests,town\n1,Oslo\n" + "1,Bern\n".repeat(3000) + "1,Oslo\n1,\"Rome";
    Path file = Files.writeString(folder.resolve("visits.csv"), text);
    List<Problem> problems = new ArrayList<>();
    Engine engine = Engine.local().threads(1).onBadRow(problems::add);

    assertThatThrownBy(() -> engine.toList(QUERIES.checked(CSV.read(file))))
        .hasMessageContaining("never closed");
    assertThat(problems).extracting(Problem::line).containsExactly(2L, 3003L);
  }
}
