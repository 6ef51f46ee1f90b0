package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.cluster.FileStore;
import java.util.Comparator;
import java.util.List;

/** Which files of a folder are its parts. */
final class PartFolders {
  private PartFolders() {}

  static TenonException missing(String name) {
    return new TenonException("cannot read " + name + ": there is no such file or folder");
  }

  /** The files to read, in order. */
  static List<FileStore.Entry> parts(String folder, List<FileStore.Entry> entries) {
    List<FileStore.Entry> visible =
        entries.stream()
            .filter(entry -> isVisible(entry.name()))
            .sorted(Comparator.comparing(FileStore.Entry::name, FileNames.PART_ORDER))
            .toList();
    for (FileStore.Entry entry : visible) {
      if (entry.isFolder()) {
        throw new TenonException(
            ("cannot read " + folder + ": it holds the folder " + folder + "/" + entry.name())
                + "; name what to read");
      }
    }
    return visible.stream().filter(entry -> entry.size() > 0).toList();
  }

  /** Leaves out {@code _SUCCESS}, checksums, unfinished output and Excel's lock files. */
  static boolean isVisible(String name) {
    return !name.startsWith(".") && !name.startsWith("_") && !name.startsWith("~$");
  }
}
