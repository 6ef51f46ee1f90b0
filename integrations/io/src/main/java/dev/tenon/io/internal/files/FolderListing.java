package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.Quotes;
import dev.tenon.internal.text.Names;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Finds which files of a folder are to be read, in any kind of file system.
 *
 * @param <P> how that knows a place
 */
final class FolderListing<P> {
  private static final int MOST_LEVELS = 64;
  private static final int MOST_SHOWN = 5;

  private final String name;
  private final Lister<P> lister;
  private final @Nullable Glob glob;
  private final List<Found<P>> found = new ArrayList<>();
  private final List<String> others = new ArrayList<>();
  private boolean hasMatch;

  record Entry<P>(P place, String name, boolean isFolder, boolean isEmpty) {}

  record Found<P>(P place, List<String> folders, String name) {
    String path() {
      return String.join("/", with(folders, name));
    }
  }

  interface Lister<P> {
    /** Those of a folder's entries whose names pass a test. */
    List<Entry<P>> list(P folder, Predicate<String> wanted) throws IOException;
  }

  private FolderListing(String name, Lister<P> lister, @Nullable Glob glob) {
    this.name = name;
    this.lister = lister;
    this.glob = glob;
  }

  static TenonException missing(String name) {
    return new TenonException("cannot read " + name + ": there is no such file or folder");
  }

  static TenonException notAFolder(String name) {
    return new TenonException(
        "cannot read " + name + " with a glob: it is a file, and not a folder");
  }

  /**
   * The files, in order. With no glob, they are all those in the folder and in its {@code
   * key=value} folders.
   */
  static <P> List<Found<P>> of(String name, P folder, Lister<P> lister, @Nullable Glob glob)
      throws IOException {
    FolderListing<P> listing = new FolderListing<>(name, lister, glob);
    listing.visit(folder, List.of());
    if (glob != null && !listing.hasMatch) {
      throw new TenonException(
          ("cannot read " + name + ": no file matches " + Quotes.around(glob.toString()))
              + (listing.others.isEmpty()
                  ? ""
                  : "; what it holds includes " + Names.listed(listing.others)));
    }
    return listing.found;
  }

  private void visit(P folder, List<String> folders) throws IOException {
    if (folders.size() > MOST_LEVELS) {
      throw new TenonException(
          "cannot read "
              + name
              + ": its folders are nested deeper than the limit of "
              + MOST_LEVELS);
    }
    List<Entry<P>> entries =
        new ArrayList<>(
            lister.list(folder, own -> isVisible(own) || own.equals(OutputNames.INCOMPLETE)));
    if (entries.stream().anyMatch(entry -> entry.name.equals(OutputNames.INCOMPLETE))) {
      throw new TenonException(
          ("cannot read " + name + ": it may hold files of two outputs, as ")
              + String.join("/", with(folders, OutputNames.INCOMPLETE))
              + " shows; wait for the run that writes it, or write it again");
    }
    entries.sort(Comparator.comparing(Entry::name, FileNames.PART_ORDER));
    for (Entry<P> entry : entries) {
      Found<P> here = new Found<>(entry.place, folders, entry.name);
      if (entry.isFolder && goesInto(here)) {
        visit(entry.place, with(folders, entry.name));
      } else if (!entry.isFolder && (glob == null || glob.matches(here.path()))) {
        hasMatch = true;
        if (!entry.isEmpty) {
          found.add(here);
        }
      } else if (others.size() < MOST_SHOWN) {
        others.add(here.path() + (entry.isFolder ? "/" : ""));
      }
    }
  }

  private boolean goesInto(Found<P> folder) {
    if (glob == null && !PartitionNames.isPartition(folder.name)) {
      throw new TenonException(
          ("cannot read " + name + ": it holds the folder " + name + "/" + folder.path())
              + "; say which files with read(folder, glob), where \"*\" leaves such folders out and \"**\" reads them");
    }
    return glob == null || glob.reaches(folder.folders.size() + 1);
  }

  /** Leaves out {@code _SUCCESS}, checksums, unfinished output and Excel's lock files. */
  private boolean isVisible(String own) {
    boolean isHidden =
        own.startsWith(".")
            || (own.startsWith("_") && !PartitionNames.isPartition(own))
            || own.startsWith("~$");
    return !isHidden || (glob != null && glob.asksFor(own));
  }

  private static List<String> with(List<String> names, String last) {
    return Stream.concat(names.stream(), Stream.of(last)).toList();
  }
}
