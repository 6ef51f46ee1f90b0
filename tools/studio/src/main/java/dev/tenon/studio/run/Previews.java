package dev.tenon.studio.run;

import com.google.gson.JsonObject;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;

/** Keeps a warm process for previews, and starts another when one has to be ended. */
public final class Previews implements AutoCloseable {
  public static final int MOST_SECONDS = 10;

  private static final int MILLIS_BEFORE_GIVING_WAY = 2000;

  /** Short jobs, in classes that are new each time, gain nothing from the optimizing compiler. */
  private static final List<String> OPTIONS =
      List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-Xmx1g");

  private final Path folder;
  private volatile Child child;
  private volatile @Nullable CompletableFuture<Boolean> running;

  public Previews(Path folder) throws IOException {
    this.folder = folder;
    child = new Child(folder, OPTIONS);
  }

  /** One that is still running has a little longer, and then gives way. */
  public JsonObject of(Request request) throws IOException {
    CompletableFuture<Boolean> earlier = running;
    if (earlier != null) {
      var unused =
          earlier.completeOnTimeout(false, MILLIS_BEFORE_GIVING_WAY, TimeUnit.MILLISECONDS);
    }
    return inTurn(request);
  }

  private synchronized JsonObject inTurn(Request request) throws IOException {
    Child own = child.isAlive() ? child : new Child(folder, OPTIONS);
    child = own;
    CompletableFuture<Boolean> answered = new CompletableFuture<>();
    running = answered;
    var unused =
        answered
            .completeOnTimeout(false, MOST_SECONDS, TimeUnit.SECONDS)
            .thenAccept(
                inTime -> {
                  if (!inTime) {
                    own.end(
                        "The preview was stopped, as it took more than "
                            + MOST_SECONDS
                            + " seconds. A function may loop.");
                  }
                });
    own.send(request);
    JsonObject answer = own.next();
    answered.complete(true);
    return answer;
  }

  @Override
  public void close() {
    child.end("Studio has ended.");
  }
}
