package dev.tenon.libraries;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.annotations.Nulls;
import dev.tenon.libraries.Compilation.Complaint;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.io.CleanupMode;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/**
 * Compiles the fixtures in each mode, and runs their public static methods as tests.
 *
 * <p>{@code mappers} must compile without a warning, and {@code refused} must have just the errors
 * that its comments give. Both use {@code model}, whose classes other processors complete.
 */
class LibrariesTest {
  private static final Path FIXTURES = Path.of("src/test/resources/fixtures");
  private static final String ERROR = "// error: ";

  @TempDir(cleanup = CleanupMode.ON_SUCCESS)
  Path directory;

  /** Where the compiler finds the model. */
  enum Model {
    SOURCES,
    CLASS_FILES
  }

  @TestFactory
  Stream<DynamicNode> strict() throws Exception {
    return tests(Nulls.STRICT, Model.SOURCES);
  }

  @TestFactory
  Stream<DynamicNode> passingNulls() throws Exception {
    return tests(Nulls.PASS, Model.SOURCES);
  }

  @TestFactory
  Stream<DynamicNode> strictFromClassFiles() throws Exception {
    return tests(Nulls.STRICT, Model.CLASS_FILES);
  }

  @TestFactory
  Stream<DynamicNode> passingNullsFromClassFiles() throws Exception {
    return tests(Nulls.PASS, Model.CLASS_FILES);
  }

  @ParameterizedTest
  @EnumSource
  void whatIsRequiredCannotBeLeftOut(Nulls nulls) throws IOException {
    assertRefusals(compile("refused", nulls, Model.SOURCES));
  }

  @ParameterizedTest
  @EnumSource
  void norIfItComesFromClassFiles(Nulls nulls) throws IOException {
    assertRefusals(compile("refused", nulls, Model.CLASS_FILES));
  }

  private static void assertRefusals(Compilation compilation) throws IOException {
    List<Complaint> others = new ArrayList<>(compilation.complaints());
    SoftAssertions softly = new SoftAssertions();
    for (Path source : sourcesIn("refused")) {
      List<String> lines = Files.readAllLines(source);
      for (int i = 0; i < lines.size(); i++) {
        String line = lines.get(i);
        long number = i + 1L;
        if (line.contains(ERROR)) {
          List<Complaint> here =
              others.stream()
                  .filter(each -> Path.of(each.file()).endsWith(source) && each.line() == number)
                  .toList();
          softly
              .assertThat(here)
              .as(line)
              .hasSize(1)
              .asString()
              .contains(line.substring(line.indexOf(ERROR) + ERROR.length()));
          others.removeAll(here);
        }
      }
    }
    softly.assertThat(others).isEmpty();
    softly.assertAll();
  }

  private Stream<DynamicNode> tests(Nulls nulls, Model model) throws Exception {
    assertThat(compile("mappers", nulls, model).complaints()).isEmpty();
    URLClassLoader loader =
        new URLClassLoader(new URL[] {classes().toUri().toURL()}, getClass().getClassLoader());
    List<DynamicNode> fixtures = new ArrayList<>();
    for (Path source : sourcesIn("mappers")) {
      String name = source.getFileName().toString().replace(".java", "");
      fixtures.add(
          dynamicContainer(
              name,
              Stream.of(loader.loadClass("mappers." + name).getMethods())
                  .filter(method -> Modifier.isStatic(method.getModifiers()))
                  .sorted(Comparator.comparing(Method::getName))
                  .map(method -> dynamicTest(method.getName(), () -> run(method)))));
    }
    return fixtures.stream();
  }

  /** The frameworks find the fixtures through the thread's class loader. */
  private static void run(Method test) throws Throwable {
    Thread thread = Thread.currentThread();
    ClassLoader before = thread.getContextClassLoader();
    thread.setContextClassLoader(test.getDeclaringClass().getClassLoader());
    try {
      test.invoke(null);
    } catch (InvocationTargetException failure) {
      throw failure.getCause();
    } finally {
      thread.setContextClassLoader(before);
    }
  }

  private Compilation compile(String name, Nulls nulls, Model model) throws IOException {
    List<Path> sources = new ArrayList<>(sourcesIn(name));
    if (model == Model.SOURCES) {
      sources.addAll(sourcesIn("model"));
    } else {
      assertThat(Compilation.of(sourcesIn("model"), classes()).complaints()).isEmpty();
    }
    sources.add(
        Files.writeString(
            directory.resolve("package-info.java"),
            "@dev.tenon.annotations.Transforms(nulls = dev.tenon.annotations.Nulls.%s) package %s;"
                .formatted(nulls, name)));
    sources.add(
        Files.writeString(
            directory.resolve("Mode.java"),
            "package %s; class Mode { static final boolean PASSES_NULLS = %s; }"
                .formatted(name, nulls == Nulls.PASS)));
    return Compilation.of(sources, classes());
  }

  private Path classes() throws IOException {
    return Files.createDirectories(directory.resolve("classes"));
  }

  private static List<Path> sourcesIn(String name) throws IOException {
    try (Stream<Path> files = Files.list(FIXTURES.resolve(name))) {
      return files.sorted().toList();
    }
  }
}
