package dev.tenon.spark;

import java.io.IOException;
import java.net.URI;
import org.apache.hadoop.fs.Path;
import org.apache.hadoop.fs.RawLocalFileSystem;

/** Local files as {@code copying:}, with the faults of a store that moves a folder file by file. */
public final class CopyingFileSystem extends RawLocalFileSystem {
  /** The move of a folder with this name fails after its first part. */
  static final String UNMOVABLE = "unmovable";

  /** A folder with this name still shows after it has moved, with an empty one in it. */
  static final String LINGERING = "lingering";

  private static final String FIRST_PART = "part-00000.csv";

  @Override
  public URI getUri() {
    return URI.create("copying:///");
  }

  @Override
  public boolean rename(Path from, Path to) throws IOException {
    if (from.getName().equals(UNMOVABLE) && mkdirs(to)) {
      super.rename(new Path(from, FIRST_PART), new Path(to, FIRST_PART));
      throw new IOException("the store is busy");
    }
    return super.rename(from, to)
        && (!from.getName().equals(LINGERING) || mkdirs(new Path(from, "shop=Oslo")));
  }
}
