package dev.tenon.benchmarks.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.util.JavacTask;
import dev.tenon.processor.TenonProcessor;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.model.Descriptor;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import javax.tools.JavaCompiler;
import javax.tools.ToolProvider;

/** Checks a method of 30 steps again and again, as an editor does while someone types. */
public final class AnalysisWorkload {
  /** How many checks warm the JVM up, and then how many are timed. */
  public static final int CHECKS = 300;

  private static final int TARGET_MILLIS = 20;

  private static final String SOURCE =
      """
      package shop;
      import dev.tenon.Rows;
      import dev.tenon.annotations.*;
      import java.math.BigDecimal;
      import java.time.LocalDate;
      import java.util.*;
      @Transforms
      public interface Sales {
        record Address(String city, String zip) {}
        record Line(String sku, int count, BigDecimal price) {}
        record Order(long id, long buyer, LocalDate day, Address address, List<Line> lines, Optional<String> note) {}
        record Customer(long id, String name, String mail, int tier) {}
        record Product(String sku, String family, double weight) {}
        @DeriveResult @Steps("keep id")
        Rows<Result> report(Rows<Order> orders, Rows<Customer> customers, Rows<Product> products, int year);
      }
      """;

  static final String STEPS =
      """
      filter year(day) == $year
      unique by id
      set note = trim(it ?? "")
      check length(note) < 200 warn "a long note"
      unnest address
      set city = upper(trim(it)), zip = padLeft(it, 5, "0")
      bring name -> customer, tier from customers on buyer == id
      require customer, tier
      within lines { filter count > 0 }
      explode lines
      unnest lines
      join products on sku
      add amount = price * count, load = weight * count
      check amount >= 0 else "a negative amount"
      remove price, weight, note
      add month = month(day)
      rename family -> range
      deduplicate by id, sku keep last
      window by buyer sort by day { soFar = sum(amount) }
      filter soFar < 100000 || tier > 2
      nest city, zip under place
      flatten place
      aggregate by range, placeCity, month { revenue = sum(amount), orders = countDistinct(id), typical = median(load) }
      add average = revenue / orders
      set average = round(it, 2)
      top 10 by revenue desc per range
      sort by range, revenue desc
      index as position
      take 1000
      keep position, range, placeCity, month, revenue, average, typical
      """;

  private final Path folder;

  /** The workload, whose source and classes go into a folder. */
  public AnalysisWorkload(Path folder) {
    this.folder = folder.resolve("analysis");
  }

  /** Times the steps as they are, and with a line that is half typed, which is checked twice. */
  public void run(int checks, PrintWriter out) throws IOException {
    Descriptor descriptor = compile();
    out.println("analysis: " + STEPS.lines().count() + " steps, checked again without javac");
    time("as they are", descriptor, STEPS, 0, checks, out);
    time("half typed", descriptor, STEPS.replace("take 1000", "filter revenue >;"), 1, checks, out);
  }

  private Descriptor compile() throws IOException {
    Path source = Files.writeString(Files.createDirectories(folder).resolve("Sales.java"), SOURCE);
    List<Descriptor> models = new ArrayList<>();
    JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    JavacTask task =
        (JavacTask)
            javac.getTask(
                null,
                null,
                null,
                List.of("-d", folder.toString()),
                null,
                javac.getStandardFileManager(null, null, UTF_8).getJavaFileObjects(source));
    task.setProcessors(List.of(new TenonProcessor(models::add, unused -> {})));
    task.analyze();
    return models.get(models.size() - 1);
  }

  private static void time(
      String title,
      Descriptor descriptor,
      String steps,
      int mistakes,
      int checks,
      PrintWriter out) {
    double[] millis = new double[2 * checks];
    for (int i = 0; i < millis.length; i++) {
      long started = System.nanoTime();
      Analysis analysis = Analysis.of(descriptor, descriptor.methods().get(0), steps);
      millis[i] = (System.nanoTime() - started) / 1e6;
      if (analysis.findings().size() != mistakes) {
        throw new IllegalStateException("the steps have other findings: " + analysis.findings());
      }
    }
    Arrays.sort(millis, checks, millis.length);
    double median = millis[checks + checks / 2];
    out.printf(
        "  %s: %.1f ms, and 95 in 100 within %.1f; target %d ms, %s%n",
        title,
        median,
        millis[checks + checks * 95 / 100],
        TARGET_MILLIS,
        median < TARGET_MILLIS ? "met" : "missed");
  }
}
