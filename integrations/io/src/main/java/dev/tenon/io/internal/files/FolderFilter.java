package dev.tenon.io.internal.files;

import dev.tenon.Problem;
import dev.tenon.Source;
import dev.tenon.TenonException;
import dev.tenon.spi.Bound;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Tells which files lie in folders whose keys a stage's filters may let through. */
final class FolderFilter<T> implements Predicate<Input> {
  private final TaskFormat<T> format;
  private final List<Bound> bounds;
  private final boolean isRecordPlain;
  private final Map<List<String>, Boolean> decided = new HashMap<>();

  FolderFilter(TaskFormat<T> format, List<Bound> bounds, boolean isRecordPlain) {
    this.format = format;
    this.bounds = bounds;
    this.isRecordPlain = isRecordPlain;
  }

  @Override
  public boolean test(Input file) {
    return decided.computeIfAbsent(
        file.folders(),
        unused -> {
          FolderKeys keys = format.keysOf(file);
          return !keys.areOutside(bounds) || (!isRecordPlain && changes(keys, firstRecord(file)));
        });
  }

  /**
   * A constructor may change a key, as to upper case, and the filter then sees another value than
   * the folder has.
   */
  private boolean changes(FolderKeys keys, @Nullable T record) {
    if (record == null) {
      return false;
    }
    @Nullable Object[] values = FieldValues.of(format.schema(), record);
    return keys.keys().stream()
        .anyMatch(key -> !Objects.deepEquals(key.value(), values[key.index()]));
  }

  private @Nullable T firstRecord(Input file) {
    List<T> rows = new ArrayList<>();
    Source.Output<T> output =
        new Source.Output<>() {
          @Override
          public void row(T row, long line) {
            rows.add(row);
          }

          @Override
          public void reject(List<Problem> problems) {}

          @Override
          public void warn(Problem problem) {}
        };
    try (Source.Reader<T> reader = format.split(file).open()) {
      while (rows.isEmpty() && reader.read(output)) {
        // A bad row shows nothing.
      }
    } catch (IOException | TenonException nobodyAskedForThisFile) {
      // Its folder's name then decides.
    }
    return rows.isEmpty() ? null : rows.get(0);
  }
}
