package dev.tenon.io.internal.files;

import dev.tenon.TenonException;
import dev.tenon.internal.Cleanup;
import dev.tenon.internal.format.Targets;
import dev.tenon.io.connector.RemoteStore;
import java.io.IOException;
import java.io.OutputStream;
import java.net.URI;
import java.nio.file.AccessDeniedException;

/** A file on its way to a {@link RemoteStore}. Nothing shows there until it is published. */
final class UploadedFile extends OutputStream implements Destination.Staged {
  private final RemoteStore.Upload upload;
  private final String name;
  private boolean hasEnded;

  /** Starts an upload. The name is what errors call the output. */
  UploadedFile(RemoteStore store, URI file, String name) {
    this.name = name;
    try {
      upload = store.upload(file);
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** A whole output, which does not replace a folder. */
  static UploadedFile alone(RemoteStore store, URI file, String name) {
    claim(store, file, name);
    if (Uris.endsAsFolder(file) || isFolder(store, file, name)) {
      throw new TenonException("cannot write " + name + ": it is a folder");
    }
    return new UploadedFile(store, file, name);
  }

  /** A store's schemes, such as {@code s3} and {@code s3a}, are names for the same places. */
  static void claim(RemoteStore store, URI place, String name) {
    Targets.claim(store.getClass().getName() + ":" + place.getSchemeSpecificPart(), name);
  }

  private static boolean isFolder(RemoteStore store, URI place, String name) {
    try {
      return UploadedFolder.holdsAnyFile(store, Uris.asFolder(place));
    } catch (AccessDeniedException mayOnlyWrite) {
      return false;
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  /** A store words its own failures. */
  static TenonException unwritable(String name, IOException cause) {
    return new TenonException("cannot write " + name + ": " + cause.getMessage(), cause);
  }

  /** Tidies up even after an interrupt, on which a store's client would refuse any request. */
  static void despiteInterrupt(Cleanup.Action tidying) throws IOException {
    boolean interrupted = Thread.interrupted();
    try {
      tidying.run();
    } finally {
      if (interrupted) {
        Thread.currentThread().interrupt();
      }
    }
  }

  @Override
  public OutputStream stream() {
    return this;
  }

  @Override
  public void write(int one) throws IOException {
    write(new byte[] {(byte) one}, 0, 1);
  }

  /** Throws no unchecked exception, as a failed run closes the streams around this one. */
  @Override
  public void write(byte[] bytes, int offset, int length) throws IOException {
    upload.write(bytes, offset, length);
  }

  @Override
  public void prepare() {
    try {
      upload.prepare();
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  @Override
  public void publish() {
    try {
      upload.commit();
      hasEnded = true;
    } catch (IOException e) {
      throw unwritable(name, e);
    }
  }

  @Override
  public void discard() throws IOException {
    if (!hasEnded) {
      despiteInterrupt(upload::abort);
      hasEnded = true;
    }
  }
}
