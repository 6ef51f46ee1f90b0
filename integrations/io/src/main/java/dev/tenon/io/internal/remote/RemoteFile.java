package dev.tenon.io.internal.remote;

import java.io.IOException;
import java.io.InputStream;
import java.util.OptionalLong;

/** One version of a file on another machine, which can be read many times. Thread-safe. */
public sealed interface RemoteFile permits RangedFile, Download {
  InputStream open() throws IOException;

  /** How many bytes it has, if the server has said so. */
  OptionalLong knownSize();
}
