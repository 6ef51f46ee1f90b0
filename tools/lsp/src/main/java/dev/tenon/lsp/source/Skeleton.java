package dev.tenon.lsp.source;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A file without its bodies, and without the imports that only they need. No processor looks at
 * those, so a mistake or a change in them costs nothing.
 */
final class Skeleton {
  private final TreePlaces places;
  private final List<Edit> bodies = new ArrayList<>();
  private final List<Edit> imports = new ArrayList<>();
  private final Set<String> namesInDeclarations = new HashSet<>();
  private final Set<String> namesInBodies = new HashSet<>();

  Skeleton(TreePlaces places) {
    this.places = places;
    Names declarations = new Declarations();
    declarations.scan(places.unit().getPackageAnnotations(), null);
    declarations.scan(places.unit().getTypeDecls(), null);
    for (ImportTree each : places.unit().getImports()) {
      if (each.getQualifiedIdentifier() instanceof MemberSelectTree name
          && !name.getIdentifier().contentEquals("*")
          && !namesInDeclarations.contains(name.getIdentifier().toString())) {
        imports.add(new Edit(places.of(each), ""));
      }
    }
  }

  private static class Names extends TreeScanner<@Nullable Void, @Nullable Void> {
    private final Set<String> found;

    Names(Set<String> found) {
      this.found = found;
    }

    @Override
    public @Nullable Void visitIdentifier(IdentifierTree tree, @Nullable Void unused) {
      found.add(tree.getName().toString());
      return null;
    }

    @Override
    public @Nullable Void visitMemberSelect(MemberSelectTree tree, @Nullable Void unused) {
      Tree first = tree;
      while (first instanceof MemberSelectTree longer) {
        first = longer.getExpression();
      }
      if (first instanceof IdentifierTree) {
        found.add(tree.toString());
      }
      return super.visitMemberSelect(tree, null);
    }
  }

  private final class Declarations extends Names {
    private boolean inEnum;

    Declarations() {
      super(namesInDeclarations);
    }

    @Override
    public @Nullable Void visitClass(ClassTree tree, @Nullable Void unused) {
      boolean before = inEnum;
      inEnum = tree.getKind() == Tree.Kind.ENUM;
      super.visitClass(tree, null);
      inEnum = before;
      return null;
    }

    @Override
    public @Nullable Void visitBlock(BlockTree tree, @Nullable Void unused) {
      leaveOut(tree, tree.isStatic() ? "static {}" : "{}");
      return null;
    }

    @Override
    public @Nullable Void visitVariable(VariableTree tree, @Nullable Void unused) {
      Tree value = tree.getInitializer();
      // An enum's constants look like fields that are made with `new`.
      if (value instanceof MethodInvocationTree
          || value instanceof LambdaExpressionTree
          || (value instanceof NewClassTree && !inEnum)) {
        leaveOut(value, "new Object()");
        scan(tree.getModifiers(), null);
        return scan(tree.getType(), null);
      }
      return super.visitVariable(tree, null);
    }

    private void leaveOut(Tree body, String instead) {
      bodies.add(new Edit(places.of(body), instead));
      new Names(namesInBodies).scan(body, null);
    }
  }

  Set<String> namesInDeclarations() {
    return namesInDeclarations;
  }

  Set<String> namesInBodies() {
    return namesInBodies;
  }

  boolean isInBody(int offset) {
    return bodies.stream()
        .anyMatch(
            body ->
                body.place().start() < offset
                    && offset < body.place().end()
                    // One that is never closed has swallowed what follows it.
                    && body.place().end() < places.source().text().stripTrailing().length());
  }

  /** Its text, without some further places. */
  String text(List<Place> further) {
    List<Edit> edits =
        Stream.of(
                bodies.stream(),
                imports.stream(),
                further.stream()
                    .map(at -> new Edit(new Place(places.source(), at.start(), at.end()), "")))
            .flatMap(each -> each)
            .filter(edit -> edit.place().start() < edit.place().end())
            .toList();
    return (edits.isEmpty() ? places.source() : Edit.applied(edits).get(0)).text();
  }
}
