package dev.tenon.io.connector;

import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.util.List;
import java.util.Optional;

/**
 * A store of whole files, such as S3, through which every file format reads and writes URIs on the
 * local engine. Tenon finds it with {@link java.util.ServiceLoader}, unless a {@code java.nio.file}
 * provider serves the scheme.
 *
 * <p>The store makes single requests, each with its own time-outs and retries. Tenon adds folders,
 * globs, partitions and buffers, and resumes a read that breaks off. A store must be thread-safe.
 * The message of an {@link IOException} follows the file's name in the run's error, so it must hold
 * no secret, and nor must its causes. A refusal for lack of rights is an {@link
 * java.nio.file.AccessDeniedException} with a reason.
 */
public interface RemoteStore {
  /** Whether it has the URIs of a scheme, which is given in lower case. */
  boolean serves(String scheme);

  /** The file at a URI, if there is one. A folder is none. */
  Optional<Entry> find(URI file) throws IOException;

  /**
   * All the files and folders directly in a folder, in any order; none if there is no such folder.
   *
   * @param folder ends with a slash
   */
  List<Entry> list(URI folder) throws IOException;

  /**
   * Opens some bytes of one version of a file.
   *
   * @param version that of its {@link Entry}
   * @param to the place after the last byte, which is past {@code from} and at most the size
   * @throws java.nio.file.NoSuchFileException if the file is gone, or has another version
   */
  InputStream read(URI file, String version, long from, long to) throws IOException;

  /** Starts a file, which must not show, nor disturb an older one, until it is committed. */
  Upload upload(URI file) throws IOException;

  /** Deletes a file, if it is there. */
  void delete(URI file) throws IOException;

  /**
   * A file or a folder.
   *
   * @param name the last part of its path, with no escapes
   * @param size of a file, in bytes
   * @param version of a file, a text that changes whenever its content does
   */
  record Entry(String name, boolean isFolder, long size, String version) {}

  /** A file on its way, which one thread at a time uses. Many may be prepared at once. */
  interface Upload {
    /** Adds bytes. The caller may change the array afterwards. */
    void write(byte[] bytes, int offset, int length) throws IOException;

    /** Does all that may still fail, short of making the file visible. No bytes follow. */
    void prepare() throws IOException;

    /** Puts the whole file in its place. It has been prepared. */
    void commit() throws IOException;

    /** Discards what was sent. Also called when any of the others fails. */
    void abort() throws IOException;
  }
}
