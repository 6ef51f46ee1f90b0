package dev.tenon.processor.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import dev.tenon.processor.Models;
import dev.tenon.processor.analysis.Analysis;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Mend;
import java.io.IOException;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestFactory;

/** Holds the entry point for tools to the compiler, on every snapshot that is only steps. */
class EditsTest {

  private static List<Case> cases;
  private static Models models;

  @BeforeAll
  static void compile() throws IOException {
    cases =
        CaseFile.all().stream()
            .flatMap(file -> file.cases().stream())
            .filter(each -> !Case.isJava(each.source()) && !each.says().contains("javac: "))
            .toList();
    List<String> files = new ArrayList<>();
    cases.forEach(each -> files.add(Case.asFile(each.source(), "case" + files.size())));
    files.add(Files.readString(CaseFile.FOLDER.resolve("Shop.java")));
    models = new Models(files);
  }

  private static String descriptorOf(Case each) {
    return "case" + cases.indexOf(each) + ".App.Sales";
  }

  private static String stepsOf(Case each) {
    return models.method(descriptorOf(each), "run").steps();
  }

  private static List<Diagnostic> findings(Case each, String steps) {
    return models.analyse(descriptorOf(each), "run", steps).findings();
  }

  @TestFactory
  Stream<DynamicTest> theFindingsAreTheCompilers() {
    return cases.stream()
        .map(
            each ->
                dynamicTest(
                    each.title(),
                    () ->
                        assertThat(
                                String.join(
                                        "\n",
                                        findings(each, stepsOf(each)).stream()
                                            .map(Diagnostic::render)
                                            .toList())
                                    .replace("\n  ", "\n")
                                    .replaceAll("(?m)^ +", ""))
                            .isEqualTo(each.says().replaceAll("(?m)^ +", ""))));
  }

  /** Some cases have several mistakes, so not every edit leaves none. */
  @Test
  void anEditTakesItsFindingAway() {
    int withEdit = 0;
    int whole = 0;
    for (Case each : cases) {
      String steps = stepsOf(each);
      for (Diagnostic found : findings(each, steps)) {
        for (Mend mend : found.mends()) {
          List<Diagnostic> left = findings(each, mend.applyTo(steps));
          assertThat(left)
              .as("%s: %s", each.title(), mend.applyTo(steps))
              .noneMatch(
                  other ->
                      other.message().equals(found.message())
                          && other.span().start() == found.span().start());
          withEdit++;
          whole += left.isEmpty() ? 1 : 0;
        }
      }
    }

    assertThat(withEdit).isGreaterThan(100);
    assertThat(whole).isGreaterThan(withEdit * 2 / 3);
  }

  @Test
  void everyStartOfATextCanBeAnalysed() {
    for (Case each : cases) {
      String steps = stepsOf(each);
      for (int end = 0; end <= Math.min(steps.length(), 150); end++) {
        String typed = steps.substring(0, end);
        try {
          Analysis analysis = models.analyse(descriptorOf(each), "run", typed);

          assertThat(analysis.namesAt(end).collections()).contains("orders");
          assertThat(analysis.references())
              .allMatch(reference -> reference.span().end() <= typed.length());
        } catch (RuntimeException | AssertionError e) {
          throw new AssertionError(typed, e);
        }
      }
    }
  }
}
