package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.cluster.Cluster;
import java.io.IOException;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Finds, in tasks, exactly where each piece of a text file starts and how many lines lie before it.
 * A task can then read its piece alone, and name true lines.
 *
 * <p>Every piece is first measured from a guess. One whose guess is not where the piece before it
 * ended is measured again from there.
 */
final class Survey {
  private static final long GUESS = -1;

  private final List<Measure> measures = new ArrayList<>();
  private final List<Found> found = new ArrayList<>();

  private enum Ending {
    BETWEEN_ROWS,
    /** Reading fails in this piece, so no later one is needed. */
    BROKEN,
    UNCUT
  }

  /** The first piece's lines include those before the first row. */
  private record Found(long from, long to, long lines, Ending ending) implements Serializable {}

  private record Measure(
      TaskFormat.OfText<?> format, StoredFile stored, ByteRange rough, long start)
      implements Cluster.Job<Found> {
    boolean isFirst() {
      return rough.from() == 0;
    }

    @Override
    public Found call() throws IOException {
      TextRows rows = format.rowsOf(stored.input());
      if (rows == null) {
        return new Found(0, 0, 0, Ending.UNCUT);
      }
      TextFile file = rows.file();
      long firstRow = rows.firstRow();
      long from = start != GUESS ? start : guess(rows, firstRow, rough.from());
      long to = Math.max(from, guess(rows, firstRow, rough.to()));
      TextFile.Counted counted = file.count(from, to);
      long unfinished = counted.hasQuote() && to < file.size() ? rows.unfinishedLine(from, to) : 0;
      long above = isFirst() ? file.linesBefore(from) : 0;
      if (unfinished == TextRows.BROKEN) {
        return new Found(from, to, 0, Ending.BROKEN);
      }
      return unfinished == 0
          ? new Found(from, to, above + counted.lines(), Ending.BETWEEN_ROWS)
          : new Found(
              from, file.after(from, unfinished - 1), above + unfinished - 1, Ending.BETWEEN_ROWS);
    }

    private static long guess(TextRows rows, long firstRow, long offset) throws IOException {
      return offset <= firstRow ? firstRow : rows.guessAt(offset);
    }
  }

  private Survey() {}

  static List<List<ByteRange>> of(
      TaskFormat.OfText<?> format, List<StoredFile> files, long pieceBytes, Cluster cluster) {
    Survey survey = new Survey();
    List<Integer> counts = new ArrayList<>();
    for (StoredFile file : files) {
      List<ByteRange> rough = ByteRange.cover(file.input().size(), pieceBytes);
      counts.add(rough.size() > 1 ? rough.size() : 0);
      if (rough.size() > 1) {
        rough.forEach(range -> survey.measures.add(new Measure(format, file, range, GUESS)));
      }
    }
    survey.found.addAll(cluster.run(survey.measures));
    while (survey.correct(cluster)) {
      // Each round settles one more piece of every file, at least.
    }
    List<List<ByteRange>> pieces = new ArrayList<>();
    int first = 0;
    for (int i = 0; i < files.size(); i++) {
      pieces.add(pieces(survey.found.subList(first, first + counts.get(i)), files.get(i).size()));
      first += counts.get(i);
    }
    return pieces;
  }

  /** Measures again the pieces that start in the wrong place, and says whether there were any. */
  private boolean correct(Cluster cluster) {
    List<Integer> wrong =
        IntStream.range(0, found.size())
            .filter(i -> !measures.get(i).isFirst() && found.get(i).from != found.get(i - 1).to)
            .boxed()
            .toList();
    List<Found> again =
        cluster.run(
            wrong.stream()
                .map(
                    i -> {
                      Measure old = measures.get(i);
                      return new Measure(old.format, old.stored, old.rough, found.get(i - 1).to);
                    })
                .toList());
    for (int i = 0; i < wrong.size(); i++) {
      if (again.get(i).ending == Ending.UNCUT) {
        throw new TenonException(
            measures.get(wrong.get(i)).stored.name() + " changed while it was being read");
      }
      found.set(wrong.get(i), again.get(i));
    }
    return !wrong.isEmpty();
  }

  private static List<ByteRange> pieces(List<Found> found, long size) {
    if (found.stream().anyMatch(piece -> piece.ending == Ending.UNCUT)) {
      return List.of();
    }
    List<ByteRange> pieces = new ArrayList<>();
    long lines = 0;
    for (Found piece : found) {
      if (piece.ending == Ending.BROKEN) {
        pieces.add(new ByteRange(piece.from, size, lines));
        break;
      }
      if (piece.from < piece.to || pieces.isEmpty()) {
        pieces.add(new ByteRange(piece.from, piece.to, lines));
      }
      lines += piece.lines;
    }
    return pieces;
  }
}
