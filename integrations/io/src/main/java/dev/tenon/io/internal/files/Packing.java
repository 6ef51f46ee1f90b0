package dev.tenon.io.internal.files;

import com.github.luben.zstd.ZstdInputStream;
import com.github.luben.zstd.ZstdOutputStream;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Locale;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;

/** The compression that a file's name stands for. */
enum Packing {
  NONE(""),
  GZIP(".gz"),
  ZSTANDARD(".zst");

  private static final int BUFFER_BYTES = 1 << 16;

  final String extension;

  Packing(String extension) {
    this.extension = extension;
  }

  static Packing of(String name) {
    String lower = name.toLowerCase(Locale.ROOT);
    return lower.endsWith(GZIP.extension)
        ? GZIP
        : lower.endsWith(ZSTANDARD.extension) ? ZSTANDARD : NONE;
  }

  InputStream unpack(InputStream stored) throws IOException {
    return switch (this) {
      case NONE -> new BufferedInputStream(stored, BUFFER_BYTES);
      case GZIP -> new GZIPInputStream(stored, BUFFER_BYTES);
      case ZSTANDARD -> new BufferedInputStream(new ZstdInputStream(stored), BUFFER_BYTES);
    };
  }

  OutputStream pack(OutputStream stored) throws IOException {
    return switch (this) {
      case NONE -> stored;
      case GZIP -> new GZIPOutputStream(stored, BUFFER_BYTES);
      case ZSTANDARD ->
          new BufferedOutputStream(new ZstdOutputStream(stored).setChecksum(true), BUFFER_BYTES);
    };
  }
}
