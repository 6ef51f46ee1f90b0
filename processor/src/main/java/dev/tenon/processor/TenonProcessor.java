package dev.tenon.processor;

import static java.util.Objects.requireNonNull;

import com.google.auto.service.AutoService;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.read.Lombok;
import dev.tenon.processor.read.Names;
import dev.tenon.processor.read.Placement;
import dev.tenon.processor.read.UnusedSteps;
import java.util.LinkedHashSet;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.annotation.processing.AbstractProcessor;
import javax.annotation.processing.Processor;
import javax.annotation.processing.RoundEnvironment;
import javax.lang.model.SourceVersion;
import javax.lang.model.element.Element;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Checks {@code @Schema} records and {@code @Transforms} interfaces, and writes their Java.
 *
 * <p>Whatever names a type that does not exist yet waits for a later round. Findings wait for the
 * last: an earlier error would end the rounds, and bury Tenon's message under javac's about classes
 * that were never generated.
 */
@AutoService(Processor.class)
public final class TenonProcessor extends AbstractProcessor {
  private static final String PREFIX = "dev.tenon.annotations.";

  private final Set<String> schemas = new LinkedHashSet<>();
  private final Set<String> descriptors = new LinkedHashSet<>();
  private final UnusedSteps unusedSteps = new UnusedSteps();
  private final Output output;
  private final DescriptorRounds rounds;

  /** Made by the compiler. */
  public TenonProcessor() {
    this(unused -> {}, null);
  }

  /**
   * For Tenon's own tools, which run the compiler once to get the models that they then {@linkplain
   * dev.tenon.processor.analysis.Analysis analyse}.
   *
   * @param models is given each descriptor in every round that reads it, and the last one stands
   * @param findings is given what would be printed. Of the generated classes, only the derived
   *     records then have members.
   */
  public TenonProcessor(Consumer<Descriptor> models, @Nullable Consumer<Finding> findings) {
    output = new Output(() -> processingEnv, findings);
    rounds = new DescriptorRounds(output, models);
  }

  @Override
  public Set<String> getSupportedAnnotationTypes() {
    return Set.of(PREFIX + "*");
  }

  @Override
  public Set<String> getSupportedOptions() {
    return Set.of(Output.PAGES, Output.PREVIEWS);
  }

  @Override
  public SourceVersion getSupportedSourceVersion() {
    return SourceVersion.latestSupported();
  }

  @Override
  @SuppressWarnings(
      "DoNotClaimAnnotations") // They are Tenon's own, and -Xlint warns of unclaimed ones.
  public boolean process(Set<? extends TypeElement> annotations, RoundEnvironment round) {
    for (TypeElement annotation : annotations) {
      for (Element element : round.getElementsAnnotatedWith(annotation)) {
        String name = annotation.getSimpleName().toString();
        unusedSteps.see(name, element);
        if (element instanceof TypeElement type
            && (name.equals("Schema") || name.equals("Transforms"))) {
          (name.equals("Schema") ? schemas : descriptors).add(Names.of(type).toString());
        } else {
          Placement.check(name, element).ifPresent(output::report);
        }
      }
    }
    ElementFilter.typesIn(round.getRootElements())
        .forEach(type -> rounds.surroundings().sources().add(type.getQualifiedName().toString()));
    boolean last = round.processingOver();
    schemas.removeIf(
        name ->
            attempt(
                name,
                "Schema",
                type -> SchemaRounds.attempt(output, type, rounds.surroundings(), last)));
    if (!descriptors.isEmpty() && (last || !Lombok.isUsedIn(round.getRootElements()))) {
      descriptors.removeIf(name -> attempt(name, "Impl", type -> rounds.attempt(type, last)));
    }
    rounds.endRound();
    if (last) {
      output.report(unusedSteps.findings(processingEnv, rounds.surroundings().sources()));
      output.printFindings();
    }
    return true;
  }

  /** Whether the work on a type is over. No fault of Tenon's own may take the compiler down. */
  private boolean attempt(String name, String suffix, Predicate<TypeElement> work) {
    TypeElement type = processingEnv.getElementUtils().getTypeElement(name);
    try {
      return type == null || work.test(type);
    } catch (RuntimeException | StackOverflowError e) {
      String where =
          Stream.of(e.getStackTrace())
              .limit(8)
              .map(frame -> "at " + frame)
              .collect(Collectors.joining("\n"));
      output.report(
          new Finding(
              new Location(name, -1),
              Diagnostic.of(
                  Code.INTERNAL,
                  null,
                  "Tenon failed on this type: " + e,
                  "this is a fault in Tenon; please report it, with the type's source",
                  where)));
      output.standIn(Names.of(requireNonNull(type)).companion(suffix), type);
      return true;
    }
  }
}
