package dev.tenon.datomic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.RecordSchema;
import dev.tenon.TenonException;
import dev.tenon.annotations.Schema;
import java.time.LocalDate;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class QueryTest {
  @RegisterExtension final InMemory db = new InMemory();

  @BeforeEach
  void fill() {
    db.attributes(
        ":film/title string",
        ":film/year long",
        ":film/shown instant",
        ":film/genre ref",
        ":film/cast ref many",
        ":person/name string");
    db.transact("{:db/ident :genre/sci-fi}");
    db.transact(
        """
        {:film/title "Heat" :film/year 1995 :film/shown #inst "1995-12-15"}
        {:film/title "Alien" :film/year 1979 :film/genre :genre/sci-fi
         :film/cast [{:db/id "w" :person/name "Weaver"}]}
        """);
  }

  @Schema
  record Film(String title, int year) {}

  private static final RecordSchema<Film> FILM = QueryTest_FilmSchema.INSTANCE;
  private static final String WHERE = ":where [?e :film/title ?title] [?e :film/year ?year]";

  @ParameterizedTest
  @ValueSource(
      strings = {
        "[:find ?title ?year " + WHERE + "]",
        "[:find ?year ?e ?title " + WHERE + "]",
        "[:find ?t ?y :where [?e :film/title ?t] [?e :film/year ?y]]",
        "[:find ?y ?t :keys year title :where [?e :film/title ?t] [?e :film/year ?y]]",
        "[:find ?title (max ?year) " + WHERE + "]",
        "[:find (pull ?e [*]) " + WHERE + "]",
        "[:find [(pull ?e [:film/title :film/year]) ...] " + WHERE + "]",
        "{:find [?year (pull ?e [:film/title])] :where [[?e :film/year ?year]]}"
      })
  void everyFormOfFindBinds(String datalog) {
    assertThat(db.datomic.query(FILM, datalog).toList())
        .containsExactlyInAnyOrder(new Film("Alien", 1979), new Film("Heat", 1995));
  }

  @Test
  void inputsAreGivenAsTheyAreStored() {
    assertThat(
            db.datomic
                .query(
                    FILM,
                    "[:find ?title ?year :in $ [?year ...] ?day "
                        + WHERE
                        + " [?e :film/shown ?day]]",
                    List.of(1979, 1995),
                    LocalDate.of(1995, 12, 15))
                .toList())
        .containsExactly(new Film("Heat", 1995));
  }

  enum Genre {
    SCI_FI
  }

  record Person(String name) {}

  @Schema
  record Credits(String title, Optional<Genre> genre, List<Person> cast) {}

  @Test
  void aPullFillsNestedRecordsAndEnums() {
    assertThat(
            db.datomic
                .query(
                    QueryTest_CreditsSchema.INSTANCE,
                    "[:find (pull ?e [:film/title :film/genre {:film/cast [*]}]) " + WHERE + "]")
                .toList())
        .containsExactly(
            new Credits("Alien", Optional.of(Genre.SCI_FI), List.of(new Person("Weaver"))),
            new Credits("Heat", Optional.empty(), List.of()));
  }

  @Test
  void mistakesAreNamed() {
    assertThatThrownBy(() -> db.datomic.query(FILM, "[:find ?title " + WHERE + "]").toList())
        .hasMessageContaining("no column for `year`");
    assertThatThrownBy(() -> db.datomic.query(FILM, "[:find ?t :where [_ :film/name ?t]]").toList())
        .isInstanceOf(TenonException.class)
        .hasMessageContainingAll("the query of Film", ":film/name");
  }
}
