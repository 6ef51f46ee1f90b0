package dev.tenon.processor.errors;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tenon.processor.diagnostic.Code;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every code has a snapshot and an entry in the manual, which quotes only real messages. */
class ManualTest {
  private static final Pattern HEADING = Pattern.compile("(?m)^### `(.+)`$");
  private static final Pattern QUOTE = Pattern.compile("(?s)```text\n(.*?)\n```");

  private final String manual;
  private final List<String> snapshots;

  ManualTest() throws IOException {
    manual = Files.readString(Path.of("../docs/errors.md")).replace("\r\n", "\n");
    snapshots =
        CaseFile.all().stream().flatMap(file -> file.cases().stream()).map(Case::says).toList();
  }

  /**
   * No known source gives the first, and the second needs a public file. Each has a test of its
   * own.
   */
  @ParameterizedTest
  @EnumSource(
      mode = EnumSource.Mode.EXCLUDE,
      names = {"INTERNAL", "UNUSED_STEPS"})
  void everyCodeHasAnExample(Code code) {
    assertThat(snapshots.stream().anyMatch(text -> text.contains("[" + code + "]")))
        .withFailMessage(
            "No snapshot shows [%s]. Add `=== a title` and a source that gives it to a file in %s, and run SnapshotsTest with -Dtenon.rewriteSnapshots.",
            code, CaseFile.FOLDER)
        .isTrue();
  }

  @ParameterizedTest
  @EnumSource
  void everyCodeHasAnEntry(Code code) {
    assertThat(entries())
        .withFailMessage(
            "docs/errors.md needs the heading ### `%s`, then what it means, its mend, and a ```text block with the start of its snapshot.",
            code)
        .contains(code.toString());
  }

  @Test
  void everyEntryHasACode() {
    assertThat(entries())
        .doesNotHaveDuplicates()
        .isSubsetOf(Stream.of(Code.values()).map(Code::toString).toList());
  }

  @Test
  void theManualQuotesRealMessages() {
    assertThat(QUOTE.matcher(manual).results().map(quote -> quote.group(1)))
        .isNotEmpty()
        .allSatisfy(
            quote ->
                assertThat(snapshots.stream().anyMatch(text -> text.contains(quote)))
                    .withFailMessage("docs/errors.md quotes what no snapshot says")
                    .isTrue());
  }

  private List<String> entries() {
    return HEADING.matcher(manual).results().map(heading -> heading.group(1)).toList();
  }
}
