package dev.tenon.io;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import com.sun.net.httpserver.HttpsConfigurator;
import com.sun.net.httpserver.HttpsServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.IntFunction;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.net.ssl.SSLContext;

/** Serves one file under every name on loopback, and misbehaves when told to. */
final class FileServer implements AutoCloseable {
  private static final Pattern RANGE = Pattern.compile("bytes=(\\d+)-(\\d+)");

  enum Kind {
    RANGES,
    RANGES_WITH_NO_VERSION,
    WHOLE,
    CHUNKED_WITH_NO_VERSION
  }

  interface Reply {
    void to(HttpExchange exchange) throws IOException, InterruptedException;
  }

  final List<Headers> requests = new CopyOnWriteArrayList<>();
  final List<URI> targets = new CopyOnWriteArrayList<>();
  final AtomicLong sentBytes = new AtomicLong();
  volatile Kind kind = Kind.RANGES;
  volatile byte[] file = {};
  volatile Consumer<Headers> furtherHeaders = unused -> {};

  /** By the request's number, from 0. */
  volatile IntFunction<Reply> replies = unused -> normally();

  private final ExecutorService threads = Executors.newCachedThreadPool();
  private final HttpServer server;

  FileServer() throws IOException {
    this(HttpServer.create());
  }

  private FileServer(HttpServer server) throws IOException {
    this.server = server;
    server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
    server.setExecutor(threads);
    server.createContext("/", this::handle);
    server.start();
  }

  static FileServer secure(SSLContext tls) throws IOException {
    HttpsServer server = HttpsServer.create();
    server.setHttpsConfigurator(new HttpsConfigurator(tls));
    return new FileServer(server);
  }

  URI url(String path) {
    return url("", path);
  }

  URI url(String login, String path) {
    String scheme = server instanceof HttpsServer ? "https://" : "http://";
    return URI.create(scheme + login + "127.0.0.1:" + server.getAddress().getPort() + "/" + path);
  }

  private void handle(HttpExchange exchange) throws IOException {
    int number;
    synchronized (this) {
      number = requests.size();
      requests.add(exchange.getRequestHeaders());
      targets.add(exchange.getRequestURI());
    }
    try {
      replies.apply(number).to(exchange);
      exchange.close();
    } catch (InterruptedException stopped) {
      throw new IOException(stopped);
    }
  }

  Reply normally() {
    return exchange -> send(exchange, Integer.MAX_VALUE);
  }

  Reply breakingAfter(int bytes) {
    return exchange -> {
      if (!send(exchange, bytes)) {
        throw new IOException("the server drops the connection");
      }
    };
  }

  Reply stallingAfter(int bytes) {
    return exchange -> {
      if (!send(exchange, bytes)) {
        silently().to(exchange);
      }
    };
  }

  static Reply silently() {
    return unused -> Thread.sleep(Long.MAX_VALUE);
  }

  static Reply status(int status, String header, Object value) {
    return exchange -> {
      exchange.getResponseHeaders().add(header, value.toString());
      exchange.sendResponseHeaders(status, -1);
    };
  }

  static Reply status(int status) {
    return exchange -> exchange.sendResponseHeaders(status, -1);
  }

  /** False if some of the body is still to come. */
  private boolean send(HttpExchange exchange, int mostBytes) throws IOException {
    byte[] bytes = file;
    Headers headers = exchange.getResponseHeaders();
    if (kind == Kind.RANGES || kind == Kind.WHOLE) {
      headers.add("ETag", "\"" + Arrays.hashCode(bytes) + "\"");
    }
    furtherHeaders.accept(headers);
    Matcher range = RANGE.matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Range")));
    int from = 0;
    int to = bytes.length;
    if (range.matches() && (kind == Kind.RANGES || kind == Kind.RANGES_WITH_NO_VERSION)) {
      from = Integer.parseInt(range.group(1));
      to = Math.min(to, Integer.parseInt(range.group(2)) + 1);
      if (from >= to) {
        exchange.sendResponseHeaders(416, -1);
        return true;
      }
      headers.add("Content-Range", "bytes " + from + "-" + (to - 1) + "/" + bytes.length);
      exchange.sendResponseHeaders(206, to - from);
    } else {
      exchange.sendResponseHeaders(200, kind == Kind.CHUNKED_WITH_NO_VERSION ? 0 : to);
    }
    int count = Math.min(to - from, mostBytes);
    sentBytes.addAndGet(count);
    exchange.getResponseBody().write(bytes, from, count);
    exchange.getResponseBody().flush();
    return count == to - from;
  }

  @Override
  public void close() {
    threads.shutdownNow();
    server.stop(0);
  }
}
