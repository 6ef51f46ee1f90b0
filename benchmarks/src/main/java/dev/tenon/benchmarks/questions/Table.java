package dev.tenon.benchmarks.questions;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** Writes the table, whose values are uniform and the same on every run. */
final class Table {
  private static final long SEED = 108;
  private static final int FEW = 100;
  private static final int MANY = 50_000;
  private static final int MILLION = 1_000_000;

  private Table() {}

  /** Writes that many rows as CSV, in place of whatever the file held. */
  static void write(Path file, int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(SEED);
    StringBuilder line = new StringBuilder();
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id1,id2,id3,id4,id5,id6,v1,v2,v3\n");
      for (int row = 0; row < rows; row++) {
        line.setLength(0);
        line.append("id").append(padded(upTo(FEW, random), 3));
        line.append(",id").append(padded(upTo(FEW, random), 3));
        line.append(",id").append(padded(upTo(MANY, random), 10));
        for (int greatest : new int[] {FEW, FEW, MANY, 5, 15}) {
          line.append(',').append(upTo(greatest, random));
        }
        int millionths = random.nextInt(100 * MILLION + 1);
        line.append(',').append(millionths / MILLION);
        line.append('.').append(padded(millionths % MILLION, 6));
        out.append(line.append('\n'));
      }
    }
  }

  private static int upTo(int greatest, SplittableRandom random) {
    return random.nextInt(1, greatest + 1);
  }

  private static String padded(int number, int width) {
    String digits = Integer.toString(number);
    return "0".repeat(width - digits.length()) + digits;
  }
}
