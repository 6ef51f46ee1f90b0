package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.tools.JavaCompiler;
import javax.tools.StandardJavaFileManager;
import javax.tools.ToolProvider;

/** One run of {@code tenon infer}. */
record Run(int code, String out, String err) {
  private static final Pattern READING = Pattern.compile("(?m)^//   (\\S+ rows = .*)$");
  private static final String READER =
      """
      import dev.tenon.*;
      import dev.tenon.excel.*;
      import dev.tenon.io.*;
      import dev.tenon.parquet.*;
      import java.nio.charset.Charset;
      import java.nio.file.*;
      import java.util.Locale;

      public class ReadIt {
        public static java.util.List<?> read() throws Exception {
          %s
          return rows.toList();
        }
      }
      """;

  static Run of(Path file, String... options) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    String[] args =
        Stream.concat(Stream.of("infer", file.toString()), Stream.of(options))
            .toArray(String[]::new);
    int code = Main.run(new PrintWriter(out, true), new PrintWriter(err, true), args);
    return new Run(code, out.toString(), err.toString());
  }

  int rowsInferred() {
    return Integer.parseInt(
        out.replaceFirst("(?s).*?Inferred from ([0-9,]+) .*", "$1").replace(",", ""));
  }

  /** Compiles the printed record with the processor, and runs the printed reading line. */
  List<String> read(Path scratch) throws Exception {
    assertThat(code).as(err).isZero();
    Path folder = Files.createTempDirectory(scratch, "compiled");
    Matcher name = Pattern.compile("(?m)^public record (\\w+)").matcher(out);
    Matcher reading = READING.matcher(out);
    assertThat(name.find() && reading.find()).as(out).isTrue();

    Path record = Files.writeString(folder.resolve(name.group(1) + ".java"), out);
    Path reader =
        Files.writeString(folder.resolve("ReadIt.java"), READER.formatted(reading.group(1)));
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    StringWriter messages = new StringWriter();
    List<String> options =
        List.of("-proc:full", "-Xlint:all,-processing,-path", "-Werror", "-d", folder.toString());
    try (StandardJavaFileManager files = javac.getStandardFileManager(null, null, UTF_8)) {
      boolean compiled =
          javac
              .getTask(
                  messages, files, null, options, null, files.getJavaFileObjects(record, reader))
              .call();
      assertThat(compiled).as("%s%n%s", out, messages).isTrue();
    }
    try (URLClassLoader loader =
        new URLClassLoader(new URL[] {folder.toUri().toURL()}, Run.class.getClassLoader())) {
      List<?> rows = (List<?>) loader.loadClass("ReadIt").getMethod("read").invoke(null);

      return rows.stream().map(Object::toString).toList();
    }
  }
}
