package dev.tenon.lsp.compile;

import static java.util.Objects.requireNonNull;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.MemberReferenceTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreePathScanner;
import com.sun.source.util.TreeScanner;
import com.sun.source.util.Trees;
import dev.tenon.lsp.build.SourceSet;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.lsp.source.SourceObject;
import dev.tenon.lsp.source.TreePlaces;
import dev.tenon.processor.TenonProcessor;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Name;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.util.ElementFilter;
import org.jspecify.annotations.Nullable;

/**
 * Where Java code names a record's component: as its accessor, its field, or a parameter of the
 * canonical constructor. The files that may do so are compiled whole.
 */
public final class ComponentUses {
  private final Set<String> records;
  private final Path declaredIn;
  private final String name;
  private final String newName;
  private final Set<String> clashes = new LinkedHashSet<>();
  private final Pattern mention;
  private final Set<Place> found = new LinkedHashSet<>();
  private final Set<Place> unresolved = new LinkedHashSet<>();

  /** The records, by their qualified names, all get the component from one file. */
  ComponentUses(Set<String> records, Path declaredIn, String name, String newName) {
    this.records = records;
    this.declaredIn = declaredIn;
    this.newName = newName;
    this.name = name;
    mention = Pattern.compile("(\\.|::)\\s*" + Pattern.quote(name) + "\\b");
  }

  /** The declaration among them. */
  public Set<Place> found() {
    return found;
  }

  /** The calls of that name on values whose type javac could not tell. */
  public Set<Place> unresolved() {
    return unresolved;
  }

  /** Why the code would mean something else with the new name. */
  public Set<String> clashes() {
    return clashes;
  }

  boolean mayBeIn(SourceFile file) {
    return file.path().equals(declaredIn) || mention.matcher(file.source().text()).find();
  }

  void search(List<SourceFile> files, SourceSet set, Dependencies dependencies, Javac javac) {
    List<SourceFile> roots = new ArrayList<>(files);
    for (SourceFile file : files) {
      file.java().namesInBodies().stream()
          .flatMap(each -> dependencies.resolve(each, file.java()))
          .forEach(roots::add);
    }
    Set<SourceFile> closure = dependencies.closureOf(roots);
    if (closure.stream().noneMatch(file -> file.path().equals(declaredIn))) {
      return;
    }
    List<SourceObject> inputs =
        closure.stream()
            .map(
                file ->
                    new SourceObject(
                        file.path().toUri(),
                        files.contains(file)
                            ? file.java().source().text()
                            : file.compilable().declarations()))
            .toList();
    Javac.Run run = javac.run(set, inputs, TenonProcessor::new);
    Trees trees = Trees.instance(run.task());
    records.stream()
        .flatMap(each -> Stream.ofNullable(run.task().getElements().getTypeElement(each)))
        .forEach(record -> findClashesIn(record, record));
    for (CompilationUnitTree unit : run.units()) {
      files.stream()
          .filter(file -> file.path().toUri().equals(unit.getSourceFile().toUri()))
          .map(file -> new TreePlaces(file.java().source(), unit, trees.getSourcePositions()))
          .forEach(places -> new Scanner(trees, places).scan(new TreePath(unit), null));
    }
  }

  /** An accessor implements, or is replaced by, any method of its name that takes nothing. */
  private void findClashesIn(TypeElement type, TypeElement record) {
    for (ExecutableElement method : ElementFilter.methodsIn(type.getEnclosedElements())) {
      Name own = method.getSimpleName();
      if (method.getParameters().isEmpty()
          && (own.contentEquals(newName) || (own.contentEquals(name) && !type.equals(record)))) {
        clashes.add(
            record.getSimpleName() + " has the method " + type.getSimpleName() + "." + own + "().");
      }
    }
    Stream.concat(Stream.of(type.getSuperclass()), type.getInterfaces().stream())
        .filter(parent -> parent.getKind() == TypeKind.DECLARED)
        .forEach(
            parent -> findClashesIn((TypeElement) ((DeclaredType) parent).asElement(), record));
  }

  /** Whether the new name stands anywhere in the method around a tree. */
  private boolean isTakenAround(TreePath path) {
    TreePath method = path;
    while (method != null && !(method.getLeaf() instanceof MethodTree)) {
      method = method.getParentPath();
    }
    List<Tree> named = new ArrayList<>();
    new TreeScanner<@Nullable Void, @Nullable Void>() {
      @Override
      public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
        if ((tree instanceof VariableTree || tree instanceof IdentifierTree)
            && String.valueOf(nameOf(tree)).equals(newName)) {
          named.add(tree);
        }
        return super.scan(tree, null);
      }
    }.scan(method == null ? null : method.getLeaf(), null);
    return !named.isEmpty();
  }

  private final class Scanner extends TreePathScanner<@Nullable Void, @Nullable Void> {
    private final Trees trees;
    private final TreePlaces places;

    Scanner(Trees trees, TreePlaces places) {
      this.trees = trees;
      this.places = places;
    }

    @Override
    public @Nullable Void scan(@Nullable Tree tree, @Nullable Void unused) {
      Name written = nameOf(tree);
      if (tree != null && written != null && written.contentEquals(name)) {
        Element element = trees.getElement(new TreePath(getCurrentPath(), tree));
        Place place = places.nameOf(tree, name);
        boolean isUnknown = element == null || element.asType().getKind() == TypeKind.ERROR;
        if (place.text().isEmpty()) {
          return super.scan(tree, null);
        } else if (element != null && isOfComponent(element)) {
          found.add(place);
          if (tree instanceof IdentifierTree && isTakenAround(getCurrentPath())) {
            clashes.add("At " + place + ", `" + newName + "` already means something else.");
          }
        } else if (isUnknown
            && getCurrentPath().getLeaf() instanceof MethodInvocationTree call
            && call.getMethodSelect().equals(tree)) {
          unresolved.add(place);
        }
      }
      return super.scan(tree, null);
    }
  }

  private static @Nullable Name nameOf(@Nullable Tree tree) {
    if (tree instanceof IdentifierTree simple) {
      return simple.getName();
    } else if (tree instanceof MemberSelectTree selected) {
      return selected.getIdentifier();
    } else if (tree instanceof MemberReferenceTree reference) {
      return reference.getName();
    } else if (tree instanceof VariableTree variable) {
      return variable.getName();
    }
    return tree instanceof MethodTree method ? method.getName() : null;
  }

  private boolean isOfComponent(Element element) {
    Element owner = element.getEnclosingElement();
    return switch (element.getKind()) {
      case FIELD, RECORD_COMPONENT -> isTheRecord(owner);
      case METHOD -> isTheRecord(owner) && ((ExecutableElement) element).getParameters().isEmpty();
      case PARAMETER -> owner instanceof ExecutableElement constructor && isCanonical(constructor);
      default -> false;
    };
  }

  private boolean isTheRecord(@Nullable Element element) {
    return element instanceof TypeElement type
        && records.contains(type.getQualifiedName().toString());
  }

  private boolean isCanonical(ExecutableElement constructor) {
    return constructor.getKind() == ElementKind.CONSTRUCTOR
        && isTheRecord(constructor.getEnclosingElement())
        && constructor.getParameters().stream()
            .map(parameter -> parameter.getSimpleName().toString())
            .toList()
            .equals(
                ((TypeElement) requireNonNull(constructor.getEnclosingElement()))
                    .getRecordComponents().stream()
                        .map(component -> component.getSimpleName().toString())
                        .toList());
  }
}
