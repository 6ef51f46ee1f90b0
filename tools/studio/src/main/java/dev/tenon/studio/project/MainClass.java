package dev.tenon.studio.project;

import dev.tenon.Engine;
import dev.tenon.jdbc.Jdbc;
import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The {@code main} that runs a method as Studio does. Studio keeps it in step for as long as it is
 * just as Studio wrote it.
 */
public record MainClass(Project project, String id) {
  public static final String DATABASE_VARIABLE = "TENON_DATABASE_URL";

  private static final List<Class<?>> NAMED =
      List.of(Engine.class, Jdbc.class, Connection.class, DriverManager.class, SQLException.class);

  private static final String RUN =
      """
      // Without onBadRow, the first bad row ends the run and nothing is written.
      System.out.println(
          Engine.local()
              .onBadRow(System.err::println)
              .run(
                  %s,
                  %s));\
      """;

  private static final String WITH_FILES =
      """
      public final class Main {
        private Main() {}

        public static void main(String[] args) {
      %s  }
      }
      """;

  private static final String WITH_DATABASE =
      """
      public final class Main {
        private Main() {}

        public static void main(String[] args) throws SQLException {
          try (%s) {
      %s    }
        }

        private static Connection connect() throws SQLException {
          String url = System.getenv("%3$s");
          if (url == null) {
            throw new IllegalStateException("Set %3$s to the database's JDBC URL.");
          }
          return DriverManager.getConnection(url);
        }
      }
      """;

  /** Whether a record or a parameter of this name would hide something that a main needs. */
  static boolean uses(String name) {
    return List.of("Main", "System", "String", "args", "toRead", "toWrite").contains(name)
        || !JavaValues.importsFor(name, NAMED).isEmpty();
  }

  Path path() {
    return project.entry(id).file().path().resolveSibling("Main.java");
  }

  /**
   * Makes a change of the method or its choices. Says whether a main is there that did not follow.
   */
  public boolean following(Runnable change) {
    Optional<String> before = project.draft().text(path());
    Optional<String> own = before.isEmpty() ? before : source();
    change.run();
    if (before.isEmpty() || source().equals(own)) {
      return false;
    } else if (before.equals(own) && source().isPresent()) {
      write();
      return false;
    }
    return before.get().contains(project.entry(id).declaration().name() + "(");
  }

  void write() {
    source().ifPresent(text -> project.draft().put(path(), text));
  }

  /** None until each parameter is fed, and the rows go somewhere. */
  private Optional<String> source() {
    try {
      return Optional.of(sourceFor(project.method(id), project.choices(id)));
    } catch (Refusal incomplete) {
      return Optional.empty();
    }
  }

  private String sourceFor(StepsMethod steps, Choices.OfMethod choices) {
    Method method = steps.method();
    String packageName = steps.descriptor().name().packageName();
    Feeds feeds = new Feeds(project.folder(), packageName);
    Choices.Output output = choices.output();
    if (output == null || !method.returnsRows()) {
      throw new Refusal("nothing is written");
    }
    List<String> lines = new ArrayList<>();
    List<String> names = new ArrayList<>();
    boolean queries = choices.parameters().values().stream().anyMatch(feed -> feed.query() != null);
    if (queries) {
      lines.add("toRead.setAutoCommit(false); // PostgreSQL streams only in a transaction.");
    }
    for (Method.Parameter parameter : method.parameters()) {
      lines.add(argument(method, parameter, choices.parameters().get(parameter.name()), feeds));
      names.add(parameter.name());
    }
    String call =
        "new %s().%s(%s)"
            .formatted(
                feeds.nameOf(steps.descriptor().implementation()),
                method.name(),
                String.join(", ", names));
    lines.add(RUN.formatted(call, sink(steps, output, feeds, lines)));
    String body = String.join("\n", lines);
    String type =
        queries || output.table() != null
            ? WITH_DATABASE.formatted(
                connections(queries, output.table() != null), body.indent(6), DATABASE_VARIABLE)
            : WITH_FILES.formatted(body.indent(4));
    return JavaValues.headerFor(packageName, type, NAMED) + ("\n" + type);
  }

  private static String argument(
      Method method, Method.Parameter parameter, Choices.@Nullable Feed feed, Feeds feeds) {
    RecordType record = Feeds.rowsOf(method, parameter);
    if (record == null) {
      return "var %s = %s;".formatted(parameter.name(), feeds.value(parameter, feed));
    } else if (feed == null || Container.of(parameter.type()) != Container.ROWS) {
      throw new Refusal("no rows are read");
    }
    return "Rows<%s> %s =\n    %s;"
        .formatted(
            feeds.nameOf(record.name()),
            parameter.name(),
            feed.query() == null
                ? feeds.reading(record.name(), feed)
                : "Jdbc.on(toRead).query(%s.INSTANCE, %s)"
                    .formatted(feeds.schemaOf(record.name()), JavaValues.quoted(feed.query())));
  }

  /** Adds to the lines what must come before it. */
  private static String sink(
      StepsMethod steps, Choices.Output output, Feeds feeds, List<String> lines) {
    RecordType record =
        Container.rowOf(steps.method().result().type()) instanceof RecordType own ? own : null;
    JavaName result =
        record != null
            ? record.name()
            : new JavaName(feeds.packageName(), List.of(steps.declaration().resultRow()));
    if (output.table() == null) {
      return feeds.writing(result, String.valueOf(output.file()));
    }
    String table = feeds.schemaOf(result) + ".INSTANCE, " + JavaValues.quoted(output.table());
    lines.add("Jdbc.on(toWrite).createTable(" + table + ");");
    boolean hasKey = record != null && !record.storage().key().isEmpty();
    return "Jdbc.on(toWrite).%s(%s)".formatted(hasKey ? "upsert" : "insert", table);
  }

  private static String connections(boolean queries, boolean loads) {
    return Stream.of(queries ? "toRead" : "", loads ? "toWrite" : "")
        .filter(name -> !name.isEmpty())
        .map(name -> "Connection " + name + " = connect()")
        .collect(Collectors.joining(";\n        "));
  }
}
