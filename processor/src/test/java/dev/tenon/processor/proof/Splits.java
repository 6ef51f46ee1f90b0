package dev.tenon.processor.proof;

import dev.tenon.Rows;
import dev.tenon.Source;
import java.util.ArrayList;
import java.util.List;
import java.util.ListIterator;

/** Rows in memory, cut into splits as files would be. */
final class Splits {
  private Splits() {}

  private record Part<T>(String name, List<T> rows, long linesBefore) implements Source.Split<T> {
    @Override
    public Source.Reader<T> open() {
      ListIterator<T> rest = rows.listIterator();
      return output -> {
        if (rest.hasNext()) {
          output.row(rest.next(), linesBefore + rest.nextIndex());
        }
        return rest.hasNext();
      };
    }
  }

  /** The rows in so many splits, some of them empty if the rows are few. */
  static <T> Rows<T> of(List<T> rows, int count, long linesBefore) {
    List<Source.Split<T>> splits = new ArrayList<>();
    for (int i = 0; i < count; i++) {
      int from = rows.size() * i / count;
      splits.add(
          new Part<>(
              "part-" + i, rows.subList(from, rows.size() * (i + 1) / count), linesBefore + from));
    }
    return Rows.from(() -> splits);
  }
}
