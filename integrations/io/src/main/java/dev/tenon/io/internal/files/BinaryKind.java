package dev.tenon.io.internal.files;

import java.io.IOException;
import java.io.InputStream;
import java.util.HexFormat;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The files that are taken for text by mistake, and for which no charset would help. */
public enum BinaryKind {
  PARQUET("5041523115", "it is a Parquet file, and not text; read it with Parquet"),
  ZIP(
      "504b0304",
      "it is an xlsx workbook or a zip file, and not text; read it with Excel, or unpack it"),
  XLS("d0cf11e0", "it is an xls workbook, and not text; read it with Excel"),
  GZIP("1f8b", "it is packed with gzip; end its name with .gz, or unpack it"),
  ZSTANDARD("28b52ffd", "it is packed with Zstandard; end its name with .zst, or unpack it"),
  BZIP2("425a683931415926", "it is packed with bzip2; unpack it"),
  XZ("fd377a585a", "it is packed with xz; unpack it");

  private final String start;
  public final String advice;

  BinaryKind(String start, String advice) {
    this.start = start;
    this.advice = advice;
  }

  /** By its first bytes. Null if it is none of these, or cannot be read again. */
  public static @Nullable BinaryKind of(Input input) {
    try (InputStream bytes = input.openBytes()) {
      String own = HexFormat.of().formatHex(bytes.readNBytes(Long.BYTES));
      return Stream.of(values())
          .filter(kind -> own.startsWith(kind.start))
          .findFirst()
          .orElse(null);
    } catch (IOException e) {
      return null;
    }
  }
}
