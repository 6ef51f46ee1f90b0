package dev.tenon.processor.read;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.BinaryTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.ParenthesizedTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import dev.tenon.processor.diagnostic.JavaLiteral;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import javax.annotation.processing.ProcessingEnvironment;
import javax.lang.model.element.AnnotationMirror;
import javax.lang.model.element.Element;
import org.jspecify.annotations.Nullable;

/**
 * What only javac's own trees can tell. Other compilers have none, and some build tools hide them,
 * so it may only make a message better. {@link Sources} is the way in.
 */
final class SourceTrees {
  private final Trees trees;

  private record Piece(CompilationUnitTree file, JavaLiteral literal) {}

  SourceTrees(ProcessingEnvironment environment) {
    trees = Trees.instance(environment);
  }

  @Nullable String placeOf(Element method, AnnotationMirror annotation, String steps, int offset)
      throws IOException {
    TreePath path = trees.getPath(method, annotation);
    if (path == null || !(path.getLeaf() instanceof AnnotationTree tree)) {
      return null;
    }
    List<Piece> pieces = new ArrayList<>();
    for (Tree argument : tree.getArguments()) {
      collect(new TreePath(path, argument), pieces);
    }
    int end = 0;
    for (Piece piece : pieces) {
      // A number, or a constant from a class file, may lie between two pieces.
      int start = steps.indexOf(piece.literal.value(), end);
      end = start + piece.literal.value().length();
      if (start < 0 || offset < start) {
        return null;
      } else if (offset < end || end == steps.length()) {
        return place(piece.file, piece.literal.startOf(offset - start));
      }
    }
    return null;
  }

  private void collect(TreePath path, List<Piece> pieces) throws IOException {
    Tree tree = path.getLeaf();
    if (tree instanceof AssignmentTree named) {
      collect(new TreePath(path, named.getExpression()), pieces);
    } else if (tree instanceof ParenthesizedTree bracketed) {
      collect(new TreePath(path, bracketed.getExpression()), pieces);
    } else if (tree instanceof BinaryTree joined) {
      collect(new TreePath(path, joined.getLeftOperand()), pieces);
      collect(new TreePath(path, joined.getRightOperand()), pieces);
    } else if (tree instanceof LiteralTree) {
      // The parser has made one tree of literals that are joined.
      CompilationUnitTree file = path.getCompilationUnit();
      SourcePositions positions = trees.getSourcePositions();
      JavaLiteral.allIn(
              textOf(file),
              (int) positions.getStartPosition(file, tree),
              (int) positions.getEndPosition(file, tree))
          .forEach(literal -> pieces.add(new Piece(file, literal)));
    } else {
      Element constant = trees.getElement(path);
      TreePath declared = constant == null ? null : trees.getPath(constant);
      if (declared != null
          && declared.getLeaf() instanceof VariableTree field
          && field.getInitializer() != null) {
        collect(new TreePath(declared, field.getInitializer()), pieces);
      }
    }
  }

  private static @Nullable String place(CompilationUnitTree file, int offset) {
    if (!"file".equals(file.getSourceFile().toUri().getScheme())) {
      return null;
    }
    long line = file.getLineMap().getLineNumber(offset);
    // The map's own column would count a tab as eight.
    long column = offset - file.getLineMap().getStartPosition(line) + 1;
    return Path.of(file.getSourceFile().toUri()).normalize() + ":" + line + ":" + column;
  }

  boolean mentions(Element type, Pattern pattern) throws IOException {
    TreePath path = trees.getPath(type);
    return path != null && pattern.matcher(textOf(path.getCompilationUnit())).find();
  }

  private static CharSequence textOf(CompilationUnitTree file) throws IOException {
    return file.getSourceFile().getCharContent(true);
  }
}
