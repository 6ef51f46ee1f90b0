package dev.tenon.processor.check;

import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Location;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.typed.Flow;
import dev.tenon.processor.typed.TypedMethod;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The way into this stage: checks a whole descriptor. */
public final class DescriptorChecker {
  private DescriptorChecker() {}

  /** The methods, which can be generated only if no finding is an error and all are there. */
  public record Checked(List<TypedMethod> methods, List<Finding> findings) {}

  /** The rows after a method's last step, or null if it has mistakes. */
  public record Derived(Flow.@Nullable Feed rows, List<Finding> findings) {}

  /** With {@code previews}, stages can show the rows after each step. */
  public static Checked check(Descriptor descriptor, boolean previews) {
    Library library = new Library(descriptor, previews);
    List<TypedMethod> methods = new ArrayList<>();
    List<Finding> findings = new ArrayList<>();
    Location whole = new Location(descriptor.name().toString(), -1);
    new JavaCalls(descriptor)
        .unmetNeeds()
        .forEach(fault -> findings.add(new Finding(whole, fault)));
    for (Method function : descriptor.functions()) {
      Diagnostic fault = Signatures.faultOfFunction(function);
      if (fault != null) {
        findings.add(new Finding(function.location(), fault));
      }
    }
    for (Method method : descriptor.methods()) {
      Diagnostic fault = method.is(Method.Flag.UNRESOLVED) ? null : Signatures.fault(method);
      if (fault != null) {
        findings.add(new Finding(method.location(), fault));
      } else if (Signatures.isSound(method)) {
        Context context = library.contextOf(method);
        TypedMethod typed = typed(context);
        if (context.mistakes() == 0) {
          methods.add(typed);
        }
        findings.addAll(context.findings());
      }
    }
    return new Checked(methods, findings);
  }

  private static TypedMethod typed(Context context) {
    Method method = context.method();
    Library library = context.library();
    return Signatures.isStaged(method) && !Signatures.isLoop(method, context.script())
        ? new MethodChecker(context).staged()
        : new TypedMethod.InPlace(
            method, library.mapper(method), library.entry(method), false, context.log().steps());
  }

  /** Checks just one of a descriptor's methods, and gives the findings in its own steps. */
  public static Checked observe(Descriptor descriptor, Method method, Observer observer) {
    Diagnostic fault = method.is(Method.Flag.UNRESOLVED) ? null : Signatures.fault(method);
    if (fault != null || method.is(Method.Flag.UNRESOLVED)) {
      return new Checked(
          List.of(),
          Stream.ofNullable(fault).map(each -> new Finding(method.location(), each)).toList());
    }
    Context context = new Library(descriptor, false).observe(method, observer);
    TypedMethod typed =
        method.derives() == null ? typed(context) : new MethodChecker(context).asIfDerived();
    return new Checked(
        context.mistakes() == 0 && typed != null ? List.of(typed) : List.of(),
        context.ownFindings());
  }

  /** Checks a method whose result record is still to be generated. */
  public static Derived derive(Descriptor descriptor, Method method) {
    Diagnostic fault = Signatures.fault(method);
    if (fault != null) {
      return new Derived(null, List.of(new Finding(method.location(), fault)));
    }
    Context context = new Library(descriptor, false).contextOf(method);
    Flow.Feed rows = new MethodChecker(context).derive();
    return new Derived(context.mistakes() == 0 ? rows : null, context.findings());
  }
}
