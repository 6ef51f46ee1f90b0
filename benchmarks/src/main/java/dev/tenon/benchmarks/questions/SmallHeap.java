package dev.tenon.benchmarks.questions;

import dev.tenon.Rows;
import dev.tenon.annotations.Steps;
import dev.tenon.annotations.Transforms;
import dev.tenon.benchmarks.tables.Row;
import dev.tenon.benchmarks.tables.RowSchema;
import dev.tenon.io.Csv;
import dev.tenon.io.Json;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.Iterator;
import java.util.function.ToLongFunction;
import java.util.stream.Stream;

/** Tenon's side of the memory workload. Each run uses its whole answer, and keeps none of it. */
public final class SmallHeap {
  private static final TenonSteps<Row> STEPS = new TenonSteps_OfRowImpl();
  private static final Large LARGE = new SmallHeap_LargeImpl();
  private static final Comparator<Row> ORDER =
      Comparator.comparing(Row::id3).thenComparingDouble(Row::v3);

  record Pair(Row other, String id1, int v1) {}

  @Transforms
  interface Large {
    @Steps("sort by id3, v3")
    Rows<Row> sort(Rows<Row> rows);

    @Steps("join others as other on id3, id6")
    Rows<Pair> join(Rows<Row> rows, Rows<Row> others);
  }

  private SmallHeap() {}

  private static Rows<Row> read(Path csv) {
    return Csv.of(RowSchema.INSTANCE).read(csv);
  }

  /** The number of rows written. */
  public static long reshape(Path csv) throws IOException {
    Path output = csv.resolveSibling(csv.getFileName() + ".out.jsonl");
    try {
      return STEPS
          .reshape(read(csv))
          .writeTo(Json.lines(Answer_ReshapedSchema.INSTANCE).write(output))
          .rowsWritten();
    } finally {
      Files.deleteIfExists(output);
    }
  }

  /** The sum of the groups' squared sums. */
  public static long q1(Path csv) {
    return sum(STEPS.q1(read(csv)), group -> group.v1() * group.v1());
  }

  /** The sum of {@code id6}, of rows that are checked to be in order. */
  public static long sort(Path csv) {
    long sum = 0;
    Row last = null;
    try (Stream<Row> sorted = LARGE.sort(read(csv)).stream()) {
      for (Iterator<Row> rows = sorted.iterator(); rows.hasNext(); ) {
        Row row = rows.next();
        if (last != null && ORDER.compare(last, row) > 0) {
          throw new IllegalStateException(row + " came after " + last);
        }
        sum += row.id6();
        last = row;
      }
    }
    return sum;
  }

  /** A sum over the table joined to itself, so that neither side is small. */
  public static long join(Path csv) {
    return sum(LARGE.join(read(csv), read(csv)), pair -> (long) pair.v1() * pair.other().v2());
  }

  /** A sum that changes if a group is split, lost or merged. */
  public static long q10(Path csv) {
    return sum(STEPS.q10(read(csv)), group -> group.count() * group.count() * group.id6());
  }

  private static <T> long sum(Rows<T> rows, ToLongFunction<T> term) {
    try (Stream<T> stream = rows.stream()) {
      return stream.mapToLong(term).sum();
    }
  }
}
