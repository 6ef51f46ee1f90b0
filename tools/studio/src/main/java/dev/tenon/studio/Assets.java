package dev.tenon.studio;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;

import com.google.gson.Gson;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The page's files, all of which are in the jars. */
final class Assets {
  /** What Studio shares with the static pages. */
  private static final List<String> DRAWING =
      List.of("drawing/graph.js", "drawing/words.js", "drawing/page.css");

  private final Properties libraries = new Properties();

  Assets() throws IOException {
    try (InputStream in = Assets.class.getResourceAsStream("libraries.properties")) {
      libraries.load(in);
    }
  }

  /** The page, whose one inline script has a nonce. */
  String page(String nonce) throws IOException {
    Map<String, String> imports =
        libraries.stringPropertyNames().stream()
            .collect(Collectors.toMap(name -> name, name -> "./lib/" + name));
    return new String(requireNonNull(read("web/index.html")), UTF_8)
        .replace("{nonce}", nonce)
        .replace("{imports}", new Gson().toJson(Map.of("imports", imports)));
  }

  byte @Nullable [] of(String name) throws IOException {
    if (name.startsWith("lib/")) {
      String resource = libraries.getProperty(name.substring("lib/".length()));
      return resource == null ? null : read(resource);
    } else if (DRAWING.contains(name)) {
      return read(name.replace("drawing/", "/dev/tenon/internal/report/"));
    }
    return name.matches("[a-z-]+\\.(js|css)") ? read("web/" + name) : null;
  }

  private static byte @Nullable [] read(String resource) throws IOException {
    try (InputStream in = Assets.class.getResourceAsStream(resource)) {
      return in == null ? null : in.readAllBytes();
    }
  }
}
