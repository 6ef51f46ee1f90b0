package dev.tenon.internal.run;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.internal.format.RejectsLayout;
import dev.tenon.internal.format.Targets;
import dev.tenon.internal.source.RawRecords;
import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.UUID;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The files of {@code rejectsTo}: one for each layout of records, and one for the reasons that have
 * no place beside their records. They are written aside, and replace those of the last run
 * together. But a run that reads some of those leaves the others, which may be half mended.
 */
final class RejectsFiles {
  private static final Pattern NUMBERED =
      Pattern.compile(".*\\.tenon-([1-9][0-9]{0,8})(\\.[^.]*)?");

  private final Path path;
  private final Supplier<List<String>> inputs;
  private final Map<List<String>, Part> byLayout = new HashMap<>();
  private final List<Part> parts = new ArrayList<>();
  private @Nullable Part reasons;

  /** The only one that is open. A run may have any number of layouts. */
  private @Nullable Part current;

  private Set<Integer> spared = Set.of();
  private boolean prepared;

  private final class Part {
    final Path aside =
        path.resolveSibling("." + path.getFileName() + "." + UUID.randomUUID() + ".tmp");
    final int number;
    final String ending;
    @Nullable Writer out;
    long lines;

    Part(int number, String ending) throws IOException {
      this.number = number;
      this.ending = ending;
      Files.createFile(aside);
      var old =
          Files.exists(path)
              ? Files.getFileAttributeView(path, PosixFileAttributeView.class)
              : null;
      if (old != null) {
        Files.setPosixFilePermissions(aside, old.readAttributes().permissions());
      }
    }

    Part append(String text) throws IOException {
      if (out == null) {
        if (current != null) {
          current.close();
        }
        current = this;
        out =
            new BufferedWriter(
                new OutputStreamWriter(
                    Files.newOutputStream(aside, StandardOpenOption.APPEND), UTF_8));
      }
      out.write(text);
      lines += text.lines().count();
      return this;
    }

    void close() throws IOException {
      Writer open = out;
      out = null;
      if (open != null) {
        open.close();
      }
    }
  }

  /** Fails now, and not at the first bad row, if the place will not do. */
  RejectsFiles(Path path, Supplier<List<String>> inputs) {
    this.inputs = inputs;
    try {
      Path folder = path.toAbsolutePath().getParent();
      if (folder == null || (Files.exists(path) && !Files.isRegularFile(path))) {
        throw new TenonException(
            "cannot write " + path + ": rejectsTo takes a file, and this is a folder or a device");
      } else if (!Files.isDirectory(folder)) {
        Files.createDirectories(folder);
      }
      this.path =
          Files.exists(path)
              ? path.toRealPath()
              : folder.toRealPath().resolve(requireNonNull(path.getFileName()));
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  /** Keeps the run's sinks from writing to the same place. */
  void claim() {
    Targets.claim(path.toUri().toString(), "the rejects " + path.getFileName());
  }

  void add(RawRecords.@Nullable Found record, String reason) {
    try {
      if (record == null) {
        addReason(reason);
        return;
      }
      Part part = partFor(record.layout());
      String both = record.layout().withReason(record.text(), reason);
      long line = part.lines + 1;
      part.append((both == null ? record.text() : both) + "\n");
      if (both == null) {
        addReason(target(part.number).getFileName() + ":" + line + " is " + reason);
      }
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  private Part partFor(RejectsLayout layout) throws IOException {
    List<String> key = List.of(layout.kind(), layout.heading());
    Part part = byLayout.get(key);
    if (part == null) {
      part = new Part(freeNumber(), layout.ending());
      parts.add(part);
      byLayout.put(key, part.append(layout.heading()));
    }
    return part;
  }

  private int freeNumber() throws IOException {
    Set<Integer> spared = spared();
    int number = parts.isEmpty() ? 1 : parts.get(parts.size() - 1).number + 1;
    while (spared.contains(number)) {
      number++;
    }
    return number;
  }

  /** The numbers of the files of records that are there. */
  private Set<Integer> existing() throws IOException {
    Set<Integer> numbers = new TreeSet<>();
    try (Stream<Path> files = Files.list(requireNonNull(path.getParent()))) {
      for (Path file : files.toList()) {
        Matcher numbered = NUMBERED.matcher(String.valueOf(file.getFileName()));
        int number =
            numbered.matches() && !file.equals(path) ? Integer.parseInt(numbered.group(1)) : 1;
        if (file.equals(target(number))) {
          numbers.add(number);
        }
      }
    }
    return numbers;
  }

  /** Those that must stay as they are. */
  private Set<Integer> spared() throws IOException {
    Set<Integer> existing = existing();
    Set<Integer> unread = new TreeSet<>();
    boolean readsSome = false;
    for (int number : existing) {
      boolean isRead = isRead(target(number));
      readsSome |= isRead;
      if (!isRead && Files.size(target(number)) > 0) {
        unread.add(number);
      }
    }
    return readsSome ? unread : Set.of();
  }

  private boolean isRead(Path file) throws IOException {
    for (String input : inputs.get()) {
      if (input.endsWith(String.valueOf(file.getFileName()))
          && new File(input).getCanonicalPath().equals(file.toString())) {
        return true;
      }
    }
    return false;
  }

  private void addReason(String text) throws IOException {
    reasons = reasons == null ? new Part(0, "") : reasons;
    reasons.append(text + "\n");
  }

  private Path target(int number) {
    String name = String.valueOf(path.getFileName());
    int dot = name.lastIndexOf('.') > 0 ? name.lastIndexOf('.') : name.length();
    return number == 1
        ? path
        : path.resolveSibling(
            name.substring(0, dot)
                + ".tenon-"
                + (number == 0 ? "reasons.txt" : number + name.substring(dot)));
  }

  void prepare() {
    if (prepared) {
      return;
    }
    prepared = true;
    try {
      spared = spared();
      if (parts.isEmpty() && !spared.contains(1)) {
        // With no record to show, the reasons are all there is. With none of those, it is empty.
        parts.add(reasons == null ? new Part(1, "") : reasons);
        reasons = null;
      }
      for (Part part : all()) {
        part.append(part.ending).close();
      }
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  void commit() {
    try {
      Set<Integer> stale = existing();
      stale.removeAll(spared);
      for (Part part : parts) {
        // The reasons may have taken the first place.
        int number = Math.max(1, part.number);
        publish(part, target(number));
        stale.remove(number);
      }
      for (int number : stale) {
        Files.delete(target(number));
      }
      if (reasons != null) {
        publish(reasons, target(0));
      } else if (spared.isEmpty()) {
        Files.deleteIfExists(target(0));
      }
    } catch (IOException e) {
      throw unwritable(path, e);
    }
  }

  private static void publish(Part part, Path target) throws IOException {
    Files.move(
        part.aside, target, StandardCopyOption.ATOMIC_MOVE, StandardCopyOption.REPLACE_EXISTING);
  }

  void discard() {
    for (Part part : all()) {
      try {
        try {
          part.close();
        } finally {
          Files.deleteIfExists(part.aside);
        }
      } catch (IOException e) {
        // The failure that ended the run is the one to report.
      }
    }
  }

  private List<Part> all() {
    List<Part> all = new ArrayList<>(parts);
    if (reasons != null) {
      all.add(reasons);
    }
    return all;
  }

  private static TenonException unwritable(Path path, IOException cause) {
    return new TenonException("cannot write " + path + ": " + cause, cause);
  }
}
