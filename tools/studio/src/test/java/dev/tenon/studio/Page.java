package dev.tenon.studio;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import dev.tenon.studio.project.Folder;
import dev.tenon.studio.steps.Boxes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Asks what Studio's page would, about the method {@code Sales.run} in a folder. */
final class Page implements AutoCloseable {
  static final String SALES = "shop/Sales.java";
  static final String METHOD = "shop.Sales#run";
  private static final Gson JSON = new Gson();

  private final Path folder;
  private final Api api;

  Page(Path folder) throws IOException {
    this(folder, "");
  }

  /** With what the command that infers a record prints. */
  Page(Path folder, String inferred) throws IOException {
    this.folder = folder;
    api = new Api(new Folder(folder, List.of()), unused -> inferred);
  }

  static String descriptor(String members) {
    return """
        package shop;

        import dev.tenon.Rows;
        import dev.tenon.annotations.*;
        import java.util.*;

        @Transforms
        interface Sales {
        %s}
        """
        .formatted(members.indent(2));
  }

  static void write(Path folder, String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  String read(String name) throws IOException {
    return Files.readString(folder.resolve(name));
  }

  /** The members of the command are given as names and values in turn. */
  Object ask(String action, Object... members) {
    Map<Object, Object> command = new HashMap<>(Map.of("method", METHOD));
    for (int i = 0; i < members.length; i += 2) {
      command.put(members[i], members[i + 1]);
    }
    try {
      return api.answer(action, JSON.fromJson(JSON.toJson(command), Command.class));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  Editing.Outcome edit(String action, Object... members) {
    return (Editing.Outcome) ask(action, members);
  }

  JsonObject poll() {
    return JSON.toJsonTree(ask("poll")).getAsJsonObject();
  }

  View view() {
    return JSON.fromJson(poll().get("view"), View.class);
  }

  List<Boxes.Box> steps() {
    return view().boxes().stream().filter(box -> box.kind().equals("step")).toList();
  }

  void feed(String parameter, String file) {
    edit("feed", "name", parameter, "feed", Map.of("file", file, "format", "Csv.of"));
  }

  JsonObject preview(String box) {
    return (JsonObject) ask("preview", "box", box);
  }

  /** The first rows, as the JSON of each without its quotes. */
  List<String> rows(String box) {
    JsonObject table = preview(box);
    assertThat(table.get("failure")).isNull();
    return table.getAsJsonArray("rows").asList().stream()
        .map(JsonElement::toString)
        .map(row -> row.replace("\"", ""))
        .toList();
  }

  /** Starts a run, and gives its last answer. */
  JsonObject run(Runnable meanwhile) throws InterruptedException {
    ask("run");
    meanwhile.run();
    while (poll().getAsJsonObject("run").get("isRunning").getAsBoolean()) {
      Thread.sleep(50);
    }
    return poll().getAsJsonObject("run").getAsJsonObject("answer");
  }

  @Override
  public void close() {
    api.close();
  }
}
