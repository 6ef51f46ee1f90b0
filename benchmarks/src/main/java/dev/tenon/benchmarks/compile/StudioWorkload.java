package dev.tenon.benchmarks.compile;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.tenon.studio.Studio;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Edits a step in Studio again and again, and times each edit up to the new rows of the result. */
public final class StudioWorkload {
  public static final long BYTES = 1L << 30;

  /** How many edits warm it up, and then how many are timed. */
  public static final int EDITS = 20;

  private static final int TARGET_MILLIS = 1000;
  private static final String METHOD = "Sales#totals";
  private static final String SOURCE =
      """
      import dev.tenon.Rows;
      import dev.tenon.annotations.*;
      import java.math.BigDecimal;
      import java.time.LocalDate;
      @Transforms
      interface Sales {
        @Schema record Sale(long id, String city, LocalDate day, BigDecimal price, int units) {}
        @DeriveResult @Steps(\"""
            filter units > 0
            unique by id
            add amount = price * units, month = month(day)
            window by city sort by day { soFar = sum(amount) }
            aggregate by city, month { revenue = sum(amount), most = max(soFar), typical = median(units) }
            top 5 by revenue desc per month
            sort by month, revenue desc
            add edit = 0
            \""")
        Rows<Total> totals(Rows<Sale> sales);
      }
      """;

  private final Path folder;
  private final HttpClient client = HttpClient.newHttpClient();

  /** The workload, whose project goes into a folder. */
  public StudioWorkload(Path folder) {
    this.folder = folder.resolve("studio");
  }

  private void writeSales(Path file, long bytes) throws IOException {
    Random random = new Random(21);
    try (Writer out = Files.newBufferedWriter(file)) {
      String line = "id,city,day,price,units\n";
      for (long written = 0, id = 0; written < bytes; written += line.length()) {
        out.write(line);
        line =
            (id++ + ",city " + random.nextInt(100) + ",2025-0" + (1 + random.nextInt(9)) + "-15,")
                + (random.nextInt(1000) + ".50," + random.nextInt(20) + "\n");
      }
    }
  }

  /** Every answer is checked. */
  public void run(long bytes, int edits, PrintWriter out) throws IOException, InterruptedException {
    Files.writeString(Files.createDirectories(folder).resolve("Sales.java"), SOURCE);
    Path sales = folder.resolve("sales-" + bytes + ".csv");
    if (!Files.exists(sales)) {
      writeSales(sales, bytes);
    }
    double[] millis = new double[2 * edits];
    try (Studio studio = new Studio(folder, List.of(), 0, unused -> "")) {
      Map<String, String> feed =
          Map.of("file", String.valueOf(sales.getFileName()), "format", "Csv.of");
      JsonObject unusedView =
          ask(studio, "feed", Map.of("method", METHOD, "name", "sales", "feed", feed));
      for (int i = 0; i < millis.length; i++) {
        long started = System.nanoTime();
        JsonObject unusedEdit =
            ask(
                studio,
                "replace",
                Map.of("method", METHOD, "box", "step.7", "text", "add edit = " + (i + 1)));
        JsonObject table = ask(studio, "preview", Map.of("method", METHOD, "box", "result"));
        millis[i] = (System.nanoTime() - started) / 1e6;
        if (!String.valueOf(table.get("rows")).endsWith("\"" + (i + 1) + "\"]]")) {
          throw new IllegalStateException("the preview is not of the edit: " + table);
        }
      }
    }
    double first = millis[0];
    Arrays.sort(millis, edits, millis.length);
    double slowest = millis[millis.length - 1];
    out.printf(
        "studio: from an edit to new rows, with 8 steps on %,d MB%n  median %.0f ms, slowest %.0f, the very first %.0f; target %d ms, %s%n",
        bytes >> 20,
        millis[edits + edits / 2],
        slowest,
        first,
        TARGET_MILLIS,
        slowest < TARGET_MILLIS ? "met" : "missed");
  }

  private JsonObject ask(Studio studio, String action, Map<String, Object> command)
      throws IOException, InterruptedException {
    HttpRequest request =
        HttpRequest.newBuilder(studio.address().resolve(action))
            .POST(HttpRequest.BodyPublishers.ofString(new Gson().toJson(command)))
            .build();
    return new Gson()
        .fromJson(
            client.send(request, HttpResponse.BodyHandlers.ofString()).body(), JsonObject.class);
  }
}
