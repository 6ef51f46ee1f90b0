package dev.tenon.samples;

import dev.tenon.RunListener;
import dev.tenon.RunReport;
import dev.tenon.TenonException;
import dev.tenon.Writes;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Draws each run that has steps: the first as {@code run.html}, the next as {@code run-2.html}. */
final class PageOfRun implements RunListener, RunListener.Ending {
  private final Path folder;
  private final List<Path> written = new ArrayList<>();

  PageOfRun(Path folder) {
    this.folder = folder;
  }

  @Override
  public Ending started(Writes writes) {
    return this;
  }

  @Override
  public synchronized void succeeded(RunReport report) {
    if (!report.steps().isEmpty()) {
      Path file =
          folder.resolve(written.isEmpty() ? "run.html" : "run-" + (written.size() + 1) + ".html");
      report.writePage(file);
      written.add(file);
    }
  }

  @Override
  public void failed(Throwable failure) {
    if (failure instanceof TenonException own) {
      own.report().ifPresent(this::succeeded);
    }
  }

  synchronized List<Path> written() {
    return List.copyOf(written);
  }
}
