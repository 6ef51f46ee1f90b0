package dev.tenon.processor;

import static java.util.Objects.requireNonNull;

import dev.tenon.processor.check.DescriptorChecker;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.emit.ImplementationWriter;
import dev.tenon.processor.emit.RecordWriter;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Method.Flag;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.read.DescriptorReader;
import dev.tenon.processor.read.Names;
import dev.tenon.processor.typed.TypedMethod;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import javax.lang.model.element.TypeElement;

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

  DescriptorRounds(Output output) {
    this.output = output;
  }

  /** The derived records that only stand in for one with a mistake. */
  Set<String> broken() {
    return broken;
  }

  void endRound() {
    derived.addAll(derivedNow);
    derivedNow.clear();
  }

  /** Whether the work is over; if not, it waits for a type from a later round. */
  boolean attempt(TypeElement element, boolean last) {
    DescriptorReader reader = new DescriptorReader(output.environment(), element, derived, broken);
    Descriptor descriptor = reader.read();
    Set<String> missing = new TreeSet<>(reader.types().unresolved());
    missing.removeAll(broken);
    if (descriptor != null && !last) {
      List<Method> deriving =
          descriptor.methods().stream().filter(method -> method.derives() != null).toList();
      deriving.forEach(method -> derive(descriptor, method, element));
      if (!deriving.isEmpty() || !missing.isEmpty()) {
        return false;
      }
    }
    boolean failed = output.report(reader.types().findings());
    DescriptorChecker.Checked checked =
        descriptor == null ? null : DescriptorChecker.check(descriptor);
    failed |= checked == null || output.report(checked.findings());
    if (last) {
      if (!missing.isEmpty() && broken.isEmpty()) {
        output.reportUnresolved(element, missing);
      }
    } else if (failed
        || !generate(requireNonNull(descriptor), requireNonNull(checked).methods(), element)) {
      if (!output.hasErrors()) {
        throw new IllegalStateException("a method was given up without a message");
      }
      output.standIn(Names.of(element).companion("Impl"), element);
    }
    return true;
  }

  private boolean generate(Descriptor descriptor, List<TypedMethod> methods, TypeElement element) {
    if (methods.size() < descriptor.methods().size()) {
      return false;
    }
    Planned planned = Planned.of(descriptor, methods);
    if (output.report(planned.findings())) {
      return false;
    }
    output.write(ImplementationWriter.write(planned), element);
    return true;
  }

  private void derive(Descriptor descriptor, Method method, TypeElement element) {
    JavaName name =
        new JavaName(descriptor.name().packageName(), List.of(requireNonNull(method.derives())));
    // A second method with the same result is bound to the record that the first one makes.
    if (derivedNow.contains(name.toString())) {
      return;
    }
    DescriptorChecker.Derived result =
        method.is(Flag.UNRESOLVED)
            ? new DescriptorChecker.Derived(null, List.of())
            : DescriptorChecker.derive(descriptor, method);
    if (result.fields() != null) {
      derivedNow.add(name.toString());
      output.write(RecordWriter.write(name, result.fields(), descriptor, method), element);
    } else if (result.findings().stream().anyMatch(Finding::isError)) {
      output.report(result.findings());
      derivedNow.add(name.toString());
      broken.add(name.toString());
      output.standIn(name, element);
      output.standIn(name.companion("Schema"), element);
    }
  }
}
