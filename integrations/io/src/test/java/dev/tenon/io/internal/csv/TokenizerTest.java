package dev.tenon.io.internal.csv;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.tenon.io.internal.table.CellBlock;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

/** FastCSV is the oracle for cells, and the JDK's decoder for what is UTF-8. */
class TokenizerTest {
  private static final int CASES = Integer.getInteger("tenon.cases", 4000);
  private static final List<String> LETTERS =
      List.of("a", "b", "12", " ", "é", "¦", "§", "東", "😀", "long enough to cross a word");
  private static final List<String> LINE_ENDS = List.of("\n", "\r\n", "\r");
  private static final String MALFORMED = "malformed";
  private static final String UNDECODABLE = "undecodable";
  private static final Tokenizer.Wanted ALL =
      new Tokenizer.Wanted(Integer.MAX_VALUE, any -> true, Integer.MAX_VALUE);

  private final Random random = new Random(Long.getLong("tenon.seed", 1));

  @Test
  void itCutsAsFastCsvDoes() throws IOException {
    int malformed = 0;
    for (int i = 0; i < CASES; i++) {
      CsvDialect dialect = dialect();
      String text = text(dialect, random.nextInt(3) == 0 ? 40 : 0);
      List<Object> expected = byFastCsv(text, dialect);
      malformed += expected.contains(MALFORMED) ? 1 : 0;

      assertThat(rows(text.getBytes(UTF_8), dialect, ALL))
          .as("%s %s", dialect, text)
          .isEqualTo(expected);
    }
    assertThat(malformed).isBetween(CASES / 20, CASES / 2);
  }

  @Test
  void aFileMayBeCutAtAnyByte() throws IOException {
    for (int i = 0; i < CASES / 200; i++) {
      CsvDialect dialect = dialect();
      byte[] whole = text(dialect, 0).getBytes(UTF_8);
      for (int length = 0; length < Math.min(600, whole.length); length++) {
        assertReadsAsTheOracles(Arrays.copyOf(whole, length), dialect);
      }
    }
  }

  @Test
  void anyByteMayBeDamaged() throws IOException {
    for (int i = 0; i < CASES; i++) {
      CsvDialect dialect = new CsvDialect(',', false, false);
      byte[] bytes = (text(dialect, 0) + "é").getBytes(UTF_8);
      bytes[random.nextInt(bytes.length)] = (byte) random.nextInt(256);
      assertReadsAsTheOracles(bytes, dialect);
    }
  }

  @Test
  void everyRowBeforeBytesThatAreNotUtf8IsGiven() throws IOException {
    for (int good = 0; good < 300; good++) {
      byte[] bytes = ("é,1\n".repeat(good) + "?,2\nz,3\n").getBytes(UTF_8);
      bytes[5 * good] = (byte) 0xE9;

      assertThat(rows(bytes, new CsvDialect(',', true, false), ALL))
          .hasSize(good + 1)
          .endsWith(UNDECODABLE);
    }
  }

  @Test
  void aCellIsMeasuredInCharactersWhetherOrNotItIsWanted() throws IOException {
    CsvDialect dialect = new CsvDialect(',', true, false);
    for (boolean wanted : List.of(true, false)) {
      for (String cell : List.of("abcd", "ééé東", "😀😀", "\"a\"\"\nb\"")) {
        byte[] bytes = ("x,y\n" + cell + ",z\nx,y\n").getBytes(UTF_8);

        assertThat(rows(bytes, dialect, new Tokenizer.Wanted(2, any -> wanted, 4)))
            .hasSize(3)
            .doesNotContain(MALFORMED);
        assertThat(rows(bytes, dialect, new Tokenizer.Wanted(2, any -> wanted, 3)))
            .hasSize(2)
            .endsWith(MALFORMED);
      }
    }
  }

  private void assertReadsAsTheOracles(byte[] bytes, CsvDialect dialect) throws IOException {
    List<Object> rows = rows(bytes, dialect, ALL);
    try {
      String text = UTF_8.newDecoder().decode(ByteBuffer.wrap(bytes)).toString();
      assertThat(rows).as("%s %s", dialect, text).isEqualTo(byFastCsv(text, dialect));
    } catch (CharacterCodingException e) {
      assertThat(rows).as(Arrays.toString(bytes)).endsWith(UNDECODABLE);
    }
  }

  private CsvDialect dialect() {
    return new CsvDialect(
        ",,,;\t§".charAt(random.nextInt(6)), random.nextInt(8) > 0, random.nextInt(6) == 0);
  }

  /** Rows as programs write them. One cell in so many, unless that is 0, gets a stray quote. */
  private String text(CsvDialect dialect, int strayOneIn) {
    StringBuilder text = new StringBuilder();
    int quotedOneIn = 1 + random.nextInt(20);
    String usualEnd = oneOf(LINE_ENDS);
    for (int cells = random.nextInt(random.nextInt(20) == 0 ? 4000 : 120); cells > 0; cells--) {
      boolean quoted = random.nextInt(quotedOneIn) == 0;
      String padding = dialect.padded() && random.nextBoolean() ? " " : "";
      text.append(padding).append(quoted ? "\"" : "");
      for (int parts = random.nextInt(4); parts > 0; parts--) {
        text.append(
            quoted && random.nextBoolean()
                ? oneOf(List.of("\"\"", "\n", "\r\n", "\r", "" + dialect.separator()))
                : oneOf(LETTERS));
      }
      text.append(quoted ? "\"" : "").append(padding);
      text.append(
          strayOneIn > 0 && random.nextInt(strayOneIn) == 0
              ? oneOf(List.of("\"", "x\"", "\"x"))
              : "");
      text.append(
          random.nextInt(4) > 0
              ? "" + dialect.separator()
              : random.nextInt(9) > 0 ? usualEnd : oneOf(LINE_ENDS));
    }
    return text + (random.nextBoolean() ? "z" : "");
  }

  private String oneOf(List<String> texts) {
    return texts.get(random.nextInt(texts.size()));
  }

  private record Row(long line, List<String> cells) {}

  private static List<Object> byFastCsv(String text, CsvDialect dialect) {
    List<Object> rows = new ArrayList<>();
    long line = 1;
    try {
      for (CsvRecord row :
          CsvReader.builder()
              .fieldSeparator(dialect.separator())
              .quoteCharacter(dialect.quoting() ? '"' : '\uFFFF')
              .trimWhitespacesAroundQuotes(dialect.padded())
              .skipEmptyLines(false)
              .allowUnclosedQuote(false)
              .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
              .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
              .ofCsvRecord(withNoSpaceAfterQuotes(text, dialect))) {
        rows.add(row(line, row.getFields(), dialect));
        // Its own count takes a return and a later line feed in one cell for a pair.
        line += Head.linesOf(row.getFields());
      }
    } catch (CsvParseException e) {
      rows.add(MALFORMED);
    }
    return rows;
  }

  /** FastCSV takes it only together with the space before them. */
  private static String withNoSpaceAfterQuotes(String text, CsvDialect dialect) {
    String inCell = "[^" + dialect.separator() + "\r\n]";
    String quotedCell = "(?<!" + inCell + ")(\"(?:[^\"]|\"\")*+\")";
    return dialect.quoting() && !dialect.padded()
        ? text.replaceAll(quotedCell + "(?: +(?!" + inCell + "))?", "$1")
        : text;
  }

  /** FastCSV leaves the padding of unquoted cells, and does not say which those are. */
  private static Row row(long line, List<String> cells, CsvDialect dialect) {
    return new Row(line, dialect.padded() ? cells.stream().map(String::strip).toList() : cells);
  }

  /** With a buffer of any size, and reads of any length. */
  private List<Object> rows(byte[] bytes, CsvDialect dialect, Tokenizer.Wanted wanted)
      throws IOException {
    int mostRead = random.nextBoolean() ? Integer.MAX_VALUE : 1 + random.nextInt(300);
    InputStream in =
        new ByteArrayInputStream(bytes) {
          @Override
          public synchronized int read(byte[] into, int offset, int length) {
            return super.read(into, offset, Math.min(length, mostRead));
          }
        };
    Tokenizer tokenizer =
        new Tokenizer(
            in,
            random.nextBoolean() ? Tokenizer.BUFFER_BYTES : 4 + random.nextInt(400),
            dialect,
            wanted,
            1);
    List<Object> rows = new ArrayList<>();
    try {
      for (CellBlock block = tokenizer.next(); block != null; block = tokenizer.next()) {
        for (int row = 0; row < block.rows; row++) {
          rows.add(row(block.lines[row], block.texts(row), dialect));
        }
      }
    } catch (MalformedCsv e) {
      rows.add(MALFORMED);
    } catch (CharacterCodingException e) {
      rows.add(UNDECODABLE);
    }
    return rows;
  }
}
