package dev.tenon.io;

import static dev.tenon.io.Outcome.utf8;
import static dev.tenon.io.Outcome.written;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.tuple;

import dev.tenon.BadDataException;
import dev.tenon.Problem;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvRowsTest {
  private static final Csv<Member> MEMBERS = Csv.of(MemberSchema.INSTANCE);
  private static final Csv<Note> NOTES = Csv.of(CsvRowsTest_NoteSchema.INSTANCE);
  private static final Csv<Sparse> SPARSE = Csv.of(CsvRowsTest_SparseSchema.INSTANCE);

  @Schema
  record Note(int id, String text) {
    Note {
      if (id < 0) {
        throw new IllegalArgumentException("negative id");
      }
    }
  }

  @Schema
  record Sparse(Optional<String> text, Integer count) {}

  @ParameterizedTest
  @ValueSource(strings = {"\n", "\r\n", "\r"})
  void linesAreThoseOfAnEditor(String end) {
    String text = "Notes\nid,text\n\nx,a\n,\n1,\"b\n\nc\"\ny,d\n".replace("\n", end);
    Outcome<Note> read = Outcome.of(NOTES.read(utf8(text)));

    assertThat(read.rows()).containsExactly(new Note(1, "b" + end + end + "c"));
    assertThat(read.problems()).extracting(Problem::line).containsExactly(4L, 9L);
  }

  @Test
  void aBadValueNamesItsPlace() {
    assertThat(Outcome.of(MEMBERS.read(utf8("name,AGE\nAnn,old"))).onlyProblem())
        .isEqualTo(
            Problem.of("bad-value", "age", "old", "\"old\" in column \"AGE\" is not a number")
                .at("stream", 2));
  }

  @Test
  void everyBadRowIsFoundAcrossBatches() {
    String rows =
        IntStream.range(0, 5000)
            .mapToObj(i -> (i % 10 == 0 ? "x" : i) + ",t" + i + "\n")
            .collect(joining());

    assertThatExceptionOfType(BadDataException.class)
        .isThrownBy(NOTES.read(utf8("id,text\n" + rows))::toList)
        .satisfies(e -> assertThat(e.count()).isEqualTo(500));
    Outcome<Note> read = Outcome.of(NOTES.read(utf8("id,text\n" + rows)));
    assertThat(read.rows()).hasSize(4500).allMatch(note -> note.text().equals("t" + note.id()));
    assertThat(read.problems()).last().extracting(Problem::line).isEqualTo(4992L);
  }

  @Test
  void textsStayApartWhenTooManyDifferToBeRemembered() {
    Random random = new Random(1);
    List<Note> notes =
        random
            .ints(200_000, 0, 150_000)
            .mapToObj(
                id ->
                    new Note(
                        id, List.of("", "é", "ĩ", "a long common prefix ").get(id % 4) + id / 4))
            .toList();

    assertThat(NOTES.read(utf8(written(notes, NOTES::write))).toList()).isEqualTo(notes);
  }

  @Test
  void aRaggedRowIsNeverShifted() {
    Outcome<Note> read = Outcome.of(NOTES.read(utf8("id,text\n1\nx,a,b\n3,c,\n")));

    assertThat(read.rows()).containsExactly(new Note(3, "c"));
    assertThat(read.problems())
        .extracting(Problem::code, Problem::line, Problem::value)
        .containsExactly(tuple("short-row", 2L, ""), tuple("long-row", 3L, "b"));
  }

  @Test
  void aConstructorThatThrowsMakesABadRow() {
    Problem problem = Outcome.of(NOTES.read(utf8("id,text\n1,a\n-1,b"))).onlyProblem();

    assertThat(problem.line()).isEqualTo(3);
    assertThat(problem.message()).contains("negative id");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "id,text\n0,a\n1,\"x\n2,y\n3,z",
        "id,text\n0,a\n1,\"x\n2,\"y\"\n3,z",
        "id,text,more\n0,\"a\nb\",\"x\n2,y,z",
        "id, text\n0, a\n1, \"x\n2, y",
      })
  void anOpenQuoteIsAnErrorAtItsLine(String text) {
    assertThatThrownBy(() -> Outcome.of(NOTES.read(utf8(text))))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageStartingWith("stream:3: a quote that opens on this line");
  }

  @Test
  void aQuoteInsideACellIsText() {
    assertThat(NOTES.read(utf8("id,text\n1,\"a\n2,b\"\n3,5\" nail")).toList())
        .containsExactly(new Note(1, "a\n2,b"), new Note(3, "5\" nail"));
    assertThat(NOTES.noQuoting().read(utf8("id,text\n1,\"a\n2,\"b\" c")).toList())
        .containsExactly(new Note(1, "\"a"), new Note(2, "\"b\" c"));
  }

  @Test
  void spacesAfterAClosingQuoteAreDropped() {
    assertThat(NOTES.read(utf8("text,id\n\"a, b \" ,1\n\"\"\t,\"2\"  \r\nc ,\"3\" ")).toList())
        .containsExactly(new Note(1, "a, b "), new Note(2, ""), new Note(3, "c "));
    assertThatThrownBy(() -> NOTES.read(utf8("id,text\n1,\"a\" b\n")).toList())
        .hasMessageStartingWith(
            "stream:2: a quote that opens on this line is closed in the middle");
  }

  @Test
  void textIsKeptAsTyped() {
    assertThat(NOTES.read(utf8("id,text\n1,00501\n2,NA\n3,null\n4, \n5,#x\n6,\n7,\"\"")).toList())
        .extracting(Note::text)
        .containsExactly("00501", "NA", "null", " ", "#x", "", "");
  }

  @Test
  void anEmptyCellIsAbsentAndNeverZero() {
    assertThat(SPARSE.read(utf8("text,count\n,1\n\"\",2\na,\nb,\"\"")).toList())
        .containsExactly(
            new Sparse(Optional.empty(), 1),
            new Sparse(Optional.empty(), 2),
            new Sparse(Optional.of("a"), null),
            new Sparse(Optional.of("b"), null));
    assertThat(Outcome.of(MEMBERS.read(utf8("name,age\nAnn,\nBo,\"\"\nCy, "))).problems())
        .extracting(Problem::code)
        .containsExactly("missing-value", "missing-value", "missing-value");
  }

  @Test
  void wordsForNoValueAreOptedInto() {
    String text = "text,count\nNA,NA\n-, NA ";
    assertThat(Outcome.of(SPARSE.read(utf8(text))).problems())
        .hasSize(2)
        .allMatch(p -> p.message().contains("missing(\"NA\")"));
    Sparse nothing = new Sparse(Optional.empty(), null);
    assertThat(SPARSE.missing("NA", "-").read(utf8(text)).toList())
        .containsExactly(nothing, nothing);
  }

  @Test
  void aRowOfAbsentValuesSurvives() {
    List<Sparse> rows =
        List.of(new Sparse(Optional.empty(), null), new Sparse(Optional.of(" "), null));
    String text = written(rows, SPARSE::write);

    assertThat(text).isEqualTo("text,count\n\"\",\n\" \",\n");
    assertThat(SPARSE.read(utf8(text + ",\n\n")).toList()).isEqualTo(rows);
  }

  @Test
  void aCellHasALimit() {
    Csv<Note> small = NOTES.maxFieldSize(5);

    assertThat(small.read(utf8("id,text\n1,abcde")).toList()).containsExactly(new Note(1, "abcde"));
    assertThatThrownBy(small.read(utf8("id,text\n1,abcdef"))::toList)
        .hasMessageContainingAll("stream:2", "limit of 5 characters", "maxFieldSize");
    String large = "\"".repeat(3 << 20);
    String text = written(List.of(new Note(1, large)), NOTES::write);
    assertThat(NOTES.maxFieldSize(3 << 20).read(utf8(text)).toList())
        .containsExactly(new Note(1, large));
  }
}
