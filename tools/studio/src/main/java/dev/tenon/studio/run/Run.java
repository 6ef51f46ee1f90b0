package dev.tenon.studio.run;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** A whole run in a process of its own, as far as it has got. */
public final class Run {
  /** A cancelled run has so long to take back what it has staged. */
  private static final int SECONDS_TO_STOP = 5;

  private static final String CANCELLED = "The run was cancelled.";

  private final int fingerprint;
  private final Child child;
  private volatile JsonObject last = new JsonObject();
  private volatile String page = "";
  private volatile boolean isRunning = true;
  private volatile boolean isCancelled;

  /**
   * What the page is told.
   *
   * @param fingerprint its method's when it began
   * @param answer its progress, its counts or its failure
   */
  public record Status(int fingerprint, boolean isRunning, JsonObject answer) {}

  public Run(int fingerprint, Request request, Path folder) throws IOException {
    this.fingerprint = fingerprint;
    child = new Child(folder, List.of());
    child.send(request);
    Thread listener = new Thread(this::listen, "tenon-studio-run");
    listener.setDaemon(true);
    listener.start();
  }

  private void listen() {
    JsonObject answer = child.next();
    while (answer.has("progress")) {
      last = answer;
      answer = child.next();
    }
    @Nullable JsonElement html = answer.remove("page");
    page = html == null ? "" : html.getAsString();
    if (isCancelled && answer.has("failure")) {
      answer.addProperty("failure", CANCELLED);
    }
    last = answer;
    isRunning = false;
    child.end("The run is over.");
  }

  public Status status() {
    return new Status(fingerprint, isRunning, last);
  }

  /** The report's page, or the empty string. */
  public String page() {
    return page;
  }

  public void cancel() {
    isCancelled = true;
    child.cancel();
    CompletableFuture.delayedExecutor(SECONDS_TO_STOP, TimeUnit.SECONDS)
        .execute(() -> child.end(CANCELLED));
  }
}
