package dev.tenon.releases;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.Reader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * JUnit tests, to be run in a JVM of their own.
 *
 * @param tests classes, {@code Class#method}, or {@code package.*}
 */
record TestRun(ClassPath classPath, List<String> tests, List<String> options, Path workingFolder) {

  Findings findings(String check, Path scratch) throws IOException, InterruptedException {
    Path file = Files.createTempFile(scratch, "verdicts", ".properties");
    List<String> arguments = new ArrayList<>(options);
    String referenceData = System.getProperty("tenon.referenceData");
    if (referenceData != null) {
      arguments.add("-Dtenon.referenceData=" + Path.of(referenceData).toAbsolutePath());
    }
    arguments.addAll(List.of(TestMain.class.getName(), file.toString()));
    arguments.addAll(tests);
    Jdk.java(classPath, arguments, workingFolder).assertSuccess();

    Properties verdicts = new Properties();
    try (Reader reader = Files.newBufferedReader(file)) {
      verdicts.load(reader);
    }
    Map<String, String> failures = new TreeMap<>();
    Set<String> skipped = new TreeSet<>();
    for (String name : verdicts.stringPropertyNames()) {
      String verdict = verdicts.getProperty(name);
      if (verdict.equals(TestMain.SKIPPED)) {
        skipped.add(name);
      } else if (!verdict.equals(TestMain.PASSED)) {
        failures.put(name, verdict);
      }
    }
    assertThat(verdicts.size() - skipped.size()).as("tests run by %s", check).isPositive();
    System.out.printf(
        "%s: %d tests, %d failed, %d skipped%n",
        check, verdicts.size(), failures.size(), skipped.size());
    return new Findings(check, failures, skipped);
  }
}
