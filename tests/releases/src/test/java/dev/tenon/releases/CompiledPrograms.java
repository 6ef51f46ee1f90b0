package dev.tenon.releases;

import java.io.IOException;
import java.nio.file.Path;

/** Runs classes that a release's processor wrote, and that link to its jars, on today's jars. */
final class CompiledPrograms {
  private CompiledPrograms() {}

  static Findings check(Release release, Suite suite, ClassPath today, Path scratch)
      throws IOException, InterruptedException {
    Path target = release.module(suite.module()).resolve("target");
    ClassPath tests = ClassPath.of(target.resolve("test-classes"));
    TestRun run =
        switch (suite.kind()) {
          case SAMPLE ->
              suite.on(tests.then(ClassPath.of(target.resolve("classes"))).then(today), release);
          case INTEGRATION -> suite.on(tests.then(today), release);
          case HARNESS -> {
            ClassPath then = tests.then(release.jars()).then(release.libraries(suite.module()));
            ClassPath now = today.replacing("tenon-processor", release.jar("processor"));
            yield suite
                .with("-D" + TestMain.COMPILE_AGAINST + "=" + then)
                .on(tests.then(now), release);
          }
        };
    return run.findings(release + " compiled " + suite, scratch);
  }
}
