package dev.tenon.processor.analysis;

import dev.tenon.processor.check.DescriptorChecker;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.diagnostic.Finding;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.Descriptor;
import dev.tenon.processor.model.Field;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.plan.Planned;
import dev.tenon.processor.syntax.Script;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What the checker knows of one method's steps, whatever mistakes they have. Offsets count {@code
 * char}s in the text of the steps, as Java has read it.
 *
 * <p>The model comes from one run of the compiler, with a {@code TenonProcessor} that hands it
 * over. It reads a class's members only when a step first looks into it, so the tool must keep that
 * compiler's task open, and use a model on one thread at a time.
 */
public final class Analysis {

  private final Script script;
  private final List<Diagnostic> findings;
  private final Recorder names;
  private final List<Reference> references;

  private Analysis(Script script, List<Diagnostic> findings, Recorder names) {
    this.script = script;
    this.findings = findings;
    this.names = names;
    this.references = names.references();
  }

  /** Checks one of a descriptor's methods, with this text in the place of its steps. */
  public static Analysis of(Descriptor descriptor, Method declared, String steps) {
    Method method =
        (derivesItsResult(descriptor, declared) || lacksItsResult(declared)
                ? declared.beforeDerivation()
                : declared)
            .withSteps(steps);
    Descriptor edited = descriptor.replacing(declared, method);
    Script script = Script.parse(steps);
    Recorder names = new Recorder(steps, false);
    DescriptorChecker.Checked checked = DescriptorChecker.observe(edited, method, names);
    List<Finding> findings = new ArrayList<>(checked.findings());
    Planned.of(edited, checked.methods()).findings().stream()
        .filter(finding -> finding.location().equals(method.location()))
        .forEach(findings::add);
    if (!script.errors().isEmpty()) {
      // Apart, so that no finding comes from a guess at what a broken step meant.
      names = new Recorder(steps, true);
      DescriptorChecker.Checked unused = DescriptorChecker.observe(edited, method, names);
    }
    return new Analysis(script, findings.stream().map(Finding::diagnostic).toList(), names);
  }

  /** Whether only its result's class is missing, so that its steps can be checked all the same. */
  public static boolean lacksItsResult(Method method) {
    return Container.rowOf(method.result().type()) == Type.Special.ERROR
        && method.parameters().stream()
            .noneMatch(
                each -> Container.rowOf(each.type()).reachable().contains(Type.Special.ERROR));
  }

  /** A later method with the same result is bound to the record that the first one makes. */
  public static boolean derivesItsResult(Descriptor descriptor, Method method) {
    Type row = Container.rowOf(method.result().type());
    return method.is(Method.Flag.DERIVED)
        && (row == Type.Special.ERROR
            || descriptor.methods().stream()
                .takeWhile(other -> !other.equals(method))
                .noneMatch(
                    other ->
                        other.is(Method.Flag.DERIVED)
                            && Container.rowOf(other.result().type()).equals(row)));
  }

  /** The steps as they were parsed, with the comments. */
  public Script script() {
    return script;
  }

  /** What the compiler would say of this method, with the edits that follow its advice. */
  public List<Diagnostic> findings() {
    return findings;
  }

  /** What can be named at an offset. */
  public NamesInScope namesAt(int offset) {
    return names.regions().at(offset);
  }

  /** The row after the step that starts at an offset. */
  public Type rowAfter(int stepStart) {
    return names.rowAfter(stepStart);
  }

  /** The row after the last step, before it is bound to the result. */
  public Type lastRow() {
    return names.lastRow();
  }

  /** What a field of one of these rows means, if anything defines it. */
  public @Nullable Target targetOf(Field field) {
    return names.targetOf(field.origin());
  }

  /** Every binding by name: to the result, to an argument, and between the records in them. */
  public List<Binding> bindings() {
    return names.bindings();
  }

  /** The constants that could stand in the place of a text in double quotes, if only some can. */
  public List<String> allowedFor(String literal) {
    return names.allowedFor(literal);
  }

  /** What each name refers to, in the order of the text. A name that is unknown has none. */
  public List<Reference> references() {
    return references;
  }

  /**
   * Those of the name that an offset is in or just after. A key of both sides of a join has two.
   */
  public List<Reference> referencesAt(int offset) {
    return references.stream()
        .filter(each -> each.span().start() <= offset && offset <= each.span().end())
        .toList();
  }
}
