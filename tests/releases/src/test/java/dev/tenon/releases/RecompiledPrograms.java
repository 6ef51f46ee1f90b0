package dev.tenon.releases;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;

/** Compiles a release's programs with today's processor, and runs them on today's jars. */
final class RecompiledPrograms {
  private RecompiledPrograms() {}

  static Findings check(Release release, Suite suite, ClassPath today, Path scratch)
      throws IOException, InterruptedException {
    String check = release + " recompiled " + suite;
    Path module = release.module(suite.module());
    if (suite.kind() == Suite.Kind.HARNESS) {
      ClassPath harness = ClassPath.of(module.resolve("target/test-classes"));
      return suite.on(harness.then(today), release).findings(check, scratch);
    }

    Path classes = Files.createTempDirectory(scratch, "classes");
    Command javac =
        Jdk.javac(
            today.then(release.libraries(suite.module())),
            List.of(module.resolve("src/main/java"), module.resolve("src/test/java")),
            classes);
    javac.assertSuccess();
    ClassPath program =
        ClassPath.of(
            classes, module.resolve("src/main/resources"), module.resolve("src/test/resources"));
    return new Findings(check, warnings(javac, module), Set.of())
        .and(suite.on(program.then(today), release).findings(check, scratch));
  }

  /** Each by its first line, so that accepting one hides no other. */
  private static Map<String, String> warnings(Command javac, Path module) {
    Map<String, String> warnings = new TreeMap<>();
    javac
        .output()
        .lines()
        .filter(line -> line.contains("warning: "))
        .map(line -> line.replace(module + File.separator, ""))
        .forEach(line -> warnings.put(line, "The release compiled this with no warning."));
    return warnings;
  }
}
