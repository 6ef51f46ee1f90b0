package dev.tenon.io.internal.remote;

import dev.tenon.TenonException;
import java.io.IOException;
import java.io.InputStream;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import org.apache.commons.io.input.ProxyInputStream;

/** The version of a URL's file that its first answer gave. Every later one must match. */
record HttpFile(HttpRequests requests, String name, HttpAnswer first) {
  private static final int RANGE_OUTSIDE_FILE = 416;
  private static final Set<Integer> VERSION_IS_GONE = Set.of(404, 410, 412, RANGE_OUTSIDE_FILE);

  /**
   * Starts with a GET of the first block. A HEAD would cost one more request, and a presigned URL
   * does not allow it.
   *
   * @param isPacked whether its name says so, in which case the caller unpacks it
   */
  static RemoteFile open(HttpRequests requests, String name, boolean isPacked) throws IOException {
    HttpAnswer first = requests.get(Map.of("Range", range(0, BlockChannel.SMALLEST_BLOCK)));
    if (first.status() == HttpAnswer.PARTIAL
        && first.start() == 0
        && first.version().isPresent()
        && (isPacked || !first.isGzipped())) {
      return RangedFile.startingWith(
          first.body(),
          name,
          first.size().orElseThrow(),
          new HttpFile(requests, name, first)::part);
    }
    // An empty file has no first byte, and ranges with no version might be of two files.
    if (first.status() == HttpAnswer.PARTIAL || first.status() == RANGE_OUTSIDE_FILE) {
      first.body().close();
      first = requests.get(Map.of());
    }
    if (first.status() != HttpAnswer.WHOLE) {
      throw refused(name, first);
    }
    try {
      return new Download(
          name,
          first.body(),
          first.size(),
          first.isGzipped() && !isPacked,
          new HttpFile(requests, name, first)::whole);
    } catch (IOException e) {
      first.body().close();
      throw e;
    }
  }

  private static String range(long from, long to) {
    return "bytes=" + from + "-" + (to - 1);
  }

  private InputStream whole() {
    return ofSameVersion(new HashMap<>(), 0).body();
  }

  private InputStream part(long from, long to) {
    Map<String, String> headers = new HashMap<>(Map.of("Range", range(from, to)));
    first
        .headers()
        .firstValue("ETag")
        .filter(tag -> tag.startsWith("\""))
        .ifPresent(strong -> headers.put("If-Match", strong));
    HttpAnswer answer = ofSameVersion(headers, from);
    // A server is free to ignore a range at any time, as a cache may when it lacks the file.
    return new ProxyInputStream(answer.body()) {
      private long unwanted = from - answer.start();

      @Override
      protected void beforeRead(int count) throws IOException {
        in.skipNBytes(unwanted);
        unwanted = 0;
      }
    };
  }

  private HttpAnswer ofSameVersion(Map<String, String> headers, long from) {
    HttpAnswer answer = requests.get(headers);
    boolean hasBytes = answer.status() == HttpAnswer.WHOLE || answer.status() == HttpAnswer.PARTIAL;
    if (hasBytes ? !isSameVersion(answer) : VERSION_IS_GONE.contains(answer.status())) {
      answer.body().close();
      throw ReadErrors.changed(name);
    } else if (!hasBytes || answer.start() < 0 || answer.start() > from) {
      throw refused(name, answer);
    }
    return answer;
  }

  private boolean isSameVersion(HttpAnswer later) {
    return later.version().equals(first.version())
        && later.isGzipped() == first.isGzipped()
        && (later.size().isEmpty() || first.size().isEmpty() || later.size().equals(first.size()));
  }

  private static TenonException refused(String name, HttpAnswer answer) {
    answer.body().close();
    String meaning =
        switch (answer.status()) {
          case 401, 403 -> ", so the login or the signature is missing, wrong or out of date";
          case 404, 410 -> ", so there is no such file";
          case HttpAnswer.PARTIAL -> " with other bytes than were asked for";
          default -> "";
        };
    return ReadErrors.because(name, "the server answered " + answer.status() + meaning);
  }
}
