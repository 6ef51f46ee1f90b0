package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.feature.Navigation.Use;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.analysis.Reference;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.model.Method;
import dev.tenon.processor.model.StepKind;
import dev.tenon.processor.model.Struct;
import dev.tenon.processor.model.Type;
import java.util.List;
import java.util.stream.Collectors;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.jspecify.annotations.Nullable;

/** Says what a name in the steps is. */
public final class Hovers {
  private final Workspace workspace;
  private final Navigation navigation;

  public Hovers(Workspace workspace) {
    this.workspace = workspace;
    navigation = new Navigation(workspace);
  }

  public @Nullable Hover at(SourceFile file, int cursor) {
    List<Use> uses = navigation.usesAt(file, cursor);
    if (uses.isEmpty()) {
      return null;
    }
    String text =
        uses.get(0).reference().kind() == Reference.Kind.SELECTION
            ? "Picks these fields:\n\n"
                + block(uses.stream().map(this::heading).collect(Collectors.joining("\n")))
            : uses.stream()
                .map(this::describe)
                .distinct()
                .collect(Collectors.joining("\n\n---\n\n"));
    return new Hover(new MarkupContent(MarkupKind.MARKDOWN, text), uses.get(0).place().range());
  }

  private String describe(Use use) {
    Target target = use.reference().target();
    if (target instanceof Target.Keyword keyword) {
      return step(keyword.step(), use.method().analysis().rowAfter(use.reference().span().start()));
    } else if (target instanceof Target.BuiltIn builtIn) {
      return block(builtIn.function().usage()) + "\n\n" + builtIn.function().help();
    } else if (target instanceof Target.JavaMethod java) {
      return block(signatureOf(java.method()))
          + "\n\nA method of "
          + code(java.method().owner().simple())
          + ".";
    }
    return block(heading(use)) + "\n\n" + origin(navigation.symbolOf(use));
  }

  private static String step(StepKind kind, Type row) {
    String help = block(kind.usage()) + "\n\n" + kind.help();
    return row instanceof Struct struct
        ? help
            + "\n\nThe fields after this step:\n\n"
            + block(
                struct.fields().stream().map(Object::toString).collect(Collectors.joining("\n")))
        : help;
  }

  private String heading(Use use) {
    Type type = use.reference().type();
    if (type == null && use.reference().target() instanceof Target.Parameter parameter) {
      type = use.method().method().declaration().parameter(parameter.name()).type();
    }
    return navigation.symbolOf(use).name() + (type == null ? "" : ": " + type);
  }

  private String origin(Symbol symbol) {
    Target target = symbol.target();
    if (target instanceof Target.Component component) {
      return "From " + code(component.owner().simple() + "." + component.name()) + ".";
    } else if (target instanceof Target.Parameter) {
      return "A parameter of " + code(symbol.method().method().name()) + ".";
    }
    Place place = symbol.declaration();
    if (!(target instanceof Target.StepField made)) {
      return "Named by a `let`, at " + place + ".";
    }
    Target before = made.renamedFrom();
    return (before == null ? "Made" : "Renamed")
        + " at "
        + place
        + ": "
        + code(made.place().lineText().strip())
        + (before == null ? "" : "\n\n" + origin(Symbol.of(workspace, symbol.method(), before)));
  }

  static String signatureOf(Method method) {
    return method.declaration().parameters().stream()
        .map(each -> each.name() + ": " + each.type())
        .collect(
            Collectors.joining(
                ", ", method.name() + "(", "): " + method.declaration().result().type()));
  }

  /** The fence is longer than any in the text, so that a user's text stays text. */
  private static String block(String text) {
    String fence = fenceFor(text, "```");
    return fence + "tenon\n" + text + "\n" + fence;
  }

  private static String code(String text) {
    String fence = fenceFor(text, "`");
    return fence.length() == 1 ? fence + text + fence : fence + " " + text + " " + fence;
  }

  private static String fenceFor(String text, String fence) {
    return text.contains(fence) ? fenceFor(text, fence + "`") : fence;
  }
}
