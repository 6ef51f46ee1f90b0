package dev.tenon.benchmarks.tables;

import java.io.IOException;
import java.io.Writer;
import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.SplittableRandom;

/** The tables. They have the same columns, and are the same on every run. */
public enum Table {
  /** That of H2O's database-like-ops benchmark: short keys, uniform values, nothing absent. */
  H2O {
    @Override
    String id3(int number) {
      return "id" + padded(number, 10);
    }

    @Override
    void appendRow(StringBuilder line, SplittableRandom random) {
      line.append("id").append(padded(upTo(FEW, random), 3));
      line.append(",id").append(padded(upTo(FEW, random), 3));
      line.append(',').append(id3(upTo(MANY, random)));
      for (int greatest : new int[] {FEW, FEW, MANY, 5, 15}) {
        line.append(',').append(upTo(greatest, random));
      }
      int millionths = random.nextInt(100 * MILLION + 1);
      line.append(',').append(millionths / MILLION);
      line.append('.').append(padded(millionths % MILLION, 6));
    }
  },

  /** Long keys of which a few are very common, accents, quoted cells, and absent values. */
  SKEWED {
    @Override
    String id3(int number) {
      return "urn:client:"
          + word(number / 7)
          + "/"
          + Long.toHexString(new SplittableRandom(number).nextLong())
          + "/compte";
    }

    @Override
    void appendRow(StringBuilder line, SplittableRandom random) {
      int town = skewed(FEW, random);
      line.append(word(town)).append(' ').append(town).append(',');
      if (random.nextInt(100) >= 3) {
        int firm = skewed(FEW, random);
        String gap = firm % 25 == 0 ? "\n" : firm % 5 == 0 ? " \"\"Nord\"\" " : ", ";
        line.append('"').append(word(firm)).append(gap).append("filiale ").append(firm).append('"');
      }
      line.append(',').append(id3(skewed(MANY, random)));
      line.append(',').append(skewed(FEW, random) * 1009);
      line.append(',').append(upTo(FEW, random) - 50);
      // Scattered over all ints, so that no side can use the key as an index.
      line.append(',').append(skewed(MANY, random) * 0x2545F491);
      line.append(',').append(skewed(1000, random));
      line.append(',').append(upTo(15, random)).append(',');
      if (random.nextInt(100) >= 5) {
        line.append(BigDecimal.valueOf(skewed(MILLION, random) - 500, random.nextInt(4)));
      }
    }
  };

  private static final long SEED = 108;
  private static final int FEW = 100;
  private static final int MANY = 50_000;
  private static final int MILLION = 1_000_000;
  private static final String[] WORDS =
      "Orléans Zürich São-Paulo Kraków Malmö Leeds Reykjavík Besançon Plzeň Αθήνα Porto 東京 Córdoba"
          .split(" ", -1);

  abstract String id3(int number);

  abstract void appendRow(StringBuilder line, SplittableRandom random);

  /** Writes that many rows as CSV, in place of whatever the file held. */
  void write(Path file, int rows) throws IOException {
    SplittableRandom random = new SplittableRandom(SEED);
    StringBuilder line = new StringBuilder();
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id1,id2,id3,id4,id5,id6,v1,v2,v3\n");
      for (int row = 0; row < rows; row++) {
        line.setLength(0);
        appendRow(line, random);
        out.append(line.append('\n'));
      }
    }
  }

  void writeCustomers(Path file) throws IOException {
    SplittableRandom random = new SplittableRandom(SEED);
    try (Writer out = Files.newBufferedWriter(file)) {
      out.write("id3,region,rate\n");
      for (int number = 1; number <= MANY; number++) {
        out.write(id3(number) + ",region " + upTo(FEW, random) + "," + upTo(FEW, random) + "\n");
      }
    }
  }

  private static int upTo(int greatest, SplittableRandom random) {
    return random.nextInt(1, greatest + 1);
  }

  /** Zipf's law: the chance of a number falls as its inverse. */
  private static int skewed(int greatest, SplittableRandom random) {
    return (int) StrictMath.pow(greatest + 1, random.nextDouble());
  }

  private static String word(int number) {
    return WORDS[number % WORDS.length];
  }

  private static String padded(int number, int width) {
    String digits = Integer.toString(number);
    return "0".repeat(width - digits.length()) + digits;
  }
}
