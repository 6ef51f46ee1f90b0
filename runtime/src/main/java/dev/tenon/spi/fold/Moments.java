package dev.tenon.spi.fold;

import dev.tenon.spi.Decoder;
import dev.tenon.spi.Encoder;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Variance and correlation. It keeps sums of products about the running means (Welford's method,
 * and Chan's for merging), which stay accurate for large values that lie close together.
 */
public final class Moments extends Accumulator<Moments> {
  private static final int COUNT = 0;
  private static final int MEAN_X = 1;
  private static final int MEAN_Y = 2;
  private static final int XX = 3;
  private static final int YY = 4;
  private static final int XY = 5;
  private static final int WIDTH = 6;

  private double[] cells = {};

  /** One with room for no group, until a state {@linkplain Groups#track tracks} it. */
  public Moments() {}

  /** Takes a value, for the variance. */
  public void add(int group, double x) {
    int at = group * WIDTH;
    double dx = x - cells[at + MEAN_X];
    cells[at + MEAN_X] += dx / ++cells[at + COUNT];
    cells[at + XX] += dx * (x - cells[at + MEAN_X]);
  }

  /** Takes a pair, for the correlation. */
  public void add(int group, double x, double y) {
    int at = group * WIDTH;
    double dx = x - cells[at + MEAN_X];
    double dy = y - cells[at + MEAN_Y];
    add(group, x);
    cells[at + MEAN_Y] += dy / cells[at + COUNT];
    cells[at + YY] += dy * (y - cells[at + MEAN_Y]);
    cells[at + XY] += dx * (y - cells[at + MEAN_Y]);
  }

  /** How many values or pairs the group has had. */
  public long count(int group) {
    return (long) cells[group * WIDTH + COUNT];
  }

  /** The variance of a group with enough values: two for a sample's, one for a population's. */
  public double variance(int group, boolean ofSample) {
    int at = group * WIDTH;
    return cells[at + XX] / (cells[at + COUNT] - (ofSample ? 1 : 0));
  }

  /** Pearson's correlation, or null if either side never varies. */
  public @Nullable Double correlation(int group) {
    int at = group * WIDTH;
    if (cells[at + XX] == 0 || cells[at + YY] == 0) {
      return null;
    }
    double ratio = cells[at + XY] / (Math.sqrt(cells[at + XX]) * Math.sqrt(cells[at + YY]));
    return Math.max(-1, Math.min(1, ratio));
  }

  @Override
  void clear(int group) {
    Arrays.fill(cells, group * WIDTH, (group + 1) * WIDTH, 0);
  }

  @Override
  void resize(int capacity) {
    cells = Arrays.copyOf(cells, Math.multiplyExact(capacity, WIDTH));
  }

  @Override
  int bytesPerGroup() {
    return WIDTH * Double.BYTES;
  }

  @Override
  void write(int group, Encoder out) {
    for (int i = 0; i < WIDTH; i++) {
      out.putDouble(cells[group * WIDTH + i]);
    }
  }

  @Override
  void read(int group, Decoder in) {
    double[] later = new double[WIDTH];
    Arrays.setAll(later, unused -> in.getDouble());
    combine(group * WIDTH, later, 0);
  }

  @Override
  void merge(int group, Moments later, int laterGroup) {
    combine(group * WIDTH, later.cells, laterGroup * WIDTH);
  }

  private void combine(int at, double[] other, int from) {
    if (cells[at + COUNT] == 0) {
      System.arraycopy(other, from, cells, at, WIDTH);
    } else if (other[from + COUNT] > 0) {
      double share = other[from + COUNT] / (cells[at + COUNT] + other[from + COUNT]);
      double weight = cells[at + COUNT] * share;
      double dx = other[from + MEAN_X] - cells[at + MEAN_X];
      double dy = other[from + MEAN_Y] - cells[at + MEAN_Y];
      cells[at + COUNT] += other[from + COUNT];
      cells[at + MEAN_X] += dx * share;
      cells[at + MEAN_Y] += dy * share;
      cells[at + XX] += other[from + XX] + dx * dx * weight;
      cells[at + YY] += other[from + YY] + dy * dy * weight;
      cells[at + XY] += other[from + XY] + dx * dy * weight;
    }
  }

  @Override
  long touch(int[] groups, int count) {
    return touch(cells, WIDTH, groups, count);
  }
}
