package dev.tenon.io;

import static dev.tenon.io.Member.ANN;
import static dev.tenon.io.Member.ZOE;
import static dev.tenon.io.Outcome.utf8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.TenonException;
import dev.tenon.annotations.Field;
import dev.tenon.annotations.Schema;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CsvHeaderTest {
  private static final Csv<Member> MEMBERS = Csv.of(MemberSchema.INSTANCE);
  private static final Csv<Contact> CONTACTS = Csv.of(CsvHeaderTest_ContactSchema.INSTANCE);

  @Schema
  record Contact(
      String firstName, @Field(value = "E-mail", aliases = "mail") Optional<String> email) {}

  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,age\nAnn,31\nZoë,42\n",
        "name,age\r\nAnn,31\r\nZoë,42",
        "name,age\rAnn,31\rZoë,42\r",
        "name;age\nAnn;31\nZoë;42\n",
        "name\tage\nAnn\t31\nZoë\t42\n",
        "name|age\nAnn|31\nZoë|42\n",
        "sep=;\r\nname;age\r\nAnn;31\r\nZoë;42\r\n",
        "\"sep=:\"\nname:age\nAnn:31\nZoë:42\n",
        "Members, as of May\n\"an open quote\n,,\n\nname;age\nAnn;31\nZoë;42\n",
        "\"name\",\"age\"\n\"Ann\",\"31\"\n\"Zoë\",\"42\"\n",
        "age,name\n31,Ann\n42,Zoë\n",
        ",name,,note,note,age,\n0,Ann,,a,b,31,\n1,Zoë,,c,d,42\n",
        "name,\"a note\non two lines\",age\nAnn,,31\nZoë,,42\n",
        "name;weight, in kg;age\nAnn;60,5;31\nZoë;70;42\n",
        "name, age\nAnn, 31\nZoë, 42\n",
        "age, name\n31, Ann\n42, \"Zoë\"\n",
        "age | name\n31  | Ann \n42  | Zoë\n",
        "name,age\n\nAnn,31,\n,\n \n,,,\nZoë,42\n\n\u001a",
      })
  void readsLikeTheCleanFile(String text) {
    assertThat(MEMBERS.read(utf8(text)).toList()).containsExactly(ANN, ZOE);
  }

  @Test
  void spacesAreTextUnlessTheHeaderIsPaddedToo() {
    assertThat(MEMBERS.read(utf8("age,name\n31, Ann ")).toList())
        .containsExactly(new Member(" Ann ", 31));
    assertThat(MEMBERS.read(utf8("age, name\n31, \" Ann, \"")).toList())
        .containsExactly(new Member(" Ann, ", 31));
  }

  @Test
  void theHeaderIsAmongTheFirstFiftyLines() {
    String table = "name,age\nAnn,31\n";
    assertThat(MEMBERS.read(utf8("title\n".repeat(49) + table)).toList()).containsExactly(ANN);
    assertThatThrownBy(MEMBERS.read(utf8("title\n".repeat(50) + table))::toList)
        .hasMessageContaining("none of the first 50 lines names a field");
  }

  @Test
  void aTitleThatNamesOneFieldIsNotTheHeader() {
    String text = "First name,starts with A\n\nFirst name,E-mail\nAnn,a@example.com\n";
    assertThat(CONTACTS.read(utf8(text)).toList())
        .containsExactly(new Contact("Ann", Optional.of("a@example.com")));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "First Name,email",
        "first_name,MAIL",
        " FIRSTNAME ,e-mail",
        "first-name\u00a0,E-mail"
      })
  void namesBindLoosely(String header) {
    assertThat(CONTACTS.read(utf8(header + "\nAnn,a")).toList())
        .containsExactly(new Contact("Ann", Optional.of("a")));
  }

  @Test
  void anExactNameWins() {
    assertThat(MEMBERS.read(utf8("NAME,name,Name,age\nx,Ann,y,31")).toList()).containsExactly(ANN);
  }

  @Test
  void aMissingColumnIsAnErrorEvenWithNoRows() {
    assertThatThrownBy(() -> Outcome.of(MEMBERS.read(utf8("Members\nname,agee\n"))))
        .isExactlyInstanceOf(TenonException.class)
        .hasMessage(
            "stream:2: no column for \"age\" (is it \"agee\"? @Field can name it); the columns here are \"name\", \"agee\"");
  }

  @ParameterizedTest
  @ValueSource(strings = {"name,age,name", "Name,age,NAME"})
  void aBoundNameMayNotStandTwice(String header) {
    assertThatThrownBy(MEMBERS.read(utf8(header))::toList)
        .isExactlyInstanceOf(TenonException.class)
        .hasMessageContainingAll("stream:1: `name` stands twice", "column 1", "column 3");
  }

  @Test
  void anOptionalFieldNeedsNoColumn() {
    Outcome<Contact> read = Outcome.of(CONTACTS.read(utf8("firstName,emial\nAnn,a")));

    assertThat(read.rows()).containsExactly(new Contact("Ann", Optional.empty()));
    assertThat(read.warnings())
        .singleElement()
        .asString()
        .startsWith("stream:1: [missing-column] email: no column for \"E-mail\" (is it \"emial\"?");
  }

  @Test
  void anEmptyFileHasNoHeader() {
    assertThatThrownBy(MEMBERS.read(utf8(""))::toList)
        .hasMessage("stream: there is no header; expected the columns name, age");
    assertThat(MEMBERS.read(utf8("name,age")).toList()).isEmpty();
    assertThat(MEMBERS.noHeader().read(utf8("")).toList()).isEmpty();
  }

  @Test
  void anotherSeparatorMustBeGiven() {
    String text = "name~age\nAnn~31";
    assertThatThrownBy(MEMBERS.read(utf8(text))::toList).hasMessageContaining("separator(...)");
    assertThat(MEMBERS.separator('~').read(utf8(text)).toList()).containsExactly(ANN);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Ann,31\nZoë,42",
        "\nAnn;31;\nZoë;42",
        "Ann\t31\nZoë\t42",
        "sep=:\nAnn:31\nZoë:42"
      })
  void withoutAHeaderColumnsBindByPosition(String text) {
    assertThat(MEMBERS.noHeader().read(utf8(text)).toList()).containsExactly(ANN, ZOE);
  }

  @Test
  void withoutAHeaderTheSeparatorIsNotGuessed() {
    assertThatThrownBy(MEMBERS.noHeader().read(utf8("Lee, Ann;31"))::toList)
        .hasMessage(
            "stream: its cells may be separated by \",\" or by \";\"; choose with separator(...)");
    assertThat(MEMBERS.noHeader().read(utf8("Lee, Ann;31\nZoë;42")).toList())
        .containsExactly(new Member("Lee, Ann", 31), ZOE);
  }
}
