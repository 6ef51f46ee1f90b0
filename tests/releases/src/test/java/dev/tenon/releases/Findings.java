package dev.tenon.releases;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * What one check found.
 *
 * @param check the release, the kind of check and the module, such as {@code 0.1.0 api tenon-io}
 * @param failures what went wrong, by the name of the test or the member
 * @param skipped the names of tests, or of groups of them, that did not run
 */
record Findings(String check, Map<String, String> failures, Set<String> skipped) {

  Findings and(Findings more) {
    Map<String, String> allFailures = new TreeMap<>(failures);
    allFailures.putAll(more.failures);
    Set<String> allSkipped = new TreeSet<>(skipped);
    allSkipped.addAll(more.skipped);
    return new Findings(check, allFailures, allSkipped);
  }

  /** Fails unless the failures are just those that {@code accepted-changes.txt} lists. */
  void verify() throws IOException {
    verify(AcceptedChanges.parse(Files.readString(Path.of("accepted-changes.txt"))));
  }

  void verify(Set<String> accepted) {
    String prefix = check + ": ";
    List<String> complaints = new ArrayList<>();
    failures.forEach(
        (name, failure) -> {
          if (!accepted.contains(prefix + name)) {
            complaints.add(prefix + name + "\n" + failure.indent(4));
          }
        });
    // An entry that is not needed would hide the next break of that test.
    accepted.stream()
        .filter(entry -> entry.startsWith(prefix))
        .map(entry -> entry.substring(prefix.length()))
        .filter(name -> !failures.containsKey(name) && skipped.stream().noneMatch(name::startsWith))
        .forEach(name -> complaints.add(prefix + name + "\n    is accepted, but does not fail\n"));
    if (!complaints.isEmpty()) {
      throw new AssertionError(
          "See Compatibility in docs/testing.md.\n\n" + String.join("\n", complaints));
    }
  }
}
