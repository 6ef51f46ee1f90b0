package dev.tenon.releases;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.Writer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.platform.engine.DiscoverySelector;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.EngineFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The other JVM of a {@link TestRun}. It takes a file for the verdicts, and then the tests. */
final class TestMain implements TestExecutionListener {
  static final String PASSED = "passed";
  static final String SKIPPED = "skipped";

  /** A property: the class path for what the tests compile, if it is not the one they run on. */
  static final String COMPILE_AGAINST = "tenon.compileAgainst";

  private static final int FRAMES_SHOWN = 6;

  private final Properties verdicts = new Properties();
  private final Map<String, String> namesById = new ConcurrentHashMap<>();

  public static void main(String[] args) throws IOException {
    String compileAgainst = System.getProperty(COMPILE_AGAINST);
    if (compileAgainst != null) {
      // javac reads this at each compilation. The JVM has read it already, for good.
      System.setProperty("java.class.path", compileAgainst);
    }
    TestMain listener = new TestMain();
    LauncherFactory.create()
        .execute(
            LauncherDiscoveryRequestBuilder.request()
                .selectors(Stream.of(args).skip(1).map(TestMain::selector).toList())
                .filters(EngineFilter.includeEngines("junit-jupiter"))
                .build(),
            listener);
    try (Writer writer = Files.newBufferedWriter(Path.of(args[0]))) {
      listener.verdicts.store(writer, null);
    }
    // A test may have left a thread behind.
    System.exit(0);
  }

  private static DiscoverySelector selector(String test) {
    if (test.endsWith(".*")) {
      return DiscoverySelectors.selectPackage(test.substring(0, test.length() - 2));
    }
    return test.contains("#")
        ? DiscoverySelectors.selectMethod(test)
        : DiscoverySelectors.selectClass(test);
  }

  @Override
  public void executionStarted(TestIdentifier test) {
    namesById.put(test.getUniqueId(), name(test));
  }

  @Override
  public void executionSkipped(TestIdentifier test, String reason) {
    verdicts.putIfAbsent(name(test), SKIPPED);
  }

  @Override
  public void executionFinished(TestIdentifier test, TestExecutionResult result) {
    if (result.getStatus() == TestExecutionResult.Status.FAILED) {
      verdicts.put(name(test), describe(result.getThrowable().orElseThrow()));
    } else if (result.getStatus() == TestExecutionResult.Status.ABORTED) {
      verdicts.putIfAbsent(name(test), SKIPPED);
    } else if (test.isTest()) {
      verdicts.putIfAbsent(name(test), PASSED);
    }
  }

  /** One line, from the class down, such as {@code FixturesTest > fixtures() > Mappers}. */
  private String name(TestIdentifier test) {
    String own = test.getDisplayName().replaceAll("\\s+", " ").strip();
    return test.getUniqueIdObject().getSegments().size() > 2
        ? namesById.get(test.getParentId().orElseThrow()) + " > " + own
        : own;
  }

  private static String describe(Throwable failure) {
    StringBuilder text = new StringBuilder();
    for (Throwable each = failure; each != null; each = each.getCause()) {
      text.append(each).append('\n');
      Stream.of(each.getStackTrace())
          .limit(FRAMES_SHOWN)
          .forEach(frame -> text.append("  at ").append(frame).append('\n'));
    }
    // Tests of untidy text quote halves of surrogate pairs, which no file can hold.
    return new String(text.toString().getBytes(UTF_8), UTF_8);
  }
}
