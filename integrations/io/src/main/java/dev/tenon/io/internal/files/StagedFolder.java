package dev.tenon.io.internal.files;

import java.io.IOException;
import java.util.List;
import java.util.Map;

/** Where the files of a folder wait, until they take the old folder's place. */
interface StagedFolder {
  /** Makes the files. It is serializable if tasks are to write. */
  interface Opener {
    /**
     * Starts a file of one attempt at a part.
     *
     * @param folders the names of those between it and the output's own
     * @param extension what follows the rest of its name
     */
    Destination.Staged open(int part, long attempt, List<String> folders, String extension)
        throws IOException;

    /** Refuses to go on where the files would not reach the output. */
    default void requireReachable() throws IOException {}
  }

  Opener opener();

  boolean isOpenToTasks();

  /** Chooses an attempt for each of some parts, whose files are finished. */
  void keep(Map<Integer, Long> attempts) throws IOException;

  void publish() throws IOException;

  void discard() throws IOException;
}
