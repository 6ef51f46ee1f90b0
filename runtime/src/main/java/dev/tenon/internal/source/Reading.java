package dev.tenon.internal.source;

import dev.tenon.Source;
import dev.tenon.internal.Failures;
import dev.tenon.internal.flow.Pace;
import dev.tenon.internal.flow.Partition;
import dev.tenon.internal.flow.ReadAhead;
import dev.tenon.internal.format.Divisible;
import dev.tenon.internal.format.ReadInTurn;
import dev.tenon.internal.format.ValidSource;
import dev.tenon.spi.Codec;
import dev.tenon.spi.Stage;
import dev.tenon.spi.TableSplit;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * One split, to be read in one run.
 *
 * @param ahead whether a thread is free to read it ahead of the stage that takes its rows
 */
public record Reading<T>(Source.Split<T> split, Origins.Input input, boolean ahead) {
  /** The readings of a source, from its splits as the caller lists them. */
  public static <T> List<Reading<T>> of(
      Source<T> source,
      Callable<List<Source.Split<T>>> listing,
      Origins origins,
      Pace pace,
      Pace.Taker taker) {
    try {
      List<Source.Split<T>> wholes = listing.call();
      List<Reading<T>> readings = new ArrayList<>();
      for (Source.Split<T> whole : wholes) {
        List<Source.Split<T>> pieces = pieces(whole, pace, taker);
        // Only Tenon's own formats: a user's reader is promised one thread from start to end.
        boolean ahead =
            pace.threads() > 1
                && wholes.size() == 1
                && pieces.size() == 1
                && source instanceof ValidSource;
        pieces.forEach(
            piece ->
                readings.add(new Reading<>(piece, origins.registerPiece(piece, whole), ahead)));
      }
      return readings;
    } catch (Exception e) {
      throw Failures.unreadable("the source", e);
    }
  }

  private static <T> List<Source.Split<T>> pieces(
      Source.Split<T> split, Pace pace, Pace.Taker taker) {
    if (split instanceof Divisible<T> whole) {
      int count = pace.pieces(whole.bytes(), taker);
      return count > 1 ? whole.divide(count) : List.of(split);
    }
    return List.of(split);
  }

  /** Its rows. With a codec, large ones go in shorter batches. */
  public Partition<T> records(@Nullable Codec<T> codec) {
    return scheduled(out -> SplitPump.ofRecords(split, input, codec, out));
  }

  /** What a stage needs of a split that is a table, with no record built. */
  public Partition<ColumnRange> columns(Stage.OnColumns<?, ?> stage) {
    UnaryOperator<ColumnRange> handOver = ahead ? ColumnRange::copy : range -> range;
    return scheduled(
        out -> SplitPump.ofColumns((TableSplit<T>) split, input, stage, handOver, out));
  }

  private <R> Partition<R> scheduled(Partition<R> rows) {
    return (ahead ? ReadAhead.of(rows) : rows)
        .with(
            () -> split instanceof Divisible.Piece piece && piece.isMisplaced(),
            split instanceof ReadInTurn);
  }
}
