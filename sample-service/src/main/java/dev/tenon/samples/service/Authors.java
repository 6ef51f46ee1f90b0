package dev.tenon.samples.service;

import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import java.util.List;
import java.util.Optional;

/** What the service takes and gives, and the way between that and its entities. */
@Transforms
public interface Authors {
  /** A request. */
  record NewAuthor(String name, Optional<String> website) {}

  /** A response that needs no books. */
  record Summary(long id, String name) {}

  /** A response that does. */
  record Details(String name, Optional<String> website, List<String> titles, long pages) {}

  Author entity(NewAuthor request);

  @Steps("require id")
  Summary summary(Author author);

  @Steps(
      """
      within books { sort by title }
      add titles = books.title, pages = sum(books.pages)
      """)
  Details details(Author author);
}
