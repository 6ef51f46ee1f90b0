package dev.tenon.samples.service;

import jakarta.persistence.EntityManagerFactory;
import java.util.Optional;

/** Maps inside its transactions, where what is lazy can still be loaded. */
public class AuthorService {
  private final EntityManagerFactory database;
  private final Authors authors;

  public AuthorService(EntityManagerFactory database, Authors authors) {
    this.database = database;
    this.authors = authors;
  }

  public Authors.Summary create(Authors.NewAuthor request) {
    Author author = authors.entity(request);
    database.runInTransaction(entities -> entities.persist(author));
    return authors.summary(author);
  }

  public Optional<Authors.Details> find(long id) {
    return database.callInTransaction(
        entities -> Optional.ofNullable(entities.find(Author.class, id)).map(authors::details));
  }
}
