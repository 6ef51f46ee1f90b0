package dev.tenon.internal.report;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/**
 * Makes the page of a descriptor or of a run. The processor's jar holds a copy, so it may use
 * nothing but the JDK.
 */
public final class PageTemplate {
  private PageTemplate() {}

  /** The whole HTML file, which draws these lines of an outline. */
  public static String fill(String facts) throws IOException {
    String all = resource("steps.tsv") + facts;
    return resource("page.html")
        .replace("/*style*/", resource("page.css"))
        .replace("/*script*/", resource("facts.js", "graph.js", "words.js", "page.js"))
        .replace("<!--facts-->", all.replace("&", "&amp;").replace("<", "&lt;"));
  }

  private static String resource(String... names) throws IOException {
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      try (InputStream bytes = PageTemplate.class.getResourceAsStream(name)) {
        text.append(new String(requireNonNull(bytes, name).readAllBytes(), StandardCharsets.UTF_8));
      }
    }
    return text.toString();
  }
}
