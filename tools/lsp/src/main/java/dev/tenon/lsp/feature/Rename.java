package dev.tenon.lsp.feature;

import static java.util.Objects.requireNonNull;

import dev.tenon.lsp.compile.ComponentUses;
import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.feature.Navigation.Use;
import dev.tenon.lsp.source.Edit;
import dev.tenon.lsp.source.JavaFile;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceText;
import dev.tenon.processor.analysis.Binding;
import dev.tenon.processor.analysis.Reference;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.Container;
import dev.tenon.processor.model.JavaName;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.RecordType;
import dev.tenon.processor.model.Type;
import dev.tenon.processor.syntax.Script;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Renames a field, a parameter or a {@code let}, in all the steps that mean it and in Java. */
public final class Rename {
  private final Workspace workspace;
  private final Navigation navigation;
  private final Symbol symbol;
  private final Place place;

  /** What to change, and what the user should then look at. */
  public record Result(List<Edit> edits, List<String> warnings) {}

  /** Why something cannot have a new name, or not that one. */
  public static final class Refusal extends RuntimeException {
    private static final long serialVersionUID = 1;

    Refusal(String reason) {
      super(reason);
    }
  }

  private Rename(Workspace workspace, Symbol begun, Place place) {
    this.workspace = workspace;
    this.place = place;
    navigation = new Navigation(workspace);
    symbol = componentFilledBy(begun);
  }

  /** Null where there is nothing of Tenon's to rename, so that the Java server may. */
  public static @Nullable Rename at(Workspace workspace, SourceFile file, int cursor) {
    Navigation navigation = new Navigation(workspace);
    List<Use> uses = navigation.usesAt(file, cursor);
    Symbol symbol = navigation.symbolsAt(file, cursor).stream().findFirst().orElse(null);
    if (symbol == null) {
      return null;
    } else if (uses.isEmpty()) {
      boolean isOurs = symbol.record() != null || symbol.target() instanceof Target.Parameter;
      return isOurs ? new Rename(workspace, symbol, requireNonNull(symbol.declaration())) : null;
    } else if (uses.get(0).reference().kind() == Reference.Kind.SELECTION) {
      throw new Refusal("This picks fields by a pattern. Rename one where it is named.");
    } else if (symbol.target() instanceof Target.JavaMethod) {
      throw new Refusal("Rename a method in Java. The steps then offer its new name as a fix.");
    } else if (symbol.declaration() == null) {
      throw new Refusal("`" + symbol.name() + "` is declared in a library.");
    } else if (!symbol.isSpelt()) {
      throw new Refusal(
          "The step at "
              + symbol.declaration()
              + " makes this name. Add a `rename` step after it.");
    }
    return new Rename(workspace, symbol, uses.get(0).place());
  }

  /** A field that a step makes for a record has to keep the component's name. */
  private Symbol componentFilledBy(Symbol field) {
    return field.method().analysis().bindings().stream()
        .filter(
            binding ->
                field.target() instanceof Target.StepField
                    && binding.field().equals(field.target()))
        .map(binding -> Symbol.of(workspace, field.method(), binding.filled()))
        .filter(filled -> filled.record() != null)
        .findFirst()
        .orElse(field);
  }

  /** Where the user began. */
  public Place place() {
    return place;
  }

  public String name() {
    return symbol.name();
  }

  public Result to(String typed) {
    String name = typed.strip().replaceAll("^\\$|^`|`$", "");
    check(name);
    List<SourceFile> files = navigation.filesThatMayUse(symbol);
    List<StepsMethod> methods = workspace.methodsOf(files);
    List<Symbol> renamed = Stream.concat(Stream.of(symbol), madeFor(methods)).toList();
    List<Edit> edits = new ArrayList<>();
    List<String> warnings = new ArrayList<>();
    for (Symbol each : renamed) {
      navigation.usesOf(each, methods).stream()
          .filter(use -> use.reference().kind() != Reference.Kind.SELECTION)
          .forEach(use -> edits.addAll(inSteps(use, renamed, name)));
    }
    JavaFile.Type record = symbol.record();
    if (record != null) {
      inRecord(record, name, edits, warnings);
    } else if (symbol.target() instanceof Target.Parameter) {
      edits.add(new Edit(requireNonNull(symbol.declaration()), name));
      inJavadoc(symbol.method().declaration().whole(), name).forEach(edits::add);
    }
    inJava(recordsWithIt(methods, renamed), name, edits, warnings);
    for (SourceText file : Edit.byFile(edits).keySet()) {
      if (requireNonNull(workspace.sources().get(file.path())).java().isBroken()) {
        throw new Refusal(file.path().getFileName() + " has a syntax error. Mend that first.");
      }
    }
    warnings.addAll(
        record == null && symbol.target() instanceof Target.Component property
            ? ofProperty(property, methods)
            : new Meanings(workspace, renamed, name).changedBy(edits, files));
    return new Result(edits, warnings);
  }

  private List<String> ofProperty(Target.Component property, List<StepsMethod> methods) {
    List<String> warnings = new ArrayList<>();
    warnings.add(
        "Only the steps were changed. Now rename the field and its accessors in "
            + property.owner().simple()
            + ".");
    for (StepsMethod method : methods) {
      for (Binding binding : method.analysis().bindings()) {
        if (binding.field() instanceof Target.Component field
            && Symbol.of(workspace, method, field).isSame(symbol)
                != Symbol.of(workspace, method, binding.filled()).isSame(symbol)) {
          warnings.add(
              "%s: %s.%s then no longer fills %s.%3$s."
                  .formatted(
                      method.declaration().heading(),
                      field.owner().simple(),
                      field.name(),
                      binding.filled().owner().simple()));
        }
      }
    }
    return warnings.stream().distinct().toList();
  }

  /** Its own, and those that are derived with it. */
  private Set<String> recordsWithIt(List<StepsMethod> methods, List<Symbol> renamed) {
    Set<String> records = new HashSet<>();
    for (StepsMethod method : methods) {
      for (Type part : Container.rowOf(method.method().result().type()).reachable()) {
        if (method.method().is(Method.Flag.DERIVED)
            && part instanceof RecordType derived
            && derived.field(symbol.name()) != null
            && renamed.stream()
                .anyMatch(
                    Symbol.of(
                            workspace, method, new Target.Component(derived.name(), symbol.name()))
                        ::isSame)) {
          records.add(derived.name().toString());
        }
      }
    }
    Stream.ofNullable(symbol.record()).forEach(record -> records.add(record.name().toString()));
    return records;
  }

  private void check(String name) {
    JavaFile.Type record = symbol.record();
    boolean isJava =
        symbol.target() instanceof Target.Component || symbol.target() instanceof Target.Parameter;
    if (isJava ? !JavaName.isIdentifier(name) : !name.matches("[^`\\p{Cntrl}]+")) {
      throw new Refusal("`" + name + "` cannot be a name" + (isJava ? " in Java." : "."));
    } else if (name.equals(symbol.name())) {
      throw new Refusal("That is its name already.");
    } else if (record != null && record.field(name) != null) {
      throw new Refusal(record.name().simple() + " already has `" + name + "`.");
    } else if (symbol.target() instanceof Target.Parameter
        && symbol.method().declaration().parameters().containsKey(name)) {
      throw new Refusal("The method already has a parameter `" + name + "`.");
    }
  }

  /** The fields that steps make in order to fill the component. */
  private Stream<Symbol> madeFor(List<StepsMethod> methods) {
    return methods.stream()
        .flatMap(
            method ->
                method.analysis().bindings().stream()
                    .filter(
                        binding -> Symbol.of(workspace, method, binding.filled()).isSame(symbol))
                    .map(binding -> Symbol.of(workspace, method, binding.field())))
        .filter(field -> field.target() instanceof Target.StepField && field.isSpelt());
  }

  private List<Edit> inSteps(Use use, List<Symbol> renamed, String name) {
    Span span = use.reference().span();
    String spelt = Mend.spelt(name);
    List<Reference> sides =
        use.method().analysis().references().stream()
            .filter(each -> each.span().equals(span) && each.kind() == Reference.Kind.USE)
            .toList();
    boolean allRenamed =
        sides.stream()
            .map(side -> navigation.symbolOf(new Use(use.method(), side)))
            .allMatch(side -> renamed.stream().anyMatch(side::isSame));
    if (sides.size() != 2 || allRenamed) {
      return use.method().steps().replace(span.start(), span.end(), spelt);
    }
    // A key that is written once for both sides of a join must now be written for each.
    String text = use.method().steps().text();
    Span path =
        Script.pathsIn(text).stream()
            .map(each -> each.span())
            .filter(each -> each.start() <= span.start() && span.end() <= each.end())
            .findFirst()
            .orElse(span);
    String old = text.substring(path.start(), path.end());
    String changed =
        text.substring(path.start(), span.start()) + spelt + text.substring(span.end(), path.end());
    boolean isLeft = sides.get(0).equals(use.reference());
    return use.method()
        .steps()
        .replace(
            path.start(), path.end(), isLeft ? changed + " == " + old : old + " == " + changed);
  }

  private void inJava(Set<String> records, String name, List<Edit> edits, List<String> warnings) {
    if (records.isEmpty() || !JavaName.isIdentifier(name)) {
      return;
    }
    ComponentUses uses =
        workspace.usesOf(records, requireNonNull(symbol.declaration()).path(), symbol.name(), name);
    if (!uses.clashes().isEmpty()) {
      throw new Refusal(uses.clashes().iterator().next() + " The code would change its meaning.");
    }
    uses.found().forEach(use -> edits.add(new Edit(use, name)));
    uses.unresolved()
        .forEach(
            use -> warnings.add(use + ": this call was left, as the type before it is unknown."));
  }

  private void inRecord(
      JavaFile.Type record, String name, List<Edit> edits, List<String> warnings) {
    JavaFile.Field component = requireNonNull(record.field(symbol.name()));
    edits.add(new Edit(component.namePlace(), name));
    inJavadoc(record.whole(), name).forEach(edits::add);
    if (Stream.of("Builder", "With", "RecordBuilder").anyMatch(record.annotations()::containsKey)) {
      warnings.add(
          record.namePlace() + ": the calls of its generated builder and withers were left.");
    }
    Place external = component.annotations().get("Field");
    if (record.annotations().containsKey("Schema")
        && (external == null || !external.text().matches("(?s).*(\\(\\s*|value\\s*=\\s*)\".*"))) {
      warnings.add(
          component.namePlace()
              + ": files and tables bind by this name. If they keep theirs, say it in @Field.");
    }
  }

  /** The {@code @param} tag in the comment just before a declaration. */
  private Stream<Edit> inJavadoc(Place declaration, String name) {
    String before = declaration.file().text().substring(0, declaration.start()).stripTrailing();
    int comment = before.endsWith("*/") ? before.lastIndexOf("/**") : -1;
    return comment < 0
        ? Stream.of()
        : Pattern.compile("@param\\s+(" + Pattern.quote(symbol.name()) + ")\\s")
            .matcher(before)
            .region(comment, before.length())
            .results()
            .map(tag -> new Edit(new Place(declaration.file(), tag.start(1), tag.end(1)), name));
  }
}
