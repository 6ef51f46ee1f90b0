package dev.tenon.processor.proof;

import dev.tenon.Engine;
import java.util.List;
import java.util.function.Supplier;

/**
 * One way to run a pipeline: an engine, and how many splits its input has.
 *
 * @param format that of the files which hold the input, or null if it is in memory
 */
public record Setting(String name, int splits, Supplier<Engine> engine, FileFormat format) {
  public Setting(String name, int splits, Supplier<Engine> engine) {
    this(name, splits, engine, null);
  }

  /** The same engine, reading files. */
  public Setting from(FileFormat files) {
    return new Setting(name + ", from " + files, splits, engine, files);
  }

  /** With so little memory, whatever can go to disk does. */
  static final List<Setting> LOCAL =
      List.of(local(1, 1, 1 << 30), local(3, 2, 1 << 30), local(9, 7, 1), local(4, 1, 2000));

  private static Setting local(int splits, int threads, long memory) {
    return new Setting(
        splits + " splits, " + threads + " threads and " + memory + " bytes",
        splits,
        () -> Engine.local().threads(threads).memory(memory));
  }
}
