package dev.tenon.studio.project;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;

/**
 * The texts of the files that Studio has looked at, with their unsaved changes and the history of
 * those. An empty text is that of a file which does not exist.
 */
public final class Draft {
  private static final int MOST_UNDONE = 500;

  private final Folder folder;
  private final BiConsumer<Path, Optional<String>> listener;
  private final Map<Path, Optional<String>> texts = new LinkedHashMap<>();
  private final Map<Path, Optional<String>> onDisk = new HashMap<>();
  private final Map<Path, Optional<String>> conflicts = new LinkedHashMap<>();

  // Each entry has the texts that it would bring back.
  private final Deque<Map<Path, Optional<String>>> undone = new ArrayDeque<>();
  private final Deque<Map<Path, Optional<String>>> done = new ArrayDeque<>();
  private Map<Path, Optional<String>> beforeThisChange = new HashMap<>();
  private String lastTyping = "";

  /** A file that has changed on disk, and has unsaved changes too. */
  public record Conflict(String file, String mine, String theirs) {}

  Draft(Folder folder, BiConsumer<Path, Optional<String>> listener) {
    this.folder = folder;
    this.listener = listener;
  }

  public Optional<String> text(Path file) {
    if (!texts.containsKey(file)) {
      Optional<String> text = read(file);
      onDisk.put(file, text);
      show(file, text);
    }
    return requireNonNull(texts.get(file));
  }

  private Optional<String> read(Path file) {
    try {
      return Optional.of(Files.readString(folder.resolve(file.toString())));
    } catch (NoSuchFileException e) {
      return Optional.empty();
    } catch (CharacterCodingException e) {
      throw new Refusal(folder.nameOf(file) + " is not UTF-8, so Studio cannot edit it.");
    } catch (IOException e) {
      throw new Refusal(folder.nameOf(file) + " cannot be read: " + e);
    }
  }

  private void show(Path file, Optional<String> text) {
    texts.put(file, text);
    listener.accept(file, text);
  }

  /** Only as a part of a {@link #change}. */
  public void put(Path file, String text) {
    put(file, Optional.of(text));
  }

  private void put(Path file, Optional<String> text) {
    if (!text(file).equals(text)) {
      beforeThisChange.putIfAbsent(file, text(file));
      show(file, text);
    }
  }

  /**
   * Makes one change that can be undone, or none if the work throws.
   *
   * @param typing the same for changes that should be undone together, or else empty
   */
  public void change(String typing, Runnable work) {
    beforeThisChange = new HashMap<>();
    try {
      work.run();
    } catch (RuntimeException e) {
      beforeThisChange.forEach(this::show);
      throw e;
    }
    if (beforeThisChange.isEmpty()) {
      return;
    } else if (!typing.isEmpty() && typing.equals(lastTyping)) {
      beforeThisChange.putAll(done.pop());
    } else if (done.size() == MOST_UNDONE) {
      done.removeLast();
    }
    done.push(beforeThisChange);
    undone.clear();
    lastTyping = typing;
  }

  public boolean canUndo() {
    return !done.isEmpty();
  }

  public boolean canRedo() {
    return !undone.isEmpty();
  }

  public void undo() {
    bringBack(done, undone);
  }

  public void redo() {
    bringBack(undone, done);
  }

  private void bringBack(
      Deque<Map<Path, Optional<String>>> from, Deque<Map<Path, Optional<String>>> to) {
    if (!from.isEmpty()) {
      beforeThisChange = new HashMap<>();
      from.pop().forEach(this::put);
      to.push(beforeThisChange);
      lastTyping = "";
    }
  }

  public List<Path> unsaved() {
    return texts.keySet().stream().filter(file -> !text(file).equals(onDisk.get(file))).toList();
  }

  /** Takes up what has changed on disk, and says whether anything has. */
  public boolean reload() {
    boolean hasChanged = false;
    for (Path file : List.copyOf(texts.keySet())) {
      Optional<String> now = read(file);
      Optional<String> known = conflicts.getOrDefault(file, onDisk.get(file));
      if (now.equals(known)) {
        continue;
      }
      hasChanged = true;
      conflicts.remove(file);
      if (text(file).equals(onDisk.get(file)) || text(file).equals(now)) {
        onDisk.put(file, now);
        change("", () -> put(file, now));
      } else if (!now.equals(onDisk.get(file))) {
        conflicts.put(file, now);
      }
    }
    return hasChanged;
  }

  public List<Conflict> conflicts() {
    return conflicts.entrySet().stream()
        .map(
            each ->
                new Conflict(
                    folder.nameOf(each.getKey()),
                    text(each.getKey()).orElse(""),
                    each.getValue().orElse("")))
        .toList();
  }

  /** Ends a conflict. Undo then gives the side that was not taken. */
  public void resolve(Path file, boolean keepMine) {
    Optional<String> theirs = conflicts.remove(file);
    if (theirs != null) {
      Optional<String> mine = text(file);
      onDisk.put(file, theirs);
      change("", () -> put(file, theirs));
      change("", () -> put(file, keepMine ? mine : theirs));
    }
  }

  /** Writes nothing while a file is in conflict. */
  public void save() {
    boolean unused = reload();
    if (!conflicts.isEmpty()) {
      throw new Refusal(
          "A file has changed on disk. Choose which version to keep, and save again.");
    }
    lastTyping = "";
    for (Path file : unsaved()) {
      try {
        write(folder.resolve(file.toString()), text(file));
        onDisk.put(file, text(file));
      } catch (IOException e) {
        throw new Refusal(folder.nameOf(file) + " cannot be saved: " + e);
      }
    }
  }

  /** In place, which keeps a file's links and permissions, as editors do. */
  private static void write(Path file, Optional<String> text) throws IOException {
    if (text.isEmpty()) {
      Files.deleteIfExists(file);
    } else {
      Files.createDirectories(requireNonNull(file.getParent()));
      Files.writeString(file, text.get());
    }
  }
}
