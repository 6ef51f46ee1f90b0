package dev.tenon.cli;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import dev.tenon.studio.Studio;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Studio reads a file as {@code infer} says. */
@Timeout(180)
class StudioTest {
  private final HttpClient client = HttpClient.newHttpClient();
  @TempDir Path folder;
  private Studio studio;
  private String method = "";

  @BeforeEach
  void start() throws Exception {
    studio = new Studio(folder, List.of(), 0, StudioCommand::infer);
  }

  @AfterEach
  void stop() {
    studio.close();
  }

  private JsonObject ask(String action, Map<String, Object> command) throws Exception {
    JsonObject body = new Gson().toJsonTree(command).getAsJsonObject();
    body.addProperty("method", method);
    HttpRequest request =
        HttpRequest.newBuilder(studio.address().resolve(action))
            .POST(HttpRequest.BodyPublishers.ofString(body.toString()))
            .build();
    return new Gson()
        .fromJson(
            client.send(request, HttpResponse.BodyHandlers.ofString()).body(), JsonObject.class);
  }

  private String rowsOf(String file, String... options) throws Exception {
    JsonObject outcome = ask("new-pipeline", Map.of("file", file, "values", options));
    if (outcome.has("refusal")) {
      return outcome.toString();
    }
    method = outcome.getAsJsonObject("view").get("method").getAsString();
    JsonObject table = ask("preview", Map.of("box", "result"));
    return String.valueOf(table.has("rows") ? table.get("rows") : table).replace("\"", "");
  }

  @Test
  void theOptionsOfAnUntidyFileAreKept() throws Exception {
    Files.writeString(
        folder.resolve("2025 (list).csv"),
        "name\tprice\tday\nZoë\t1,5 $\t31/01/2025\nAda\tNA\t01/02/2025\n",
        ISO_8859_1);

    assertThat(rowsOf("2025 (list).csv")).contains("--charset");
    assertThat(rowsOf("2025 (list).csv", "--charset=latin1"))
        .isEqualTo("[[Zoë,1.5,2025-01-31],[Ada,null,2025-02-01]]");
  }

  @Test
  void whatARunWritesInEachFormatStartsAnotherPipeline() throws Exception {
    Files.writeString(
        folder.resolve("paths.json"), "{\"data\": [{\"id\": 1, \"to\": {\"city\": \"Oslo\"}}]}");
    String rows = "[[1,Oslo]]";
    assertThat(rowsOf("paths.json")).isEqualTo(rows);

    for (String file : List.of("a.jsonl", "b.parquet", "c.xlsx", "d.csv.gz")) {
      ask("output", Map.of("output", Map.of("file", file)));
      JsonObject run = ask("run", Map.of());
      while (run.get("isRunning").getAsBoolean()) {
        Thread.sleep(50);
        run = ask("poll", Map.of()).getAsJsonObject("run");
      }
      assertThat(rowsOf(file)).as("%s", run).isEqualTo(rows);
    }
  }
}
