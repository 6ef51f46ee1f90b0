package dev.tenon.lsp.source;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.SourcePositions;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Where trees and their names lie. javac gives only the ends of whole trees. */
public record TreePlaces(SourceText source, CompilationUnitTree unit, SourcePositions positions) {
  private static final Pattern WORD_OR_COMMENT =
      Pattern.compile("\\p{javaJavaIdentifierPart}++|//.*|/\\*(?s:.*?)\\*/");

  /** A tree that the compiler made up has an empty place. */
  public Place of(Tree tree) {
    int length = source.text().length();
    int start = (int) Math.min(length, Math.max(0, positions.getStartPosition(unit, tree)));
    int end = (int) Math.min(length, positions.getEndPosition(unit, tree));
    return new Place(source, start, Math.max(start, end));
  }

  /** The name that a tree declares or ends with. It is empty if that is not written there. */
  public Place nameOf(Tree tree, CharSequence name) {
    Place whole = of(tree);
    if (tree instanceof ClassTree type) {
      return first(name, after(type.getModifiers(), whole), whole.end());
    } else if (tree instanceof MethodTree method) {
      return first(name, after(method.getReturnType(), whole), whole.end());
    } else if (tree instanceof VariableTree variable) {
      Place found = first(name, after(variable.getType(), whole), whole.end());
      // The brackets of an array may follow its name.
      return found.text().isEmpty() ? first(name, whole.start(), whole.end()) : found;
    }
    return first(name, Math.max(whole.start(), whole.end() - name.length()), whole.end());
  }

  private int after(@Nullable Tree part, Place whole) {
    return part == null
        ? whole.start()
        : Math.min(whole.end(), Math.max(whole.start(), of(part).end()));
  }

  private Place first(CharSequence name, int from, int to) {
    Matcher words = WORD_OR_COMMENT.matcher(source.text()).region(from, to);
    while (words.find()) {
      if (words.group().contentEquals(name)) {
        return new Place(source, words.start(), words.end());
      }
    }
    return new Place(source, from, from);
  }
}
