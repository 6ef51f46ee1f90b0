package dev.tenon.studio.project;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonParseException;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * What feeds each method's parameters, and where its rows go. It is all that Studio keeps beside
 * the Java, and holds no database's address.
 */
public record Choices(int version, Map<String, OfMethod> methods) {
  public static final String FILE = "tenon-studio.json";

  private static final int VERSION = 1;
  private static final Gson JSON =
      new GsonBuilder().setPrettyPrinting().disableHtmlEscaping().create();

  /** One method's. */
  public record OfMethod(Map<String, Feed> parameters, @Nullable Output output) {
    public OfMethod {
      parameters = new TreeMap<>(Objects.requireNonNullElse(parameters, Map.of()));
    }

    public OfMethod with(String parameter, Feed feed) {
      Map<String, Feed> all = new TreeMap<>(parameters);
      all.put(parameter, feed);
      return new OfMethod(all, output);
    }

    OfMethod without(String parameter) {
      Map<String, Feed> all = new TreeMap<>(parameters);
      all.remove(parameter);
      return new OfMethod(all, output);
    }
  }

  /** A file with its format and options, or a query, or a single value as text. */
  public record Feed(
      @Nullable String file,
      @Nullable String format,
      @Nullable List<Option> options,
      @Nullable String query,
      @Nullable String value) {}

  /** A call on a format, with the text of each argument. */
  public record Option(String name, List<String> values) {}

  /** A file, or a database's table. */
  public record Output(@Nullable String file, @Nullable String table) {}

  public Choices {
    methods = new TreeMap<>(Objects.requireNonNullElse(methods, Map.of()));
  }

  static Choices parse(Optional<String> text) {
    Choices choices;
    try {
      choices = JSON.fromJson(text.orElse(""), Choices.class);
    } catch (JsonParseException e) {
      throw new Refusal(
          FILE
              + " cannot be read: "
              + String.valueOf(e.getMessage()).lines().findFirst().orElse(""));
    }
    if (choices != null && choices.version != VERSION) {
      throw new Refusal(
          FILE
              + " has the version "
              + choices.version
              + ", and this Studio reads "
              + VERSION
              + ".");
    }
    return choices == null ? new Choices(VERSION, Map.of()) : choices;
  }

  public OfMethod of(String method) {
    return Objects.requireNonNullElse(methods.get(method), new OfMethod(Map.of(), null));
  }

  String textWith(String method, OfMethod own) {
    Map<String, OfMethod> all = new TreeMap<>(methods);
    all.put(method, own);
    return JSON.toJson(new Choices(VERSION, all)) + "\n";
  }
}
