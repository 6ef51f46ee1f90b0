package dev.tenon.samples.service;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.tenon.BadDataException;
import jakarta.persistence.EntityManagerFactory;
import jakarta.persistence.PersistenceConfiguration;
import jakarta.persistence.ValidationMode;
import java.util.List;
import java.util.Optional;
import org.hibernate.Hibernate;
import org.hibernate.LazyInitializationException;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.springframework.context.annotation.AnnotationConfigApplicationContext;

class AuthorServiceTest {
  private static AnnotationConfigApplicationContext spring;
  private static EntityManagerFactory database;
  private static AuthorService service;
  private static Authors authors;

  @BeforeAll
  static void start() {
    database =
        new PersistenceConfiguration("authors")
            .managedClass(Author.class)
            .managedClass(Book.class)
            .validationMode(ValidationMode.NONE)
            .property(PersistenceConfiguration.JDBC_URL, "jdbc:h2:mem:authors")
            .property(PersistenceConfiguration.SCHEMAGEN_DATABASE_ACTION, "create")
            .createEntityManagerFactory();
    spring = new AnnotationConfigApplicationContext();
    spring.registerBean(EntityManagerFactory.class, () -> database);
    spring.register(Wiring.class);
    spring.refresh();
    service = spring.getBean(AuthorService.class);
    authors = spring.getBean(Authors.class);
  }

  @AfterAll
  static void stop() {
    spring.close();
  }

  private static long authorOfTwoBooks() {
    List<Authors.NewBook> books =
        List.of(new Authors.NewBook("Rinds", 120), new Authors.NewBook("Craters", 80));
    return service.create(new Authors.NewAuthor("Moon Cheesemaker", Optional.empty(), books)).id();
  }

  @Test
  void aRequestIsStoredAndComesBackAsAResponse() {
    assertThat(service.find(authorOfTwoBooks()))
        .contains(
            new Authors.Details(
                "Moon Cheesemaker", Optional.empty(), List.of("Craters", "Rinds"), 200));
  }

  @Test
  void anEntitysConstraintsHoldForARequest() {
    assertThatThrownBy(
            () -> service.create(new Authors.NewAuthor(" ", Optional.empty(), List.of())))
        .isInstanceOf(BadDataException.class)
        .hasMessageStartingWith("[not-blank] name:");
  }

  @Test
  void aProxyIsReadAndWhatIsNotMappedIsNotLoaded() {
    long id = authorOfTwoBooks();

    database.runInTransaction(
        entities -> {
          Author proxy = entities.getReference(Author.class, id);
          assertThat(authors.summary(proxy)).isEqualTo(new Authors.Summary(id, "Moon Cheesemaker"));
          assertThat(Hibernate.isInitialized(proxy.getBooks())).isFalse();
        });
  }

  @Test
  void whatCanNoLongerBeLoadedIsTheCause() {
    long id = authorOfTwoBooks();
    Author detached = database.callInTransaction(entities -> entities.find(Author.class, id));

    assertThatThrownBy(() -> authors.details(detached))
        .isInstanceOf(BadDataException.class)
        .hasCauseInstanceOf(LazyInitializationException.class);
  }
}
