package dev.tenon.internal.source;

import dev.tenon.internal.disk.SpillFile;
import dev.tenon.internal.disk.Workspace;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Rereadable;
import java.io.IOException;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Finds the records of a run's bad rows, by going through their inputs again. Thread-safe. */
public final class RawRecords {
  private static final int MOST_OPEN = 4;

  private final Origins origins;
  private final Workspace workspace;
  private final Map<Rereadable, RecordFinder> finders = new HashMap<>();

  /** The one that was used last is the last. */
  private final Set<RecordFinder> open = new LinkedHashSet<>();

  private @Nullable Rereadable lastInput;
  private @Nullable RecordFinder lastFinder;
  private @Nullable SpillFile file;
  private boolean ended;

  /** A record, and how it is written among rejected ones. */
  public record Found(String text, RejectsLayout layout) {}

  public RawRecords(Origins origins, Workspace workspace) {
    this.origins = origins;
    this.workspace = workspace;
  }

  public boolean isSlow(long origin) {
    Rereadable input = origins.input(origin).rereadable;
    return input != null && input.isSlowToReread();
  }

  /** Null if the row is a group's, or its source has no records to show. */
  public synchronized @Nullable Found find(long origin) throws IOException {
    Origins.Input input = origins.input(origin);
    Rereadable whole = input.rereadable;
    if (whole == null || Origins.isOfGroup(origin) || input.position(origin) == 0) {
      return null;
    }
    RecordFinder finder = ended ? new RecordFinder(whole, this::file) : finderOf(whole);
    try {
      return finder.find(input.position(origin));
    } catch (IOException | RuntimeException e) {
      // Its cursor may be anywhere.
      finder.close();
      throw e;
    } finally {
      if (ended) {
        finder.close();
      }
    }
  }

  @SuppressWarnings("ReferenceEquality") // Only a short cut, as a split takes long to hash.
  private RecordFinder finderOf(Rereadable input) {
    if (lastFinder != null && input == lastInput) {
      return lastFinder;
    }
    RecordFinder finder =
        finders.computeIfAbsent(input, unused -> new RecordFinder(input, this::file));
    open.remove(finder);
    if (open.size() == MOST_OPEN) {
      RecordFinder oldest = open.iterator().next();
      open.remove(oldest);
      oldest.rest();
    }
    open.add(finder);
    lastInput = input;
    lastFinder = finder;
    return finder;
  }

  private SpillFile file() {
    file = file == null ? workspace.newFile() : file;
    return file;
  }

  /** From now on, each search opens its input for itself. */
  public synchronized void end() {
    ended = true;
    open.forEach(RecordFinder::close);
    open.clear();
    finders.clear();
    lastFinder = null;
  }
}
