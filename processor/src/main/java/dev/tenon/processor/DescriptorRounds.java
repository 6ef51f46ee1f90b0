package dev.tenon.processor;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.DescriptorChecker;
import dev.tenon.processor.diagnostic.Code;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.emit.ImplementationWriter;
import dev.tenon.processor.emit.RecordWriter;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.outline.OutlineText;
import dev.tenon.processor.outline.RoundedFields;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.read.DescriptorReader;
import dev.tenon.processor.read.Names;
import dev.tenon.processor.read.Surroundings;
import dev.tenon.processor.read.TypeReader;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import javax.lang.model.element.TypeElement;
import org.jspecify.annotations.Nullable;

/**
 * Takes descriptors to their classes: first the records that they derive, and a round later the
 * implementation.
 */
final class DescriptorRounds {
  private final Output output;

  /** The records that were derived, or stood in for, in earlier rounds and in this one. */
  private final Set<String> derived = new HashSet<>();

  private final Set<String> derivedNow = new HashSet<>();
  private final Set<String> broken = new HashSet<>();
  private final Surroundings surroundings =
      new Surroundings(broken, new HashSet<>(), new HashMap<>());

  /** How to stand in for each record that waits beside a broken one in this round. */
  private final List<Runnable> stranded = new ArrayList<>();

  private final Consumer<Descriptor> models;

  DescriptorRounds(Output output, Consumer<Descriptor> models) {
    this.models = models;
    this.output = output;
  }

  Surroundings surroundings() {
    return surroundings;
  }

  void endRound() {
    // No record is new, so what these wait for is the broken one.
    if (derivedNow.isEmpty()) {
      stranded.forEach(Runnable::run);
    }
    stranded.clear();
    derived.addAll(derivedNow);
    derivedNow.clear();
    surroundings.hidingJavaLang().clear();
  }

  /** Whether the work is over; if not, it waits for a type from a later round. */
  boolean attempt(TypeElement element, boolean last) {
    DescriptorReader reader =
        new DescriptorReader(output.environment(), element, derived, surroundings);
    Descriptor descriptor = reader.read();
    if (descriptor != null) {
      models.accept(descriptor);
    }
    Set<String> missing = new TreeSet<>(reader.types().unresolved());
    boolean usesBroken = missing.removeIf(this::isBroken);
    if (descriptor != null && !last) {
      List<Method> deriving =
          descriptor.methods().stream().filter(method -> method.derives() != null).toList();
      deriving.forEach(method -> derive(descriptor, method, element, reader.types()));
      if (usesBroken) {
        deriving.forEach(
            method -> stranded.add(() -> standIn(resultOf(descriptor, method), element)));
      }
      if (!deriving.isEmpty() || !missing.isEmpty()) {
        return false;
      }
    }
    // The check looks into classes, and so may meet types that are still to come.
    int knownMissing = reader.types().unresolved().size();
    DescriptorChecker.Checked checked =
        descriptor == null
            ? null
            : DescriptorChecker.check(descriptor, output.isOn(Output.PREVIEWS));
    boolean missesMore = reader.types().unresolved().size() > knownMissing;
    boolean mayMissGetter =
        reader.types().missedAGetter()
            && checked != null
            && checked.findings().stream().anyMatch(Finding::isError);
    if (!last && (missesMore || mayMissGetter)) {
      return false;
    }
    reader.types().unresolved().stream().filter(name -> !isBroken(name)).forEach(missing::add);
    boolean failed = output.report(reader.types().findings());
    failed |= checked == null || output.report(checked.findings());
    if (last) {
      reportMissing(element, descriptor, missing, failed);
    } else if (failed
        || !generate(
            requireNonNull(descriptor),
            requireNonNull(checked).methods(),
            element,
            reader.types())) {
      if (!output.hasErrors()) {
        throw new IllegalStateException("a method was given up without a message");
      }
      output.standIn(Names.of(element).companion("Impl"), element);
    }
    return true;
  }

  /** A record inside a broken one is missing too, under a name that javac may not qualify. */
  private boolean isBroken(String name) {
    return broken.stream()
        .anyMatch(
            each ->
                (name + ".").startsWith(each + ".")
                    || name.startsWith(each.substring(each.lastIndexOf('.') + 1) + "."));
  }

  private void reportMissing(
      TypeElement element, @Nullable Descriptor descriptor, Set<String> missing, boolean failed) {
    List<String> underived =
        descriptor == null
            ? List.of()
            : descriptor.methods().stream()
                .map(Method::derives)
                .filter(Objects::nonNull)
                .distinct()
                .toList();
    underived.forEach(missing::remove);
    if (!missing.isEmpty()) {
      output.reportUnresolved(element, missing);
    } else if (!underived.isEmpty() && !failed) {
      output.report(
          new Finding(
              Names.locate(element),
              Diagnostic.of(
                  Code.CANNOT_DERIVE,
                  null,
                  "cannot derive "
                      + String.join(", ", underived)
                      + ": the steps wait for a derived record, in a circle",
                  "write one of these records yourself")));
    }
  }

  private boolean generate(
      Descriptor descriptor, List<TypedMethod> methods, TypeElement element, TypeReader types) {
    if (methods.size() < descriptor.methods().size()) {
      return false;
    }
    // First, as planning rewrites the mappers that follow links.
    String outline = OutlineText.of(methods);
    Planned planned = Planned.of(descriptor, methods);
    if (output.report(planned.findings())) {
      return false;
    }
    if (output.isForTool()) {
      output.standIn(descriptor.implementation(), element);
      return true;
    }
    ImplementationWriter.write(planned, outline, types.suppressedWarnings())
        .forEach(file -> output.write(file, element));
    if (output.isOn(Output.PAGES)) {
      output.writePage(descriptor.name(), outline, element);
    }
    return true;
  }

  private void derive(Descriptor descriptor, Method method, TypeElement element, TypeReader types) {
    JavaName name = resultOf(descriptor, method);
    // A second method with the same result is bound to the record that the first one makes.
    if (derivedNow.contains(name.toString())) {
      return;
    }
    DescriptorChecker.Derived result =
        method.is(Flag.UNRESOLVED)
            ? new DescriptorChecker.Derived(null, List.of())
            : DescriptorChecker.derive(descriptor, method);
    if (result.rows() != null) {
      derivedNow.add(name.toString());
      output.write(
          RecordWriter.write(
              name,
              (Struct) result.rows().row().type(),
              RoundedFields.of(result.rows()),
              descriptor,
              method,
              types.suppressedWarnings()),
          element);
    } else if (result.findings().stream().anyMatch(Finding::isError)) {
      output.report(result.findings());
      standIn(name, element);
    }
  }

  private static JavaName resultOf(Descriptor descriptor, Method method) {
    return new JavaName(descriptor.name().packageName(), List.of(requireNonNull(method.derives())));
  }

  private void standIn(JavaName name, TypeElement element) {
    derivedNow.add(name.toString());
    broken.add(name.toString());
    output.standIn(name, element);
    output.standIn(name.companion("Schema"), element);
  }
}
