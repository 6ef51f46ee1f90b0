package dev.tenon.studio;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.Gson;
import com.google.gson.JsonParseException;
import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import dev.tenon.studio.project.Folder;
import dev.tenon.studio.project.Inferred;
import dev.tenon.studio.project.Refusal;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.URLDecoder;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.logging.Level;
import java.util.logging.Logger;

/**
 * The server behind {@code tenon studio}. It runs code, so it answers only on loopback, only to its
 * own page, and only under a path that is random. Its classes are no public API.
 */
public final class Studio implements AutoCloseable {
  private static final Logger LOG = Logger.getLogger(Studio.class.getName());
  private static final Gson JSON = new Gson();
  private static final int LARGEST_REQUEST = 16 << 20;
  private static final int TOKEN_BYTES = 24;
  private static final int REFUSED = 422;

  /** A run's page has the user's data and scripts of its own, and gets no origin. */
  private static final String RUN_PAGE_POLICY = "sandbox allow-scripts; frame-ancestors 'self'";

  private final String token = randomText();
  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final Assets assets = new Assets();
  private final Folder folder;
  private final HttpServer server;
  private final Api api;

  /** Starts on a port, or on a free one for 0. */
  public Studio(Path root, List<Path> allowed, int port, Inferred.Command infer)
      throws IOException {
    folder = new Folder(root, allowed);
    server =
        HttpServer.create(
            new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), port), 0);
    api = new Api(folder, infer);
    server.createContext("/", this::handle);
    server.setExecutor(threads);
    server.start();
  }

  private static String randomText() {
    byte[] bytes = new byte[TOKEN_BYTES];
    new SecureRandom().nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** With the token. */
  public URI address() {
    return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/" + token + "/");
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      String[] path = exchange.getRequestURI().getPath().split("/", 3);
      if (path.length < 3 || !isFromItsPage(exchange.getRequestHeaders(), path[1])) {
        send(
            exchange,
            HttpURLConnection.HTTP_FORBIDDEN,
            "text/plain",
            "Open the address that Studio has printed.".getBytes(UTF_8));
      } else if (exchange.getRequestMethod().equals("POST")) {
        post(exchange, path[2]);
      } else {
        get(exchange, path[2]);
      }
    }
  }

  /** Another site's name may be made to point to loopback, which the Host then shows. */
  private boolean isFromItsPage(Headers headers, String givenToken) {
    int port = server.getAddress().getPort();
    String host = headers.getFirst("Host");
    String origin = headers.getFirst("Origin");
    return MessageDigest.isEqual(token.getBytes(UTF_8), givenToken.getBytes(UTF_8))
        && (("127.0.0.1:" + port).equals(host) || ("localhost:" + port).equals(host))
        && (origin == null || origin.equals("http://" + host));
  }

  private void get(HttpExchange exchange, String name) throws IOException {
    Headers headers = exchange.getResponseHeaders();
    byte[] asset = assets.of(name);
    if (name.isEmpty()) {
      String nonce = randomText();
      headers.set(
          "Content-Security-Policy",
          "default-src 'self'; script-src 'self' 'nonce-"
              + nonce
              + "'; style-src 'self' 'unsafe-inline'; img-src data:; frame-ancestors 'none'");
      send(exchange, HttpURLConnection.HTTP_OK, "text/html", assets.page(nonce).getBytes(UTF_8));
    } else if (name.equals("run.html")) {
      headers.set("Content-Security-Policy", RUN_PAGE_POLICY);
      send(exchange, HttpURLConnection.HTTP_OK, "text/html", api.runPage().getBytes(UTF_8));
    } else if (asset != null) {
      send(
          exchange,
          HttpURLConnection.HTTP_OK,
          name.endsWith(".css") ? "text/css" : "text/javascript",
          asset);
    } else {
      send(
          exchange,
          HttpURLConnection.HTTP_NOT_FOUND,
          "text/plain",
          "There is no such file.".getBytes(UTF_8));
    }
  }

  private void post(HttpExchange exchange, String action) throws IOException {
    int status = HttpURLConnection.HTTP_OK;
    Object answer;
    try {
      answer = action.equals("upload") ? upload(exchange) : api.answer(action, commandOf(exchange));
    } catch (Refusal | JsonParseException refusal) {
      status = REFUSED;
      answer = Map.of("refusal", String.valueOf(refusal.getMessage()));
    } catch (RuntimeException | IOException fault) {
      LOG.log(Level.SEVERE, "The request " + action + " failed", fault);
      status = HttpURLConnection.HTTP_INTERNAL_ERROR;
      answer = Map.of("refusal", "Studio has failed, and changed nothing: " + fault);
    }
    send(exchange, status, "application/json", JSON.toJson(answer).getBytes(UTF_8));
  }

  private static Command commandOf(HttpExchange exchange) throws IOException {
    byte[] body = exchange.getRequestBody().readNBytes(LARGEST_REQUEST + 1);
    if (body.length > LARGEST_REQUEST) {
      throw new Refusal("A file in the editor can have at most 16 MiB.");
    }
    return Objects.requireNonNullElseGet(
        JSON.fromJson(new String(body, UTF_8), Command.class), Command::new);
  }

  private String upload(HttpExchange exchange) throws IOException {
    String name =
        URLDecoder.decode(
            Objects.requireNonNullElse(exchange.getRequestURI().getRawQuery(), ""), UTF_8);
    String length =
        Objects.requireNonNullElse(exchange.getRequestHeaders().getFirst("Content-Length"), "0");
    return folder.store(name, Long.parseLong(length), exchange.getRequestBody());
  }

  private static void send(HttpExchange exchange, int status, String type, byte[] body)
      throws IOException {
    Headers headers = exchange.getResponseHeaders();
    headers.set("Content-Type", type + "; charset=utf-8");
    headers.set("X-Content-Type-Options", "nosniff");
    headers.set("Referrer-Policy", "same-origin");
    headers.set("Cache-Control", "no-store");
    exchange.sendResponseHeaders(status, body.length == 0 ? -1 : body.length);
    exchange.getResponseBody().write(body);
    exchange.getResponseBody().flush();
  }

  @Override
  public void close() {
    server.stop(0);
    api.close();
    threads.shutdownNow();
  }
}
