package dev.tenon.consumers;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.lang.module.ModuleDescriptor;
import java.lang.module.ModuleFinder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What is in the published files. */
class ArtifactsIT {
  private static final Pattern USED_PACKAGE = Pattern.compile("-> (dev\\.tenon[\\w.]*)");

  /** By the folders, so that a new integration cannot be forgotten. */
  static List<String> published() throws IOException {
    try (Stream<Path> integrations = Files.list(Path.of("../../integrations"));
        Stream<Path> tools = Files.list(Path.of("../../tools"))) {
      return Stream.concat(
              Stream.of("annotations", "runtime", "processor"),
              Stream.concat(integrations, tools)
                  .filter(folder -> Files.exists(folder.resolve("pom.xml")))
                  .map(folder -> folder.getFileName().toString()))
          .map(name -> "tenon-" + name)
          .toList();
    }
  }

  @Test
  void theBomListsEveryJarAndNoLibrary() throws IOException {
    String bom = Files.readString(Installed.file("tenon-bom", "pom"));

    assertThat(
            Pattern.compile("(?s)<dependency>.*?<artifactId>(.*?)<")
                .matcher(bom)
                .results()
                .map(match -> match.group(1)))
        .containsExactlyInAnyOrderElementsOf(published());
    assertThat(bom).doesNotContain("<parent>");
  }

  @ParameterizedTest
  @MethodSource("published")
  void aJarsModuleIsNamedAfterItsPackage(String artifact) {
    ModuleDescriptor module = moduleOf(artifact);

    assertThat(module.name())
        .isEqualTo("dev." + artifact.replace("-runtime", "").replace('-', '.'));
    assertThat(module.packages()).contains(module.name());
  }

  @Test
  void theRuntimeExportsAllButItsInternalsToEveryone() {
    ModuleDescriptor runtime = moduleOf("tenon-runtime");

    assertThat(runtime.exports().stream().filter(export -> !export.isQualified()))
        .map(ModuleDescriptor.Exports::source)
        .containsExactlyInAnyOrderElementsOf(
            runtime.packages().stream().filter(name -> !name.contains(".internal")).toList());
  }

  /** The integrations are compiled on the class path, where nothing would notice. */
  @Test
  void theRuntimeExportsToEachIntegrationTheInternalsThatItUses() throws IOException {
    ModuleDescriptor runtime = moduleOf("tenon-runtime");
    for (String artifact : published()) {
      String module = moduleOf(artifact).name();
      if (!module.equals(runtime.name())) {
        assertThat(runtime.exports().stream().filter(export -> export.targets().contains(module)))
            .map(ModuleDescriptor.Exports::source)
            .as("what the runtime's module-info exports to %s", module)
            .containsExactlyInAnyOrderElementsOf(internalsUsedBy(artifact));
      }
    }
  }

  /** What they can do, anyone's connector can. */
  @ParameterizedTest
  @ValueSource(strings = {"avro", "datomic", "mongodb", "s3", "testkit"})
  void aModuleOnTheKitUsesNothingInternal(String name) {
    assertThat(packagesUsedBy("tenon-" + name))
        .isNotEmpty()
        .noneMatch(used -> used.contains(".internal"));
  }

  @Test
  void theProcessorBringsNoClassUnderAnothersName() throws IOException {
    try (ZipFile jar = new ZipFile(Installed.jar("tenon-processor").toFile())) {
      assertThat(jar.stream().map(ZipEntry::getName).filter(name -> name.endsWith(".class")))
          .contains(
              "dev/tenon/processor/shaded/javapoet/JavaFile.class",
              "dev/tenon/processor/shaded/re2j/Pattern.class")
          .allMatch(name -> name.startsWith("dev/tenon/processor/"));
    }
    assertThat(Files.readString(Installed.file("tenon-processor", "pom")))
        .doesNotContain("<scope>compile</scope>", "<artifactId>javapoet", "<artifactId>re2j");
  }

  private static ModuleDescriptor moduleOf(String artifact) {
    return ModuleFinder.of(Installed.jar(artifact)).findAll().iterator().next().descriptor();
  }

  private static List<String> internalsUsedBy(String artifact) {
    return packagesUsedBy(artifact).stream()
        .filter(name -> name.startsWith("dev.tenon.internal"))
        .toList();
  }

  private static Set<String> packagesUsedBy(String artifact) {
    StringWriter text = new StringWriter();
    PrintWriter out = new PrintWriter(text);
    int status =
        ToolProvider.findFirst("jdeps")
            .orElseThrow()
            .run(out, out, "--ignore-missing-deps", Installed.jar(artifact).toString());
    assertThat(status).as("%s", text).isZero();
    return USED_PACKAGE
        .matcher(text.toString())
        .results()
        .map(match -> match.group(1))
        .collect(Collectors.toSet());
  }
}
