package dev.tenon.processor;

import dev.tenon.internal.report.PageTemplate;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.emit.ImplementationWriter;
import dev.tenon.processor.emit.SourceFile;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.read.Names;
import dev.tenon.processor.read.Placement;
import dev.tenon.processor.read.Sources;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.tools.StandardLocation;
import org.jspecify.annotations.Nullable;

/** The one way out for files and messages. */
final class Output {
  static final String PAGES = "tenon.pages";
  static final String PREVIEWS = "tenon.previews";

  private final Supplier<ProcessingEnvironment> environment;
  private final Set<Finding> findings = new LinkedHashSet<>();
  private final Set<String> written = new HashSet<>();

  private final @Nullable Consumer<Finding> tool;

  /** A tool is given the findings in the compiler's place, and needs no code that runs. */
  Output(Supplier<ProcessingEnvironment> environment, @Nullable Consumer<Finding> tool) {
    this.environment = environment;
    this.tool = tool;
  }

  boolean isForTool() {
    return tool != null;
  }

  ProcessingEnvironment environment() {
    return environment.get();
  }

  /** Whether a switch was given, as {@code -Aname=true} or as {@code -Aname} alone. */
  boolean isOn(String option) {
    Map<String, String> options = environment().getOptions();
    return options.containsKey(option)
        && (options.get(option) == null || Boolean.parseBoolean(options.get(option)));
  }

  /** Each file has one originating element, so that a build tool can tell what to redo. */
  void write(SourceFile file, TypeElement origin) {
    written.add(file.name());
    try (Writer writer =
        environment().getFiler().createSourceFile(file.name(), origin).openWriter()) {
      writer.write(file.text());
    } catch (IOException e) {
      report(
          new Finding(
              Names.locate(origin),
              Diagnostic.of(
                  Code.NAME_TAKEN,
                  null,
                  "cannot write " + file.name() + ": " + e.getMessage(),
                  "if a class of yours has that name, rename one of the two")));
    }
  }

  void writePage(JavaName descriptor, String outline, TypeElement origin) {
    String name = descriptor.companion("").simple() + ".html";
    try (OutputStream page =
        environment()
            .getFiler()
            .createResource(StandardLocation.CLASS_OUTPUT, descriptor.packageName(), name, origin)
            .openOutputStream()) {
      page.write(
          PageTemplate.fill("descriptor\t" + descriptor + "\n" + outline)
              .getBytes(StandardCharsets.UTF_8));
    } catch (IOException e) {
      report(
          new Finding(
              Names.locate(origin),
              Diagnostic.of(
                  Code.NAME_TAKEN, null, "cannot write " + name + ": " + e.getMessage())));
    }
  }

  void standIn(JavaName name, TypeElement origin) {
    if (!written.contains(name.toString())) {
      write(ImplementationWriter.standIn(name), origin);
    }
  }

  void report(Finding finding) {
    findings.add(finding);
  }

  /** Reports findings, and says whether any is an error. */
  boolean report(List<Finding> more) {
    findings.addAll(more);
    return more.stream().anyMatch(Finding::isError);
  }

  boolean hasErrors() {
    return findings.stream().anyMatch(Finding::isError);
  }

  /**
   * Says that a type is still unknown in the last round, unless that follows from another mistake.
   */
  void reportUnresolved(TypeElement user, Set<String> names) {
    report(
        new Finding(
            Names.locate(user),
            Diagnostic.of(
                Code.UNRESOLVED_TYPE,
                null,
                "nothing was generated for "
                    + user.getSimpleName()
                    + ", as the compiler cannot find "
                    + String.join(", ", names),
                "check the name and its import; for a result record that Tenon should write, add @DeriveResult to the method")));
  }

  void printFindings() {
    if (tool != null) {
      findings.forEach(tool);
      return;
    }
    for (Finding finding : findings) {
      Location location = finding.location();
      Element element = environment().getElementUtils().getTypeElement(location.typeName());
      element =
          element != null
              ? element
              : environment().getElementUtils().getPackageElement(location.typeName());
      if (element != null
          && location.member() >= 0
          && location.member() < element.getEnclosedElements().size()) {
        element = element.getEnclosedElements().get(location.member());
      }
      javax.tools.Diagnostic.Kind kind =
          finding.isError()
              ? javax.tools.Diagnostic.Kind.ERROR
              : finding.isWarning()
                  ? javax.tools.Diagnostic.Kind.WARNING
                  : javax.tools.Diagnostic.Kind.NOTE;
      Span span = finding.diagnostic().span();
      String place =
          element == null || span == null ? null : Sources.placeOf(environment(), element, span);
      environment()
          .getMessager()
          .printMessage(
              kind,
              finding.diagnostic().render(place),
              element,
              element == null ? null : Placement.stepsOf(element));
    }
  }
}
