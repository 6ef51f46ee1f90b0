package dev.tenon.cli;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.tenon.TenonException;
import dev.tenon.io.internal.files.Input;
import dev.tenon.io.internal.files.Inputs;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One file, or those of a folder.
 *
 * @param note what is left out of a folder, or nothing
 */
record DataFiles(Path path, @Nullable String glob, List<Input> all, String note) {
  private static final Pattern EXTENSION =
      Pattern.compile(
          "(?i)\\.(csv|tsv|txt|json|jsonl|ndjson|parquet|xlsx|xlsm|xls)(\\.gz|\\.zst)?$");

  static DataFiles of(Path path, @Nullable String glob) throws IOException {
    if (!Files.exists(path)) {
      throw new IOException("there is no such file");
    } else if (!Files.isReadable(path)) {
      throw new IOException("permission denied");
    } else if (!Files.isRegularFile(path) && !Files.isDirectory(path)) {
      throw new IOException("it is a pipe, and must be read more than once; save it to a file");
    }
    DataFiles files =
        glob == null && Files.isDirectory(path)
            ? inFolder(path)
            : new DataFiles(path, glob, inputs(path, glob).list(), "");
    if (files.all.isEmpty()) {
      throw new IOException("it holds no file with anything in it");
    }
    return files;
  }

  /** The files of the commonest kind. They need a glob unless they are all there is. */
  private static DataFiles inFolder(Path folder) throws IOException {
    List<Input> every;
    try {
      every = Inputs.of(folder, "**").list();
    } catch (TenonException none) {
      every = List.of();
    }
    Map<String, Long> kinds =
        every.stream().collect(groupingBy(DataFiles::extensionOf, TreeMap::new, counting()));
    if (kinds.size() <= 1 && isReadableWhole(folder)) {
      return new DataFiles(folder, null, every, "");
    }
    kinds.remove("");
    if (kinds.isEmpty()) {
      throw new IOException(
          "no file in it has a name that tells its format; choose some with --glob");
    }
    String kind = Collections.max(kinds.entrySet(), Map.Entry.comparingByValue()).getKey();
    boolean isDeep =
        every.stream()
            .anyMatch(file -> !file.folders().isEmpty() && extensionOf(file).equals(kind));
    String glob = (isDeep ? "**/*" : "*") + kind;
    List<Input> chosen = Inputs.of(folder, glob).list();
    int others = every.size() - chosen.size();
    return new DataFiles(
        folder,
        glob,
        chosen,
        others == 0
            ? ""
            : "Files that do not end in "
                + kind
                + " are left out: "
                + others
                + ". --glob chooses others.");
  }

  private static boolean isReadableWhole(Path folder) throws IOException {
    try {
      List<Input> unused = Inputs.of(folder).list();
      return true;
    } catch (TenonException hasOtherFolders) {
      return false;
    }
  }

  private static String extensionOf(Input file) {
    Matcher extension = EXTENSION.matcher(file.name());
    return extension.find() ? extension.group() : "";
  }

  private static Inputs inputs(Path path, @Nullable String glob) {
    return glob == null ? Inputs.of(path) : Inputs.of(path, glob);
  }

  Inputs inputs() {
    return inputs(path, glob);
  }

  Input first() {
    return all.get(0);
  }

  /** Words that say which file a line is in, where there are several. */
  String in(Input file) {
    return all.size() == 1 ? "" : " of " + JavaText.literal(file.name());
  }

  /** Those of {@code read}, as Java source. */
  String arguments() {
    return "Path.of("
        + JavaText.literal(path.toString())
        + ")"
        + (glob == null ? "" : ", " + JavaText.literal(glob));
  }
}
