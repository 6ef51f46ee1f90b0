package dev.tenon.processor;

import static com.tngtech.archunit.base.DescribedPredicate.not;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.equivalentTo;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAPackage;
import static com.tngtech.archunit.core.domain.JavaClass.Predicates.resideInAnyPackage;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.tenon.internal.report.PageTemplate;
import dev.tenon.processor.typed.Operation;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import org.junit.jupiter.api.Test;

/** The stages depend one way, and each library stays in the stage that needs it. */
class ArchitectureTest {
  private static final String ENTRY = "dev.tenon.processor";

  /** Each stage, and all the others that it may use. The entry point may use any. */
  private static final Map<String, List<String>> MAY_USE =
      Map.of(
          "model",
          List.of(),
          "diagnostic",
          List.of("model"),
          "read",
          List.of("model", "diagnostic"),
          "syntax",
          List.of("model", "diagnostic"),
          "typed",
          List.of("model"),
          "check",
          List.of("model", "diagnostic", "syntax", "typed"),
          "plan",
          List.of("model", "diagnostic", "typed"),
          "outline",
          List.of("model", "typed"),
          "emit",
          List.of("model", "typed", "plan"));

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
                .and(not(equivalentTo(Modifier.class))))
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
  void onlyEmitReadsTheJavaOfAnOperation() {
    noClasses()
        .that()
        .resideOutsideOfPackage(stage("emit"))
        .should()
        .callMethod(Operation.Snippet.class, "template")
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
  void nothingTouchesJavacsOwnClasses() {
    noClasses().should().dependOnClassesThat().resideInAPackage("com.sun..").check(PROCESSOR);
  }
}
