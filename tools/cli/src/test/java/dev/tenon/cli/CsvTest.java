package dev.tenon.cli;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.zip.GZIPOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CsvTest {
  @TempDir Path folder;

  private Run infer(String text, String... options) throws IOException {
    return Run.of(Files.writeString(folder.resolve("orders.csv"), text), options);
  }

  @Test
  void printsAWholeFile() throws Exception {
    Run run =
        infer(
            "Order No.,Total (€),address.city,address.zip,qty\n7,9.50,Oslo,00501,NA\n8,12,,10001,3\n");

    assertThat(run.out().replace(JavaText.literal(folder.resolve("orders.csv").toString()), "FILE"))
        .isEqualTo(
            """
            import dev.tenon.annotations.Field;
            import dev.tenon.annotations.Schema;
            import java.math.BigDecimal;
            import java.util.Optional;

            // Inferred from 2 rows. To read the file:
            //   Rows<Order> rows = Csv.of(OrderSchema.INSTANCE).missing("NA").read(Path.of(FILE));
            @Schema
            public record Order(
                int orderNo,
                @Field("Total (€)") BigDecimal total,
                Address address,
                Optional<Integer> qty) {

              public record Address(
                  Optional<String> city,
                  String zip) {}
            }
            """);
    assertThat(run.read(folder).get(0))
        .isEqualTo(
            "Order[orderNo=7, total=9.50, address=Address[city=Optional[Oslo], zip=00501], qty=Optional.empty]");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      1 | 0 | int | 0
      1 | 3000000000 | long | 3000000000
      1 | 12345678901234567890 | BigInteger | 12345678901234567890
      1 | 42.0 | BigDecimal | 42.0
      1.5 | 1e-7 | double | 1.0E-7
      1.5 | NaN | double | NaN
      1,234 | 2,5 | BigDecimal | 2.5
      1,234 | 1,234,567 | int | 1234567
      1,234 | 5,678 | String | 5,678
      12 | 007 | String | 007
      12 | +4930123456 | String | +4930123456
      yes | FALSE | boolean | false
      F | F | String | F
      25/12/2021 | 03/04/2021 | LocalDate | 2021-04-03
      12/25/2021 | 03/04/2021 | LocalDate | 2021-03-04
      01/02/2021 | 03/04/2021 | String | 03/04/2021
      2021-03-04 | 2021-03-04 10:30 | LocalDateTime | 2021-03-04T10:30
      2021-03-04T10:30:00Z | 2021-03-05T10:30:00Z | Instant | 2021-03-05T10:30:00Z
      2021-03-04T10:30:00Z | 2021-03-05T10:30+01:00 | OffsetDateTime | 2021-03-05T10:30+01:00
      9:05 | 1:05 PM | LocalTime | 13:05
      10:00:00 | 36:30:00 | Duration | PT36H30M
      Norway | NA | String | NA
      """)
  void choosesTheTypeThatReadsEveryValue(String first, String second, String type, String value)
      throws Exception {
    Run run = infer("key,value\na,\"" + first + "\"\nb,\"" + second + "\"\n");

    assertThat(run.out()).contains(" " + type + " value)");
    assertThat(run.read(folder).get(1)).isEqualTo("Order[key=b, value=" + value + "]");
  }

  @Test
  void namesTheValueThatMakesAColumnText() throws Exception {
    assertThat(infer("id,sum\n1,5\n2,6\nlast,12\n").out())
        .contains("// Text, because of \"last\".\n    String id");
  }

  @Test
  void aHeaderMayLeaveColumnsUnnamed() throws Exception {
    assertThat(infer(",age 1-5,,b\n1,2,3,x\n4,5,6,y\n").read(folder))
        .startsWith("Order[age1_5=2, b=x]");
  }

  @Test
  void theLastRowCounts() throws Exception {
    assertThat(infer("a,b\n" + "1,2\n".repeat(20_000) + "x,\n").out())
        .contains("String a", "Optional<Integer> b");
  }

  @Test
  void anAmbiguousColumnSaysHowToSettleIt() throws Exception {
    String text = "day;sum\n03/04/2021;1.234\n";

    assertThat(infer(text).out()).contains("--day-first or --month-first", "--decimal-mark");
    assertThat(infer(text, "--month-first", "--decimal-mark", ",").read(folder))
        .containsExactly("Order[day=2021-03-04, sum=1234]");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name;price\r\nTea;1,50\r\nJam;2,25\r\n",
        "sep=:\nname:price\nTea:1.50\nJam:2.25\n",
        "Price list\n\nname\tprice\nTea\t1.50\n\nJam\t2.25\n",
        "Price list,,\n,,\nname,price,\nTea,1.50,\nJam,2.25,\n",
        "\uFEFFname, price\n\"Tea\", 1.50\nJam, 2.25",
        ",name,price\n0,Tea,1.50\n1,Jam,2.25\n"
      })
  void findsTheTable(String text) throws Exception {
    assertThat(infer(text).read(folder))
        .containsExactly("Order[name=Tea, price=1.50]", "Order[name=Jam, price=2.25]");
  }

  @Test
  void tellsDataFromAHeader() throws Exception {
    assertThat(infer("Tea,1.5\nJam,2\n").read(folder))
        .startsWith("Order[column1=Tea, column2=1.5]");
    assertThat(infer("land,1999\nPeru,2\n").read(folder))
        .containsExactly("Order[land=Peru, _1999=2]");
    assertThat(infer("Tea,hot\nJam,red\n", "--header", "0").read(folder)).hasSize(2);
    assertThat(infer("price\n1,5\n2,5\n").read(folder)).startsWith("Order[price=1.5]");
  }

  @Test
  void anyHeaderBindsItsOwnColumn() throws Exception {
    List<String> names =
        List.of(
            "class",
            "hashCode",
            "2nd",
            "Name",
            "name",
            "name2",
            " name",
            "名前",
            "Größe",
            "नाम",
            "%",
            "-",
            "_",
            "say \"hi\"",
            "C:\\users\\u000a",
            "*/ x",
            "two\nlines",
            "a\u202Eb",
            "😀",
            "$L",
            "İl",
            "string.a",
            "java",
            "dev");
    String header =
        names.stream().map(n -> '"' + n.replace("\"", "\"\"") + '"').collect(joining(","));
    List<String> values = IntStream.range(0, names.size()).mapToObj(String::valueOf).toList();

    String row = infer(header + "\n" + String.join(",", values) + "\n").read(folder).get(0);

    assertThat(Pattern.compile("=(\\d+)").matcher(row).results().map(found -> found.group(1)))
        .isEqualTo(values);
  }

  @Test
  void nestedRecordsAvoidTheNamesOfOtherTypes() throws Exception {
    Run run = infer("string.a,string.b,order.a,order.b,list.x.a,list.x.b\nt,2,3,4,5,6\n");

    assertThat(run.read(folder))
        .containsExactly(
            "Order[string=StringPart[a=t, b=2], order=Order2[a=3, b=4], list=ListPart[x=X[a=5, b=6]]]");
  }

  @Test
  void columnsThatCannotBindAreLeftOutWithANote() throws Exception {
    Run run = infer("id,\\u000a,\\u000a\n1,2,3\n");

    assertThat(run.out()).contains("Several columns are called");
    assertThat(run.read(folder)).containsExactly("Order[id=1]");
  }

  @Test
  void aWideTableKeepsWhatARecordCanHold() throws Exception {
    String header = IntStream.range(0, 300).mapToObj(i -> "c" + i).collect(joining(","));
    Run run = infer(header + "\n" + "1,".repeat(299) + "1\n");

    assertThat(run.out()).contains("from \"c254\" on are left out");
    assertThat(run.read(folder).get(0)).endsWith("c253=1]");
  }

  @Test
  void addsTheOptionsForStrayQuotesAndLongCells() throws Exception {
    assertThat(infer("id,size\n1,\"5\" nail\n").read(folder))
        .containsExactly("Order[id=1, size=\"5\" nail]");
    assertThat(infer("id,text\n1,a\n2," + "x".repeat(1_100_000) + "\n").read(folder)).hasSize(2);
  }

  @Test
  void readsOtherEncodingsAndGzip() throws Exception {
    Path file = folder.resolve("towns.csv.gz");
    try (OutputStream out = new GZIPOutputStream(Files.newOutputStream(file))) {
      out.write("name,size\nKöln,1\n".getBytes(StandardCharsets.ISO_8859_1));
    }

    assertThat(Run.of(file).err()).contains("--charset windows-1252");
    assertThat(Run.of(file, "--charset", "windows-1252").read(folder))
        .containsExactly("Town[name=Köln, size=1]");
  }
}
