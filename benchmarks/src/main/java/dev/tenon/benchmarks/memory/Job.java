package dev.tenon.benchmarks.memory;

import dev.tenon.benchmarks.questions.SmallHeap;
import java.io.IOException;
import java.nio.file.Path;

/** A run in a small heap. It ends in one number, which DuckDB can work out too. */
enum Job {
  RESHAPE(10, "SELECT count(*) FROM x WHERE v2 > 3", SmallHeap::reshape),
  Q1(10, "SELECT sum(s * s) FROM (SELECT sum(v1) AS s FROM x GROUP BY id1)", SmallHeap::q1),
  SORT(Job.TEN_HEAPS, "SELECT sum(id6) FROM x", SmallHeap::sort),
  JOIN(
      Job.TEN_HEAPS, "SELECT sum(a.v1 * b.v2) FROM x a JOIN x b USING (id3, id6)", SmallHeap::join),
  Q10(
      Job.TEN_HEAPS,
      "SELECT sum(n * n * id6) FROM (SELECT id6, count(*) AS n FROM x GROUP BY id1, id2, id3, id4, id5, id6)",
      SmallHeap::q10);

  /** At full size, this makes a file of just over 640 MB. */
  private static final double TEN_HEAPS = 2.7;

  /** Its rows, as a multiple of those of the timed tables. */
  final double scale;

  final String sql;

  @SuppressWarnings("ImmutableEnumChecker") // References to static methods.
  private final Work work;

  private interface Work {
    long run(Path csv) throws IOException;
  }

  Job(double scale, String sql, Work work) {
    this.scale = scale;
    this.sql = sql;
    this.work = work;
  }

  /** The child JVM: runs a job on a file, and prints its number and its milliseconds. */
  public static void main(String[] args) throws IOException {
    long start = System.nanoTime();
    long answer = valueOf(args[0]).work.run(Path.of(args[1]));
    System.out.println(answer + " " + (System.nanoTime() - start) / 1_000_000);
  }
}
