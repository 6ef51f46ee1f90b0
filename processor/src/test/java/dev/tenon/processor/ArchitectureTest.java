package dev.tenon.processor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tenon.internal.report.PageTemplate;
import dev.tenon.processor.typed.Join;
import dev.tenon.processor.typed.Table;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** The stages depend one way, and each library stays in the stage that needs it. */
class ArchitectureTest {
  private static final String ENTRY = "dev.tenon.processor";

  /** The holes of {@code emit}'s templates, in a string. */
  private static final Pattern TEMPLATE = Pattern.compile("\"[^\"\\n]*\\$(0|\\*|\\[\\w|R\\b)");

  /** Each stage, and all the others that it may use. The entry point may use any. */
  private static final Map<String, List<String>> MAY_USE =
      Map.ofEntries(
          Map.entry("model", List.of()),
          Map.entry("diagnostic", List.of("model")),
          Map.entry("read", List.of("model", "diagnostic")),
          Map.entry("syntax", List.of("model", "diagnostic")),
          Map.entry("typed", List.of("model")),
          Map.entry("check", List.of("model", "diagnostic", "syntax", "typed")),
          Map.entry("plan", List.of("model", "diagnostic", "typed")),
          Map.entry("outline", List.of("model", "typed")),
          Map.entry("analysis", List.of("model", "diagnostic", "syntax", "typed", "check", "plan")),
          Map.entry("emit", List.of("model", "typed", "plan")),
          Map.entry("tool", List.of("model", "typed", "check", "outline", "emit")));

  private static final JavaClasses PROCESSOR =
      new ClassFileImporter()
          .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
          .importUrl(TenonProcessor.class.getProtectionDomain().getCodeSource().getLocation());

  private static String stage(String name) {
    return ENTRY + "." + name + "..";
  }

  @Test
  void everyClassIsInAStageOrTheEntryPoint() {
    classes()
        .should()
        .resideInAnyPackage(
            Stream.concat(Stream.of(ENTRY), MAY_USE.keySet().stream().map(ArchitectureTest::stage))
                .toArray(String[]::new))
        .check(PROCESSOR);
  }

  @Test
  void stagesDependOneWay() {
    MAY_USE.forEach(
        (name, others) -> {
          String[] allowed =
              Stream.concat(Stream.of(name), others.stream())
                  .map(ArchitectureTest::stage)
                  .toArray(String[]::new);
          noClasses()
              .that()
              .resideInAPackage(stage(name))
              .should()
              .dependOnClassesThat(
                  resideInAPackage("dev.tenon..").and(not(resideInAnyPackage(allowed))))
              .check(PROCESSOR);
        });
  }

  @Test
  void onlyReadAndTheEntryPointTouchTheCompiler() {
    noClasses()
        .that()
        .resideOutsideOfPackages(ENTRY, stage("read"))
        .should()
        .dependOnClassesThat(
            resideInAnyPackage(
                    "javax.lang.model..", "javax.annotation.processing..", "javax.tools..")
                // JavaPoet takes its modifiers as this enum.
                .and(not(equivalentTo(Modifier.class).or(equivalentTo(Modifier[].class)))))
        .check(PROCESSOR);
  }

  @Test
  void onlyEmitTouchesJavaPoet() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("emit"))
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.palantir.javapoet..")
        .check(PROCESSOR);
  }

  /** What a stage needs to know of an operation, its type must say. */
  @Test
  void onlyEmitKnowsTheJavaOfAnOperation() throws IOException {
    Path sources = Path.of("src/main/java/dev/tenon/processor");
    try (Stream<Path> all = Files.walk(sources)) {
      Map<Boolean, List<Path>> withJava =
          all.filter(file -> file.toString().endsWith(".java") && holdsATemplate(file))
              .collect(Collectors.partitioningBy(file -> file.startsWith(sources.resolve("emit"))));

      assertThat(withJava.get(true)).isNotEmpty();
      assertThat(withJava.get(false)).isEmpty();
    }
  }

  private static boolean holdsATemplate(Path file) {
    try {
      return TEMPLATE.matcher(Files.readString(file)).find();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Test
  void onlyPlanPicksTheWayToRunAJoin() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("plan"))
        .should()
        .callMethod(Table.class, "find", List.class)
        .check(PROCESSOR);
    noClasses()
        .that()
        .resideInAPackage(stage("emit"))
        .should()
        .dependOnClassesThat(equivalentTo(Join.class))
        .check(PROCESSOR);
  }

  /** The processor's jar holds no other class of the runtime. */
  @Test
  void onlyThePageTemplateComesFromTheRuntime() {
    noClasses()
        .should()
        .dependOnClassesThat(
            resideInAPackage("dev.tenon..")
                .and(not(resideInAPackage(ENTRY + "..")))
                .and(not(equivalentTo(PageTemplate.class))))
        .check(PROCESSOR);
  }

  /** Gradle's incremental mode and the Eclipse compiler do not offer them. */
  @Test
  void onlyOneClassTouchesJavacsOwn() {
    noClasses()
        .that()
        .haveNameNotMatching(".*\\.read\\.SourceTrees(\\$.*)?")
        .should()
        .dependOnClassesThat()
        .resideInAPackage("com.sun..")
        .check(PROCESSOR);
  }
}
