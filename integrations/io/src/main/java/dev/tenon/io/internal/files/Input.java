package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.OptionalLong;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.apache.commons.io.input.ReaderInputStream;
import org.jspecify.annotations.Nullable;

/**
 * One file or stream. This is the only place where its charset is decided.
 *
 * @param name what problems call it
 * @param file where its unpacked bytes can be read in any order, if anywhere
 * @param linesBefore for a piece of a file, how many lines come before its own first
 * @param folders the names of those between it and the folder that was asked for
 */
public record Input(
    String name,
    Opener bytes,
    @Nullable Seekable file,
    LongSupplier linesBefore,
    List<String> folders) {
  /** The most characters in one value, unless the user says otherwise. */
  public static final int DEFAULT_MAX_FIELD_SIZE = 1 << 20;

  /** A whole file or stream. */
  public Input(String name, Opener bytes, @Nullable Seekable file) {
    this(name, bytes, file, () -> 0, List.of());
  }

  Input in(List<String> folders) {
    return new Input(name, bytes, file, linesBefore, folders);
  }

  /** Whether it can be read from its start again while it is being read, to its end. */
  public boolean isFile() throws IOException {
    return bytes.storedSize().isPresent();
  }

  /** What a text must start with, to be read as UTF-8 by a format that was given a charset. */
  public static String markFor(Charset given) {
    return given.equals(StandardCharsets.UTF_8) ? "" : "\uFEFF";
  }

  /** Opens the bytes as they are stored. */
  public interface Opener {
    InputStream open() throws IOException;

    /** How many there are, unless it is a stream. */
    default OptionalLong storedSize() throws IOException {
      return OptionalLong.empty();
    }

    /** Says, before the first opening, that later ones need every byte that it reads. */
    default void keepWhole() {}
  }

  /** A limit on the size of a value, as a user gave it. */
  public static int checkedFieldSize(int characters) {
    if (characters < 1) {
      throw new IllegalArgumentException("maxFieldSize must be at least 1, not " + characters);
    }
    return characters;
  }

  /** Opens the bytes, unpacked if the name ends in {@code .gz} or {@code .zst}. */
  public InputStream openBytes() throws IOException {
    InputStream stored = bytes.open();
    try {
      return Packing.of(name).unpack(stored);
    } catch (IOException e) {
      IOUtils.closeQuietly(stored, e::addSuppressed);
      throw e;
    }
  }

  /** Opens the text. A byte order mark overrules the charset; undecodable bytes throw. */
  public Reader openText(Charset charset) throws IOException {
    BOMInputStream marked = openMarked();
    try {
      return new InputStreamReader(marked, charsetOf(marked, charset).newDecoder());
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(marked, e::addSuppressed);
      throw e;
    }
  }

  /**
   * The same text as UTF-8. Where the file is in that encoding, the caller must check its bytes.
   */
  public InputStream openUtf8(Charset charset) throws IOException {
    BOMInputStream marked = openMarked();
    try {
      return inUtf8(marked, charsetOf(marked, charset));
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(marked, e::addSuppressed);
      throw e;
    }
  }

  static InputStream inUtf8(InputStream bytes, Charset charset) throws IOException {
    return charset.equals(StandardCharsets.UTF_8)
        ? bytes
        : ReaderInputStream.builder()
            .setReader(new InputStreamReader(bytes, charset.newDecoder()))
            .setCharsetEncoder(StandardCharsets.UTF_8.newEncoder())
            .get();
  }

  BOMInputStream openMarked() throws IOException {
    return BOMInputStream.builder()
        .setInputStream(openBytes())
        .setByteOrderMarks(
            ByteOrderMark.UTF_8,
            ByteOrderMark.UTF_16LE,
            ByteOrderMark.UTF_16BE,
            ByteOrderMark.UTF_32LE,
            ByteOrderMark.UTF_32BE)
        .get();
  }

  static Charset charsetOf(BOMInputStream marked, Charset given) throws IOException {
    return marked.hasBOM() ? Charset.forName(marked.getBOMCharsetName()) : given;
  }

  /** The bytes in any order. A stream or a packed file is first copied to a temporary file. */
  public SeekableByteChannel openSeekable(long mostCopied, Supplier<IOException> tooLarge)
      throws IOException {
    if (file != null) {
      return file.channel();
    }
    SeekableByteChannel copy =
        Files.newByteChannel(
            Files.createTempFile("tenon-", ".tmp"),
            StandardOpenOption.READ,
            StandardOpenOption.WRITE,
            StandardOpenOption.DELETE_ON_CLOSE);
    try (InputStream from = openBytes()) {
      IOUtils.copyLarge(from, Channels.newOutputStream(copy), 0, mostCopied);
      if (from.read() >= 0) {
        throw tooLarge.get();
      }
      return copy.position(0);
    } catch (IOException | RuntimeException e) {
      IOUtils.closeQuietly(copy, e::addSuppressed);
      throw e;
    }
  }

  /** A piece of this input, to place errors by. Its text comes from elsewhere. */
  public Input after(LongSupplier lines) {
    return new Input(name, bytes, null, lines, folders);
  }

  /** The size of a file that can be read in any order, and otherwise 0. */
  public long size() {
    try {
      return file == null ? 0 : file.size();
    } catch (IOException foundWhenItIsRead) {
      return 0;
    }
  }

  /** An error that ends the run, at a line of this input, or at none if that is 0. */
  public TenonException error(long line, String message, @Nullable Throwable cause) {
    return new TenonException(
        name + (line > 0 ? ":" + (line + linesBefore.getAsLong()) : "") + ": " + message, cause);
  }

  /** The error for bytes that are not text. The decoder reads ahead, so the line is a bound. */
  public TenonException undecodable(long ownLine, Charset charset, IOException cause) {
    BinaryKind kind = BinaryKind.of(this);
    if (kind != null) {
      return error(0, kind.advice, cause);
    }
    long line = ownLine + linesBefore.getAsLong();
    return error(
        0,
        (line > 1 ? "bytes at or after line " + line : "its bytes")
            + (" are not " + charset.name() + " text; give the file's encoding, such as")
            + " charset(Charset.forName(\"windows-1252\"))",
        cause);
  }
}
