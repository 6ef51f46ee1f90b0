package dev.tenon.processor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/**
 * Compiles and runs each file in {@code resources/fixtures}. Every public static void method
 * without parameters of the file's public class is a case.
 */
class FixturesTest {
  private static final Path FOLDER = Path.of("src/test/resources/fixtures");

  /** {@code -Dtenon.fixture=Mappers} runs only the files whose names start so. */
  private static final String ONLY = System.getProperty("tenon.fixture", "");

  private static final Pattern REFLECTION =
      Pattern.compile(
          "java\\.lang\\.(reflect|invoke)|\\.class\\b|\\bClass\\.|\\.getClass\\(|ClassLoader");

  @TestFactory
  List<DynamicNode> fixtures() throws IOException {
    List<DynamicNode> fixtures = new ArrayList<>();
    try (Stream<Path> files = Files.list(FOLDER)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString().replaceFirst("\\.java$", "");
        if (name.startsWith(ONLY)) {
          fixtures.add(dynamicContainer(name, tests(name, Files.readString(file))));
        }
      }
    }
    assertThat(fixtures).isNotEmpty();
    return fixtures;
  }

  private static List<DynamicNode> tests(String name, String source) {
    Fixture fixture = Fixture.compile(source);
    List<DynamicNode> tests = new ArrayList<>();
    tests.add(
        dynamicTest(
            "compiles cleanly",
            () -> {
              assertThat(fixture.errors()).as("errors in %s", name).isEmpty();
              assertThat(fixture.warnings()).as("warnings in %s", name).isEmpty();
            }));
    if (fixture.errors().isEmpty()) {
      tests.add(
          dynamicTest(
              "is generated the same again",
              () ->
                  assertThat(Fixture.compile(source).generatedSources())
                      .isEqualTo(fixture.generatedSources())));
      tests.add(
          dynamicTest(
              "uses no reflection",
              () ->
                  assertThat(fixture.generatedSources())
                      .isNotEmpty()
                      .allSatisfy(
                          (path, text) ->
                              assertThat(text).as(path).doesNotContainPattern(REFLECTION))));
      List<Method> cases = casesOf(fixture.load(Fixture.nameOf(source)));
      assertThat(cases).as("cases in %s", name).isNotEmpty();
      cases.forEach(method -> tests.add(dynamicTest(method.getName(), () -> run(method))));
    }
    return tests;
  }

  private static List<Method> casesOf(Class<?> type) {
    return Stream.of(type.getMethods())
        .filter(method -> Modifier.isStatic(method.getModifiers()))
        .filter(method -> method.getReturnType() == void.class && method.getParameterCount() == 0)
        .sorted(Comparator.comparing(Method::getName))
        .toList();
  }

  private static void run(Method method) throws Throwable {
    try {
      method.invoke(null);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
