package dev.tenon.benchmarks.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.tenon.annotations.Transforms;
import dev.tenon.benchmarks.harness.Comparison;
import dev.tenon.benchmarks.harness.Contest;
import dev.tenon.benchmarks.harness.Side;
import dev.tenon.benchmarks.harness.Workload;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Compiles mappers of nested records in a new javac, as a build does, and then runs them. */
public final class CompileWorkload {
  /** How many mappers the target is set for. */
  public static final int MAPPERS = 200;

  private static final Side TENON = new Side("Tenon", "tenon", true);
  private static final Side MAPSTRUCT = new Side("MapStruct", "mapstruct", true);
  private static final String RECORDS =
      """
      package mappers;

      import java.util.List;

      public class Model# {
        public record Address(String street, String city, int zip) {}
        public record Line(String sku, int quantity, double price) {}
        public record Order(long id, String customer#, Address address, List<Line> lines, String note) {}
        public record Place(String city, long zip) {}
        public record Item(String sku, long quantity, double price) {}
        public record Invoice(long id, String customer#, Place address, List<Item> lines) {}

        public static Order sample() {
          return new Order(#, "Ada", new Address("Mill Lane", "Leeds", #), List.of(new Line("A#", 2, 1.5)), "");
        }
      }
      """;
  private static final String MAPPER =
      """
      package mappers;

      @ANNOTATION
      public interface Mapper# {
        Model#.Invoice invoice(Model#.Order order);
      }
      """;

  private record Mapped(String invoice) {}

  private CompileWorkload() {}

  /** The workload, whose sources and classes go into a folder. */
  public static Workload in(Path folder, int mappers) {
    return new Workload(
        "compile: " + mappers + " mappers and their records, by javac",
        List.of(Comparison.time(TENON, MAPSTRUCT).atMost(1)),
        () -> List.of(contest(folder, 1)),
        () -> List.of(contest(folder, mappers)));
  }

  private static Contest contest(Path folder, int mappers) throws IOException {
    Path root = folder.resolve("compile-" + mappers).toAbsolutePath();
    return new Contest("compile")
        .with(
            TENON,
            attempt(
                root.resolve("tenon"),
                mappers,
                Transforms.class.getName(),
                "dev.tenon.processor.TenonProcessor"))
        .with(
            MAPSTRUCT,
            attempt(
                root.resolve("mapstruct"),
                mappers,
                "org.mapstruct.Mapper",
                "org.mapstruct.ap.MappingProcessor"));
  }

  private static Contest.Attempt attempt(
      Path folder, int mappers, String annotation, String processor) throws IOException {
    Files.createDirectories(folder);
    // Not on the class path, so that an earlier round's classes play no part.
    Path classes = folder.resolve("classes");
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "javac").toString(),
                "-J-Xmx1g",
                "-cp",
                System.getProperty("java.class.path"),
                "-processor",
                processor,
                "-d",
                classes.toString()));
    for (int index = 0; index < mappers; index++) {
      String number = String.valueOf(index);
      command.add("Model" + number + ".java");
      Files.writeString(folder.resolve("Model" + number + ".java"), RECORDS.replace("#", number));
      command.add("Mapper" + number + ".java");
      Files.writeString(
          folder.resolve("Mapper" + number + ".java"),
          MAPPER.replace("#", number).replace("ANNOTATION", annotation));
    }
    return () -> {
      Process javac =
          new ProcessBuilder(command).directory(folder.toFile()).redirectErrorStream(true).start();
      String messages = new String(javac.getInputStream().readAllBytes(), UTF_8);
      if (javac.waitFor() != 0) {
        throw new IllegalStateException("javac failed in " + folder + ":\n" + messages);
      }
      Iterable<Mapped> answer = () -> runMappers(classes, mappers).iterator();
      return answer;
    };
  }

  private static List<Mapped> runMappers(Path classes, int mappers) {
    List<Mapped> answer = new ArrayList<>();
    try (URLClassLoader loader =
        new URLClassLoader(
            new URL[] {classes.toUri().toURL()}, CompileWorkload.class.getClassLoader())) {
      for (int index = 0; index < mappers; index++) {
        Object order = loader.loadClass("mappers.Model" + index).getMethod("sample").invoke(null);
        Class<?> mapper = loader.loadClass("mappers.Mapper" + index + "Impl");
        Object invoice =
            mapper
                .getMethod("invoice", order.getClass())
                .invoke(mapper.getConstructor().newInstance(), order);
        answer.add(new Mapped(invoice.toString()));
      }
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalStateException("the mappers in " + classes + " do not run", e);
    }
    return answer;
  }
}
