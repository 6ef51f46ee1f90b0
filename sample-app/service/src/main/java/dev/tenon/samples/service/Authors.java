package dev.tenon.samples.service;

import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.List;
import java.util.Optional;

/** What the service takes and gives, and the way between that and its entities. */
@Transforms
public interface Authors {
  /** A request. */
  record NewAuthor(String name, Optional<String> website, List<NewBook> books) {}

  /** A response that needs no books. */
  record Summary(long id, String name) {}

  /** A response that does. */
  record Details(String name, Optional<String> website, List<String> titles, long pages) {}

  /** A request's part. */
  record NewBook(String title, int pages) {}

  @Steps("remove books")
  Author withoutBooks(NewAuthor request);

  @Steps("add author = $author")
  Book book(NewBook request, Author author);

  /** A book refers to its author, who must therefore be there first. */
  default Author entity(NewAuthor request) {
    Author author = withoutBooks(request);
    request.books().forEach(each -> author.getBooks().add(book(each, author)));
    return author;
  }

  @Steps("require id")
  Summary summary(Author author);

  @Steps(
      """
      within books { sort by title }
      add titles = books.title, pages = sum(books.pages)
      """)
  Details details(Author author);
}
