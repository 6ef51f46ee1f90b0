package dev.tenon.samples;

import dev.tenon.RunListener;
import dev.tenon.RunReport;
import dev.tenon.Writes;
import java.nio.file.Path;

/** Draws each run that has steps, in place of the one before. */
final class PageOfRun implements RunListener, RunListener.Ending {
  private final Path file;
  private volatile boolean written;

  PageOfRun(Path file) {
    this.file = file;
  }

  @Override
  public Ending started(Writes writes) {
    return this;
  }

  @Override
  public void succeeded(RunReport report) {
    if (!report.steps().isEmpty()) {
      report.writePage(file);
      written = true;
    }
  }

  @Override
  public void failed(Throwable failure) {}

  boolean isWritten() {
    return written;
  }
}
