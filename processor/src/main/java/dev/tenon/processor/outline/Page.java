package dev.tenon.processor.outline;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** A descriptor's page. The build copies its parts from the runtime, which writes a run's. */
public final class Page {
  private Page() {}

  public static byte[] of(String descriptor, String outline) throws IOException {
    String facts = "descriptor\t" + descriptor + "\n" + outline;
    return part("page.html")
        .replace("/*style*/", part("page.css"))
        .replace(
            "/*script*/", part("facts.js") + part("graph.js") + part("words.js") + part("page.js"))
        .replace("<!--facts-->", facts.replace("&", "&amp;").replace("<", "&lt;"))
        .getBytes(StandardCharsets.UTF_8);
  }

  private static String part(String name) throws IOException {
    try (InputStream bytes = Page.class.getResourceAsStream(name)) {
      return new String(requireNonNull(bytes, name).readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
