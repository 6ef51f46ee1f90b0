package dev.tenon.io.internal.remote;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.TenonException;
import java.io.IOException;
import java.net.ProxySelector;
import java.net.SocketTimeoutException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.channels.UnresolvedAddressException;
import java.security.NoSuchAlgorithmException;
import java.security.cert.CertificateException;
import java.time.Duration;
import java.util.Base64;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;

/**
 * Gets one URL, with time-outs, retries and redirects. No error quotes the JDK or the server, as
 * either may repeat the URL.
 */
final class HttpRequests {
  private static final String TIMEOUT_PROPERTY = "tenon.remote.timeoutMillis";
  private static final int DEFAULT_TIMEOUT_MILLIS = 20_000;
  private static final int MOST_REDIRECTS = 10;
  private static final int LONGEST_RETRY_AFTER_SECONDS = 30;
  private static final Set<Integer> REDIRECTS = Set.of(301, 302, 303, 307, 308);
  private static final Set<Integer> TRANSIENT = Set.of(408, 429, 500, 502, 503, 504);

  private static @Nullable HttpClient shared;

  private final URI url;
  private final String name;
  private final Duration timeout;

  HttpRequests(URI url, String name) {
    this.url = url;
    this.name = name;
    String millis = System.getProperty(TIMEOUT_PROPERTY, String.valueOf(DEFAULT_TIMEOUT_MILLIS));
    if (!millis.matches("[1-9]\\d{0,8}")) {
      throw ReadErrors.because(
          name, TIMEOUT_PROPERTY + " is \"" + millis + "\", and not a number from 1 to 999999999");
    }
    timeout = Duration.ofMillis(Long.parseLong(millis));
  }

  /** A client keeps the JVM's defaults as it found them, so new ones need a new client. */
  private static synchronized HttpClient client() {
    SSLContext tls;
    try {
      tls = SSLContext.getDefault();
    } catch (NoSuchAlgorithmException e) {
      throw new TenonException("cannot set up TLS: " + e.getMessage(), e);
    }
    ProxySelector proxy =
        Objects.requireNonNullElse(ProxySelector.getDefault(), HttpClient.Builder.NO_PROXY);
    if (shared == null
        || !shared.sslContext().equals(tls)
        || shared.proxy().filter(proxy::equals).isEmpty()) {
      // Over HTTP/2, all threads would share the throughput of one connection.
      shared =
          HttpClient.newBuilder()
              .version(HttpClient.Version.HTTP_1_1)
              .sslContext(tls)
              .proxy(proxy)
              .build();
    }
    return shared;
  }

  /** The first answer that neither redirects nor asks for another try. */
  HttpAnswer get(Map<String, String> headers) {
    Retries retries = new Retries(name);
    while (true) {
      try {
        HttpAnswer answer = followingRedirects(headers);
        if (!TRANSIENT.contains(answer.status())) {
          return answer;
        }
        answer.body().close();
        long seconds = answer.number("Retry-After").orElse(0);
        retries.after(
            "the server answered " + answer.status(),
            Duration.ofSeconds(Math.min(seconds, LONGEST_RETRY_AFTER_SECONDS)));
      } catch (IOException e) {
        refuseIfLasting(e);
        retries.after(e, false);
      }
    }
  }

  private void refuseIfLasting(IOException failure) {
    for (Throwable cause = failure; cause != null; cause = cause.getCause()) {
      if (cause instanceof CertificateException) {
        throw ReadErrors.because(
            name, "the server's certificate is not trusted: " + cause.getMessage());
      } else if (cause instanceof UnresolvedAddressException) {
        throw ReadErrors.because(name, "the server's name is not known");
      }
    }
  }

  /** Always from the first URL, as a later one may be signed for a short time. */
  private HttpAnswer followingRedirects(Map<String, String> headers) throws IOException {
    URI place = url;
    for (int redirects = 0; redirects <= MOST_REDIRECTS; redirects++) {
      HttpAnswer answer = send(request(place, headers));
      if (!REDIRECTS.contains(answer.status())) {
        return answer;
      }
      answer.body().close();
      place = next(place, answer);
    }
    throw ReadErrors.because(name, "it is redirected more than " + MOST_REDIRECTS + " times");
  }

  private URI next(URI place, HttpAnswer redirect) {
    String location = redirect.headers().firstValue("Location").orElse("");
    URI next;
    try {
      // URI.resolve would drop the file's name before a lone query.
      next = place.resolve(location.startsWith("?") ? place.getRawPath() + location : location);
    } catch (IllegalArgumentException e) {
      throw ReadErrors.because(name, "it is redirected to something that is not a URL");
    }
    if (isSecure(place) && !isSecure(next)) {
      throw ReadErrors.because(name, "it is redirected from https to a URL that is not");
    }
    return next;
  }

  private static boolean isSecure(URI place) {
    return "https".equalsIgnoreCase(place.getScheme());
  }

  private HttpRequest request(URI place, Map<String, String> headers) {
    try {
      HttpRequest.Builder request =
          HttpRequest.newBuilder(withoutLogin(place)).header("Accept-Encoding", "identity");
      headers.forEach(request::header);
      String login = url.getUserInfo();
      if (login != null && hasFirstOrigin(place)) {
        byte[] bytes = (login.contains(":") ? login : login + ":").getBytes(UTF_8);
        request.header("Authorization", "Basic " + Base64.getEncoder().encodeToString(bytes));
      }
      return request.build();
    } catch (IllegalArgumentException e) {
      throw ReadErrors.because(
          name,
          place.equals(url)
              ? "it names no valid host; in a password, write / as %2F and @ as %40"
              : "it is redirected to something that is not an http or https URL");
    }
  }

  /** A proxy would be sent the whole URL. */
  private static URI withoutLogin(URI place) {
    return place.getRawUserInfo() == null
        ? place
        : URI.create(place.toString().replaceFirst("//[^@]*@", "//"));
  }

  private boolean hasFirstOrigin(URI place) {
    return isSecure(place) == isSecure(url)
        && place.getPort() == url.getPort()
        && url.getHost().equalsIgnoreCase(place.getHost());
  }

  private HttpAnswer send(HttpRequest request) throws IOException {
    var pending = client().sendAsync(request, HttpResponse.BodyHandlers.ofPublisher());
    var response = await(pending);
    HttpBody body = new HttpBody(timeout);
    response.body().subscribe(body);
    return new HttpAnswer(response.statusCode(), response.headers(), body);
  }

  private <R> R await(Future<R> pending) throws IOException {
    try {
      return pending.get(timeout.toMillis(), TimeUnit.MILLISECONDS);
    } catch (ExecutionException e) {
      throw e.getCause() instanceof IOException own ? own : new IOException(e);
    } catch (TimeoutException e) {
      pending.cancel(true);
      throw new SocketTimeoutException();
    } catch (InterruptedException e) {
      pending.cancel(true);
      throw ReadErrors.interrupted();
    }
  }
}
