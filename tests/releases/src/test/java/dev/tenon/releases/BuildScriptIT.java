package dev.tenon.releases;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** The list of releases, and the script that builds them. */
class BuildScriptIT {
  @Test
  void todaysVersionIsNoReleases() throws IOException {
    assertThat(Release.all())
        .isNotEmpty()
        .map(Release::version)
        .doesNotContain(requireNonNull(System.getProperty("tenon.version")));
  }

  @Test
  @DisabledOnOs(OS.WINDOWS)
  void aCommitThatTheCloneLacksFailsTheBuild(@TempDir Path folder) throws Exception {
    Files.copy(Path.of("build"), folder.resolve("build"));
    Files.copy(Path.of("releases.txt"), folder.resolve("releases.txt"));

    Command build = Command.run(List.of("bash", "build"), Map.of(), folder);

    assertThat(build.status()).isEqualTo(1);
    assertThat(build.output()).contains(Release.first().commit(), "which this clone lacks");
  }
}
