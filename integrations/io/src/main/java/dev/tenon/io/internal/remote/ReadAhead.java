package dev.tenon.io.internal.remote;

import java.nio.channels.SeekableByteChannel;
import java.util.List;

/** A channel for which each fetch is dear, and which therefore gains by knowing what comes. */
public interface ReadAhead {
  /** The bytes from one place up to another. */
  record Range(long from, long to) {}

  /** Says that from now on these ranges are read, each forwards, and perhaps by turns. */
  void expect(List<Range> ranges);

  static void tell(SeekableByteChannel channel, List<Range> ranges) {
    if (channel instanceof ReadAhead remote) {
      remote.expect(ranges);
    }
  }
}
