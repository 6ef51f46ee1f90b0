package dev.tenon.samples.service;

import jakarta.persistence.Entity;
import jakarta.persistence.FetchType;
import jakarta.persistence.GeneratedValue;
import jakarta.persistence.Id;
import jakarta.persistence.ManyToOne;
import org.jspecify.annotations.Nullable;

/** An entity that refers back to its author. */
@Entity
public class Book {
  @Id @GeneratedValue private @Nullable Long id;

  @ManyToOne(fetch = FetchType.LAZY)
  private Author author;

  private String title;
  private int pages;

  @SuppressWarnings("NullAway.Init") // JPA fills the fields.
  protected Book() {}

  Book(Author author, String title, int pages) {
    this.author = author;
    this.title = title;
    this.pages = pages;
  }

  public @Nullable Long getId() {
    return id;
  }

  public Author getAuthor() {
    return author;
  }

  public String getTitle() {
    return title;
  }

  public int getPages() {
    return pages;
  }
}
