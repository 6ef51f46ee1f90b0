package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.analysis.Binding;
import dev.tenon.processor.analysis.Reference;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.diagnostic.Diagnostic;
import dev.tenon.processor.syntax.Line;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * Finds what a rename changes besides names, by checking the steps before and after it: what their
 * patterns pick, what binds by name, what a name reads, and their errors.
 */
final class Meanings {
  private final Workspace workspace;
  private final List<Symbol> renamed;
  private final String newName;

  /** Something that holds of one method, in the names after the rename. */
  private record Fact(String subject, String verb, String object, int occurrence) {
    String said(String adverb) {
      return subject + " " + adverb + " " + verb + " " + object;
    }
  }

  private record State(Map<Fact, Place> facts, Map<Diagnostic, Place> errors) {}

  Meanings(Workspace workspace, List<Symbol> renamed, String newName) {
    this.workspace = workspace;
    this.renamed = renamed;
    this.newName = newName;
  }

  List<String> changedBy(List<Edit> edits, List<SourceFile> files) {
    Map<Object, State> before = statesOf(files, true);
    Map<Object, State> after = workspace.trying(edits, () -> statesOf(files, false));
    List<String> warnings = new ArrayList<>();
    before.forEach(
        (method, state) -> warnings.addAll(compare(state, after.getOrDefault(method, state))));
    return warnings.stream().distinct().toList();
  }

  private Map<Object, State> statesOf(List<SourceFile> files, boolean isBefore) {
    Map<Object, State> states = new LinkedHashMap<>();
    for (StepsMethod method : workspace.methodsOf(files)) {
      states.put(
          List.of(
              method.descriptor().name(), method.descriptor().methods().indexOf(method.method())),
          stateOf(method, target -> nameOf(Symbol.of(workspace, method, target), isBefore)));
    }
    return states;
  }

  private String nameOf(Symbol symbol, boolean isBefore) {
    return isBefore && renamed.stream().anyMatch(symbol::isSame) ? newName : symbol.name();
  }

  private State stateOf(StepsMethod method, Function<Target, String> names) {
    Map<Fact, Place> facts = new LinkedHashMap<>();
    for (Reference reference : method.analysis().references()) {
      String name = names.apply(reference.target());
      Place place = method.steps().placeOf(reference.span());
      if (name.equals(newName) && reference.kind() == Reference.Kind.SELECTION) {
        // The pattern's own path may be what is renamed.
        String pattern = reference.span().text().replaceFirst("^([\\w`]+\\.)+", "");
        add(facts, "`" + pattern + "`", "picks", "`" + name + "`", place);
      } else if (name.equals(newName) && reference.target() instanceof Target.Component component) {
        add(facts, "`" + name + "`", "means", component.owner().simple() + "." + name, place);
      }
    }
    for (Binding binding : method.analysis().bindings()) {
      String field = names.apply(binding.field());
      String filled = names.apply(binding.filled());
      if (field.equals(newName) || filled.equals(newName)) {
        add(
            facts,
            "`" + field + "`",
            "fills",
            binding.filled().owner().simple() + "." + filled,
            method.declaration().heading());
      }
    }
    for (Line line : method.analysis().script().lines()) {
      for (Reference reference :
          line.keyword().equals("unpivot")
              ? method.analysis().references()
              : List.<Reference>of()) {
        if (reference.kind() != Reference.Kind.DEFINITION
            && reference.span().start() > line.span().start()
            && reference.span().end() <= line.span().end()) {
          String name = Symbol.of(workspace, method, reference.target()).name();
          add(
              facts,
              "`unpivot`",
              "gives",
              "the text \"" + name + "\"",
              method.steps().placeOf(reference.span()));
        }
      }
    }
    Map<Diagnostic, Place> errors = new LinkedHashMap<>();
    method.analysis().findings().stream()
        .filter(each -> each.code().isError())
        .forEach(each -> errors.put(each, Problem.placeOf(each, method)));
    return new State(facts, errors);
  }

  private static void add(
      Map<Fact, Place> facts, String subject, String verb, String object, Place place) {
    int occurrence = 0;
    while (facts.containsKey(new Fact(subject, verb, object, occurrence))) {
      occurrence++;
    }
    facts.put(new Fact(subject, verb, object, occurrence), place);
  }

  private static List<String> compare(State before, State after) {
    List<Map.Entry<Diagnostic, Place>> errors =
        after.errors.entrySet().stream()
            .filter(
                each ->
                    before.errors.keySet().stream()
                        .noneMatch(old -> old.code() == each.getKey().code()))
            .toList();
    // After a step that fails, nothing is known of what the later ones mean.
    List<String> failedSteps =
        errors.stream().filter(each -> each.getKey().span() != null).map(Meanings::error).toList();
    if (!failedSteps.isEmpty()) {
      return failedSteps;
    }
    List<String> changes =
        Stream.concat(
                only(before, after, "no longer", fact -> true),
                // These two only repeat what is lost.
                only(after, before, "now", fact -> !List.of("means", "gives").contains(fact.verb)))
            .toList();
    return changes.isEmpty() ? errors.stream().map(Meanings::error).toList() : changes;
  }

  private static String error(Map.Entry<Diagnostic, Place> error) {
    return error.getValue() + ": this no longer compiles: " + error.getKey().message() + ".";
  }

  private static Stream<String> only(
      State one, State other, String adverb, Predicate<Fact> isWanted) {
    return one.facts.entrySet().stream()
        .filter(each -> isWanted.test(each.getKey()))
        .filter(each -> !other.facts.containsKey(each.getKey()))
        .map(each -> each.getValue() + ": " + each.getKey().said(adverb) + ".");
  }
}
