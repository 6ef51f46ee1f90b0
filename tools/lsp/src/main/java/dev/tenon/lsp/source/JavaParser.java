package dev.tenon.lsp.source;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.AnnotatedTypeTree;
import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.ModifiersTree;
import com.sun.source.tree.ParameterizedTypeTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import dev.tenon.processor.diagnostic.JavaLiteral;
import dev.tenon.processor.model.JavaName;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.ToolProvider;
import org.jspecify.annotations.Nullable;

/** Reads a file's declarations with javac's parser, which goes on after a mistake. */
public final class JavaParser {
  private static final JavaCompiler JAVAC = ToolProvider.getSystemJavaCompiler();
  private static final ThreadLocal<JavaFileManager> FILES =
      ThreadLocal.withInitial(() -> JAVAC.getStandardFileManager(null, null, UTF_8));
  private static final List<String> OPTIONS =
      List.of("-proc:none", "-XDallowStringFolding=false", "-classpath", "");

  private static final int LINES_TRIED = 4;

  private final TreePlaces places;
  private final List<JavaFile.Type> types = new ArrayList<>();

  private JavaParser(TreePlaces places) {
    this.places = places;
  }

  public static JavaFile parse(SourceText source) {
    Parsed whole = parse(source, source.text(), false);
    // A half-typed declaration swallows the next one, unless its line is left out.
    int end = whole.firstError;
    for (int tries = 0; end >= 0 && tries < LINES_TRIED; tries++) {
      String text = source.text();
      int start = text.lastIndexOf('\n', end - 1) + 1;
      int lineEnd = text.indexOf('\n', end) < 0 ? text.length() : text.indexOf('\n', end);
      String line = text.substring(start, lineEnd);
      Parsed rest =
          line.contains("\"")
              ? whole
              : parse(
                  source,
                  text.substring(0, start) + " ".repeat(line.length()) + text.substring(lineEnd),
                  true);
      if (rest.firstError < 0) {
        return rest.file;
      }
      end = text.substring(0, start).stripTrailing().length() - 1;
    }
    return whole.file;
  }

  /** The offset is -1 without an error outside the bodies. */
  private record Parsed(JavaFile file, int firstError) {}

  /** The text has the source's length. */
  private static Parsed parse(SourceText source, String text, boolean isRepaired) {
    DiagnosticCollector<JavaFileObject> messages = new DiagnosticCollector<>();
    List<SourceObject> file = List.of(new SourceObject(source.path().toUri(), text));
    JavacTask task = (JavacTask) JAVAC.getTask(null, FILES.get(), messages, OPTIONS, null, file);
    CompilationUnitTree unit;
    try {
      unit = task.parse().iterator().next();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    TreePlaces places = new TreePlaces(source, unit, Trees.instance(task).getSourcePositions());
    JavaParser parser = new JavaParser(places);
    String packageName = Objects.toString(unit.getPackageName(), "");
    parser.addTypes(unit.getTypeDecls(), new JavaName(packageName, List.of()));

    Skeleton skeleton = new Skeleton(new TreePlaces(source.with(text), unit, places.positions()));
    int firstError =
        messages.getDiagnostics().stream()
            .filter(each -> each.getKind() == Diagnostic.Kind.ERROR)
            .mapToInt(each -> (int) Math.min(text.length(), Math.max(0, each.getPosition())))
            .filter(offset -> !skeleton.isInBody(offset))
            .findFirst()
            .orElse(-1);
    JavaFile java =
        new JavaFile(
            source,
            packageName,
            unit.getImports().stream()
                .map(each -> each.getQualifiedIdentifier().toString())
                .toList(),
            parser.types,
            skeleton.namesInDeclarations(),
            skeleton.namesInBodies(),
            skeleton.text(List.of()),
            skeleton.text(
                parser.types.stream()
                    .flatMap(type -> type.methods().stream())
                    .flatMap(method -> method.steps().stream())
                    .filter(term -> term.literal() != null)
                    .map(JavaFile.Term::place)
                    .toList()),
            isRepaired || firstError >= 0);
    return new Parsed(java, firstError);
  }

  private void addTypes(List<? extends Tree> trees, JavaName outer) {
    for (ClassTree tree : only(ClassTree.class, trees)) {
      JavaName name =
          new JavaName(
              outer.packageName(),
              Stream.concat(
                      outer.simpleNames().stream(), Stream.of(tree.getSimpleName().toString()))
                  .toList());
      boolean isRecord = tree.getKind() == Tree.Kind.RECORD;
      types.add(
          new JavaFile.Type(
              name,
              places.nameOf(tree, tree.getSimpleName()),
              places.of(tree),
              isRecord,
              annotationsOf(tree.getModifiers()),
              tree.getImplementsClause().stream().map(JavaParser::simpleName).toList(),
              only(VariableTree.class, tree.getMembers()).stream()
                  .map(field -> field(field, isRecord))
                  .toList(),
              only(MethodTree.class, tree.getMembers()).stream().map(this::method).toList()));
      addTypes(tree.getMembers(), name);
    }
  }

  private static <T> List<T> only(Class<T> kind, List<? extends Tree> trees) {
    return trees.stream().filter(kind::isInstance).map(kind::cast).toList();
  }

  private JavaFile.Field field(VariableTree tree, boolean inRecord) {
    return new JavaFile.Field(
        tree.getName().toString(),
        places.nameOf(tree, tree.getName()),
        places.of(tree),
        inRecord && !tree.getModifiers().getFlags().contains(Modifier.STATIC),
        annotationsOf(tree.getModifiers()),
        termsOf(tree.getInitializer()).toList());
  }

  private JavaFile.Method method(MethodTree tree) {
    Map<String, Place> parameters = new LinkedHashMap<>();
    tree.getParameters()
        .forEach(
            each -> parameters.put(each.getName().toString(), places.nameOf(each, each.getName())));
    Tree result = tree.getReturnType();
    return new JavaFile.Method(
        tree.getName().toString(),
        places.nameOf(tree, tree.getName()),
        places.of(tree),
        parameters,
        simpleName(
            result instanceof ParameterizedTypeTree generic
                    && generic.getTypeArguments().size() == 1
                ? generic.getTypeArguments().get(0)
                : result),
        annotationsOf(tree.getModifiers()),
        tree.getModifiers().getAnnotations().stream()
            .filter(each -> simpleName(each.getAnnotationType()).equals("Steps"))
            .flatMap(each -> each.getArguments().stream())
            .flatMap(this::termsOf)
            .toList());
  }

  private Map<String, Place> annotationsOf(ModifiersTree modifiers) {
    Map<String, Place> annotations = new LinkedHashMap<>();
    for (AnnotationTree each : modifiers.getAnnotations()) {
      annotations.put(simpleName(each.getAnnotationType()), places.of(each));
    }
    return annotations;
  }

  private Stream<JavaFile.Term> termsOf(@Nullable Tree tree) {
    if (tree == null) {
      return Stream.of();
    } else if (tree instanceof AssignmentTree named) {
      return termsOf(named.getExpression());
    } else if (tree instanceof ParenthesizedTree bracketed) {
      return termsOf(bracketed.getExpression());
    } else if (tree instanceof BinaryTree joined && tree.getKind() == Tree.Kind.PLUS) {
      return Stream.concat(termsOf(joined.getLeftOperand()), termsOf(joined.getRightOperand()));
    }
    Place place = places.of(tree);
    List<JavaLiteral> literal =
        tree instanceof LiteralTree
            ? JavaLiteral.allIn(place.file().text(), place.start(), place.end())
            : List.of();
    return Stream.of(new JavaFile.Term(place, literal.isEmpty() ? null : literal.get(0)));
  }

  private static String simpleName(@Nullable Tree type) {
    if (type instanceof ParameterizedTypeTree generic) {
      return simpleName(generic.getType());
    } else if (type instanceof AnnotatedTypeTree annotated) {
      return simpleName(annotated.getUnderlyingType());
    } else if (type instanceof MemberSelectTree qualified) {
      return qualified.getIdentifier().toString();
    }
    return type instanceof IdentifierTree simple ? simple.getName().toString() : "";
  }
}
