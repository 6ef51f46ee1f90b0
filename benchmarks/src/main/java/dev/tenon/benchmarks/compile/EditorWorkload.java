package dev.tenon.benchmarks.compile;

import dev.tenon.lsp.TenonLanguageServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;

/** Types in a project of many descriptors, and times the language server in a JVM of its own. */
public final class EditorWorkload {
  public static final int DESCRIPTORS = 200;

  /** How many edits of each kind warm the server up, and then how many are timed. */
  public static final int EDITS = 200;

  private static final int OPEN_FILES = 10;
  private static final int TARGET_MILLIS = 100;
  private static final int FIRST_TARGET_MILLIS = 5000;
  private static final String LAST_STEP = "take 1000";
  private static final String TYPED = "filter revenue > 10 && upper(range) != placeCity";
  private static final String ORDER =
      "long id, long buyer, LocalDate day, Address address, List<Line> lines, Optional<String> note";

  private final Path folder;
  private final int descriptors;

  /** The workload, whose sources go into a folder. */
  public EditorWorkload(Path folder, int descriptors) {
    this.folder = folder.resolve("editor").toAbsolutePath();
    this.descriptors = descriptors;
  }

  /** The server's process. */
  public static void main(String[] args) {
    System.exit(TenonLanguageServer.serve(System.in, System.out));
  }

  private static String record(String name, String components) {
    return "package shop;\nimport java.math.*;\nimport java.time.*;\nimport java.util.*;\n"
        + ("public record " + name + "(" + components + ") {}\n");
  }

  private static String descriptor(int number, String steps) {
    return """
        package shop;
        import dev.tenon.Rows;
        import dev.tenon.annotations.*;
        @Transforms
        public interface Sales%1$d {
          record Label(long id, String title) {}
          @Steps("rename name -> title") Label label(Customer customer);
          @DeriveResult
          @Steps(\"""
        %2$s\""")
          Rows<Result%1$d> report(Rows<Order> orders, Rows<Customer> customers, Rows<Product> products, int year);
        }
        """
        .formatted(number, steps);
  }

  private Path file(String name) {
    return folder.resolve("shop").resolve(name + ".java");
  }

  private void writeProject() throws IOException {
    Files.createDirectories(folder.resolve("shop"));
    for (List<String> each :
        List.of(
            List.of("Order", ORDER),
            List.of("Address", "String city, String zip"),
            List.of("Line", "String sku, int count, BigDecimal price"),
            List.of("Customer", "long id, String name, String mail, int tier"),
            List.of("Product", "String sku, String family, double weight"))) {
      Files.writeString(file(each.get(0)), record(each.get(0), each.get(1)));
    }
    for (int i = 0; i < descriptors; i++) {
      Files.writeString(file("Sales" + i), descriptor(i, AnalysisWorkload.STEPS));
    }
  }

  /** Every answer is checked. */
  public void run(int edits, PrintWriter out) throws IOException {
    writeProject();
    int open = Math.min(OPEN_FILES, descriptors);
    out.printf(
        "editor: %d descriptors of %d steps, of which %d are open%n",
        descriptors, AnalysisWorkload.STEPS.lines().count(), open);
    long started = System.nanoTime();
    try (EditorClient editor = new EditorClient(folder)) {
      complete(editor, 0, 0);
      report(
          "from the JVM's start to the first completion",
          millisSince(started),
          FIRST_TARGET_MILLIS,
          out);
      for (int i = 0; i < open; i++) {
        editor.edit(file("Sales" + i), descriptor(i, AnalysisWorkload.STEPS));
      }
      time(
          "completion after a key",
          edits,
          out,
          key -> complete(editor, key / TYPED.length() % open, key));
      time("diagnostics after a key", edits, out, key -> misspell(editor, key % open, key));
      for (int i = 0; i < open; i++) {
        editor.edit(file("Sales" + i), descriptor(i, AnalysisWorkload.STEPS));
      }
      time(
          "diagnostics after a record's change",
          edits,
          out,
          key -> changeRecord(editor, open - 1, key));

      editor.edit(file("Order"), record("Order", ORDER));
      started = System.nanoTime();
      int changed = editor.rename(file("Order"), record("Order", ORDER).indexOf("buyer"), "payer");
      require(changed == descriptors + 1);
      out.printf("  a rename in all of them: %.0f ms%n", millisSince(started));
    }
  }

  private double complete(EditorClient editor, int number, int key) {
    String typed = TYPED.substring(0, key % TYPED.length());
    String text = descriptor(number, AnalysisWorkload.STEPS.replace(LAST_STEP, typed + "¦"));
    long started = System.nanoTime();
    editor.edit(file("Sales" + number), text.replace("¦", ""));
    List<String> labels = editor.complete(file("Sales" + number), text.indexOf('¦'));
    double millis = millisSince(started);
    require(!typed.isEmpty() || labels.contains("filter"));
    require(!typed.endsWith("(") || labels.contains("placeCity"));
    return millis;
  }

  private double misspell(EditorClient editor, int number, int key) {
    String text = descriptor(number, AnalysisWorkload.STEPS.replace(LAST_STEP, "filter x" + key));
    long started = System.nanoTime();
    editor.edit(file("Sales" + number), text);
    editor.awaitProblems(file("Sales" + number), found -> found.contains("`x" + key + "`"));
    return millisSince(started);
  }

  private double changeRecord(EditorClient editor, int watched, int key) {
    long started = System.nanoTime();
    editor.edit(file("Order"), record("Order", ORDER.replace("day", "date" + key)));
    editor.awaitProblems(file("Sales" + watched), found -> found.contains("date" + key + ":"));
    return millisSince(started);
  }

  private static void time(String title, int edits, PrintWriter out, IntToDoubleFunction edit) {
    double[] millis = IntStream.range(0, 2 * edits).mapToDouble(edit).toArray();
    Arrays.sort(millis, edits, millis.length);
    report(
        "%s, median %.0f ms, 95th percentile".formatted(title, millis[edits + edits / 2]),
        millis[edits + edits * 95 / 100],
        TARGET_MILLIS,
        out);
  }

  private static void report(String title, double millis, int target, PrintWriter out) {
    out.printf(
        "  %s: %.0f ms; target %d ms, %s%n",
        title, millis, target, millis < target ? "met" : "missed");
  }

  private static double millisSince(long nanos) {
    return (System.nanoTime() - nanos) / 1e6;
  }

  private static void require(boolean isRight) {
    if (!isRight) {
      throw new IllegalStateException("the server's answer is wrong");
    }
  }
}
