package dev.tenon.processor.errors;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicContainer.dynamicContainer;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.junit.jupiter.api.DynamicNode;
import org.junit.jupiter.api.TestFactory;

/**
 * Compares whole messages with those in {@code resources/errors}. With {@code
 * -Dtenon.rewriteSnapshots} it writes them there instead; read the diff.
 */
class SnapshotsTest {
  private static final boolean REWRITE = System.getProperty("tenon.rewriteSnapshots") != null;

  @TestFactory
  List<DynamicNode> mistakesGiveTheirMessages() throws IOException {
    List<CaseFile> files = CaseFile.all();
    Messages messages = compile(files, Case::source);
    List<DynamicNode> tests = new ArrayList<>();
    for (CaseFile file : files) {
      List<Case> cases = file.cases();
      if (REWRITE) {
        cases = cases.stream().map(each -> each.saying(messages.of(each.source()))).toList();
        new CaseFile(file.path(), cases).write();
      }
      tests.add(
          dynamicContainer(
              file.path().getFileName().toString(),
              cases.stream().map(each -> dynamicTest(each.title(), () -> check(each, messages)))));
    }
    return tests;
  }

  private static void check(Case each, Messages messages) {
    assertThat(messages.of(each.source()))
        .as("%s (if the new text is right, run with -Dtenon.rewriteSnapshots)", each.title())
        .isNotEmpty()
        .doesNotContain("[internal]", "on generated code")
        .isEqualTo(each.says());
  }

  /** Apart from the mistakes, as an error would keep javac from compiling the generated code. */
  @TestFactory
  List<? extends DynamicNode> theAdviceWorks() throws IOException {
    List<CaseFile> files = CaseFile.all();
    Messages messages = compile(files, Case::mended);
    return files.stream()
        .flatMap(file -> file.cases().stream())
        .filter(each -> !each.mended().isEmpty())
        .map(
            each ->
                dynamicTest(
                    each.title(),
                    () -> assertThat(messages.of(each.mended())).as(each.title()).isEmpty()))
        .toList();
  }

  private static Messages compile(List<CaseFile> files, Function<Case, String> part)
      throws IOException {
    return new Messages(
        files.stream()
            .flatMap(file -> file.cases().stream())
            .map(part)
            .filter(source -> !source.isEmpty())
            .toList());
  }
}
