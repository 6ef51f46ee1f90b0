package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.Problem;
import dev.tenon.Rows;
import dev.tenon.TenonException;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigDecimal;
import java.time.DayOfWeek;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;

/**
 * Once a reader knows the order of the keys, it takes plain members straight from their bytes. A
 * file's first object is all Jackson's, and is the oracle here.
 */
class JsonPlainMembersTest {
  private static final JsonLines<Wide> LINES =
      Json.lines(JsonPlainMembersTest_WideSchema.INSTANCE).maxFieldSize(40);
  private static final JsonStream<Wide> STREAM =
      Json.stream(JsonPlainMembersTest_WideSchema.INSTANCE).maxFieldSize(40);

  @Schema
  record Wide(
      int i,
      long l,
      double d,
      String text,
      boolean flag,
      BigDecimal money,
      @Nullable Integer boxed,
      @Nullable Double ratio,
      @Nullable Boolean known,
      Optional<String> note,
      @Field("größe \"x\"") float size,
      short small,
      char letter,
      Optional<LocalDate> day,
      Instant at,
      LocalDateTime localTimeOfArrival,
      @Field(format = "epochMillis") Instant millis,
      Optional<DayOfWeek> weekday,
      Optional<Inner> inner) {}

  record Inner(int i, String text) {}

  @Schema
  record Tagged(Map<String, String> tags) {}

  private static final List<List<String>> USUAL =
      List.of(
          List.of("i", "1"),
          List.of("l", "-12345678901"),
          List.of("d", "2.5"),
          List.of("text", "'Plzeň'"),
          List.of("flag", "true"),
          List.of("money", "10.50"),
          List.of("boxed", "null"),
          List.of("ratio", "0.125"),
          List.of("known", "false"),
          List.of("note", "'a'"),
          List.of("größe \\'x\\'", "1.5"),
          List.of("unknown", "'passed \\n over'"),
          List.of("small", "3"),
          List.of("letter", "'x'"),
          List.of("day", "'2024-02-29'"),
          List.of("at", "'2024-01-02T03:04:05.678Z'"),
          List.of("localTimeOfArrival", "'2024-01-02 03:04:05'"),
          List.of("millis", "1700000000000"),
          List.of("weekday", "'MONDAY'"),
          List.of("inner", "{'i':2,'text':'b'}"));

  private static final List<String> VALUES =
      List.of(
          ("0|-0|0.0|-0.0|7|007|-07|00|0.|1.|.5|-.5|-|--1|1-|1-2|1/2|+1|1.2.3|1..2|5.0|5.000|1.234"
                  + "|1e2|1E+2|1.5e-3|1e|1x|1 2|2147483647|2147483648|-2147483648|-2147483649"
                  + "|9223372036854775807|9223372036854775808|-9223372036854775808|40000"
                  + "|0.30000000000000004|123456789012345678901234567890.5|1.2345678901234567.8"
                  + "|2024-01-02|true|false|null|tru|truex|nul|nulls|False|NaN|é|[]|[1]|{}||''|' '"
                  + "|' 7 '|'007'|'1.5'|'1,5'|'-0'|'true'|'null'|'x'|'東京'|'😀'|'\u00a0'|'a\\'b'"
                  + "|'\\u00e9'|'\\ud800'|'\\x'|'a\tb'|'a\u007fb'|'open|'a''b'|'friday'|'2023-02-29'"
                  + "|'2024-03-04'|'2024-01-02T03:04:05'|'2024-01-02T03:04:05+01:00'|'1700000000000'"
                  + "|'2024-01-02T25:04:05Z'|'0123456789012345678901234567890123456789'"
                  + "|'0123456789012345678901234567890123456789x'|'éééééééééééééééééééééééééééééé'")
              .split("\\|", -1));

  private static String object(List<List<String>> members, String comma, String colon) {
    return members.stream()
        .map(member -> "'" + member.get(0) + "'" + colon + member.get(1))
        .collect(joining(comma, "{", "}\n"))
        .replace('\'', '"');
  }

  private static List<List<String>> with(int member, String value) {
    List<List<String>> members = new ArrayList<>(USUAL);
    members.set(member, List.of(USUAL.get(member).get(0), value));
    return members;
  }

  /** What becomes of a text's rows, but for the first few. */
  private static List<Object> outcome(Rows<Wide> rows, int skipped) {
    try {
      Outcome<Wide> read = Outcome.of(rows);
      List<Object> all = new ArrayList<>(read.rows().subList(skipped, read.rows().size()));
      read.problems().stream().map(Problem::toString).forEach(all::add);
      return all;
    } catch (TenonException e) {
      return List.of(e.getMessage());
    }
  }

  /** Gives whether the object is a good row. */
  private static boolean readsAlike(String object, Function<String, Rows<Wide>> reader) {
    List<Object> first = outcome(reader.apply("\n" + object), 0);
    List<Object> later = outcome(reader.apply(object(USUAL, ",", ":") + object), 1);

    assertThat(later).as("%s", object).isEqualTo(first);
    return first.size() == 1 && first.get(0) instanceof Wide;
  }

  @Test
  void everyValueReadsAlikeInEveryField() {
    int good = 0;
    for (int member = 0; member < USUAL.size(); member++) {
      for (String value : VALUES) {
        String object = object(with(member, value), ",", ":");
        good += readsAlike(object, text -> LINES.read(utf8(text))) ? 1 : 0;
      }
    }
    assertThat(good).isBetween(300, 900);
  }

  @Test
  void aDocumentReadsAlikeHoweverItIsSpacedDamagedAndCut() {
    Random random = new Random(1);
    List<String> spaces = List.of("", "", " ", "\t", "\n  ", "\r\n", "\r", " \n\n");
    int good = 0;
    for (int round = 0; round < 1500; round++) {
      Function<String, String> spaced =
          mark ->
              spaces.get(random.nextInt(spaces.size()))
                  + mark
                  + spaces.get(random.nextInt(spaces.size()));
      List<List<String>> members =
          round % 3 == 0 ? with(random.nextInt(USUAL.size()), "'bad'") : USUAL;
      StringBuilder object =
          new StringBuilder(object(members, spaced.apply(","), spaced.apply(":")));
      if (round % 2 == 0) {
        int at = random.nextInt(object.length());
        String damage =
            random.nextBoolean() ? "" : "" + ",:\"\\{}0-. \n".charAt(random.nextInt(11));
        object.replace(at, at + random.nextInt(2), damage);
      }
      int most = 1 + random.nextInt(200);
      good += readsAlike(object.toString(), text -> STREAM.read(inBitsOf(most, text))) ? 1 : 0;
    }
    assertThat(good).isBetween(500, 1200);
  }

  private static InputStream inBitsOf(int most, String text) {
    return new FilterInputStream(utf8(text)) {
      @Override
      public int read(byte[] into, int offset, int length) throws IOException {
        return super.read(into, offset, Math.min(most, length));
      }
    };
  }

  @Test
  void anyKeyThatIsWrittenIsReadBack() {
    List<Tagged> rows = new ArrayList<>();
    for (String key :
        List.of("cut \ud83d", "\ude00\0\ud83d", "😀", "\0", "\0x\ud800\0", "東".repeat(50_000))) {
      rows.add(new Tagged(Map.of(key, "\ud83d\0")));
    }
    JsonLines<Tagged> lines = Json.lines(JsonPlainMembersTest_TaggedSchema.INSTANCE);
    JsonArray<Tagged> array = Json.array(JsonPlainMembersTest_TaggedSchema.INSTANCE);

    assertThat(lines.read(utf8(Outcome.written(rows, lines::write))).toList()).isEqualTo(rows);
    assertThat(array.read(utf8(Outcome.written(rows, array::write))).toList()).isEqualTo(rows);
    assertThat(
            lines
                .read(utf8("{\"x\":\"\\ud800\",\"\\udc00\":1,\"tags\":{\"\\ud83d\\ude00\":\"a\"}}"))
                .toList())
        .containsExactly(new Tagged(Map.of("😀", "a")));
  }
}
