package dev.tenon.jobs;

import static java.util.Objects.requireNonNull;

import dev.tenon.TenonException;
import dev.tenon.jobs.internal.Endpoints;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * An action that calls a URL, and fails unless the status is 2xx. A redirect is not followed.
 * Messages name the server alone, never the path, the query or a header's value. It is an immutable
 * value: each option returns a changed copy.
 */
public final class Http implements Action {
  // Version 2 would add upgrade headers to plain HTTP, which some servers refuse.
  private static final HttpClient CLIENT =
      HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

  /** The URL and the headers. It is only ever copied. */
  private final HttpRequest.Builder template;

  private final @Nullable Function<JobResult, String> body;
  private final Duration timeout;

  private Http(
      HttpRequest.Builder template, @Nullable Function<JobResult, String> body, Duration timeout) {
    this.template = template;
    this.body = body;
    this.timeout = timeout;
  }

  /** A GET, such as the ping that a monitor waits for. */
  public static Http get(String url) {
    URI uri =
        Endpoints.parse(
            requireNonNull(url, "url"), List.of("http", "https"), "an Authorization header");
    return new Http(HttpRequest.newBuilder(uri), null, Endpoints.DEFAULT_TIMEOUT);
  }

  /** A POST of the run's summary, as plain text. */
  public static Http post(String url) {
    return post(url, "text/plain; charset=UTF-8", JobResult::summary);
  }

  /** A POST of the text that {@code body} gives, in UTF-8. */
  public static Http post(String url, String contentType, Function<JobResult, String> body) {
    Http typed = get(url).header("Content-Type", contentType);
    return new Http(typed.template, requireNonNull(body, "body"), typed.timeout);
  }

  /** Sets a header. */
  public Http header(String name, String value) {
    try {
      return new Http(template.copy().setHeader(name, value), body, timeout);
    } catch (IllegalArgumentException e) {
      // The JDK's message quotes the value, and a mistaken name may hold it too.
      throw new IllegalArgumentException(
          "the header `"
              + name.replaceFirst("(?s)[^\\w-].*", "...")
              + "` is one that the client sets itself, or has a character that HTTP forbids");
    }
  }

  /** Sets how long the whole call may take; the default is 30 seconds. */
  public Http timeout(Duration timeout) {
    return new Http(template, body, Endpoints.checkTimeout(timeout));
  }

  @Override
  public void run(JobResult result) throws InterruptedException {
    HttpRequest request =
        body == null
            ? template.copy().build()
            : template.copy().POST(BodyPublishers.ofString(body.apply(result))).build();
    String call = request.method() + " to " + Endpoints.server(request.uri());
    // A request's own timeout ends with the headers, and would let a stalled body hang the job.
    Future<HttpResponse<Void>> answer = CLIENT.sendAsync(request, BodyHandlers.discarding());
    try {
      int status = answer.get(timeout.toMillis(), TimeUnit.MILLISECONDS).statusCode();
      if (status / 100 != 2) {
        String hint = status / 100 == 3 ? ", and redirects are not followed" : "";
        throw new TenonException(call + " got status " + status + hint);
      }
    } catch (TimeoutException e) {
      throw new TenonException(call + " did not end within " + timeout.toMillis() + " ms");
    } catch (ExecutionException e) {
      Throwable cause = e.getCause();
      String why = cause instanceof ConnectException ? "cannot connect" : String.valueOf(cause);
      throw new TenonException(call + " failed: " + why, cause);
    } finally {
      answer.cancel(true);
    }
  }
}
