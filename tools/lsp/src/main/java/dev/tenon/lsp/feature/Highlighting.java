package dev.tenon.lsp.feature;

import dev.tenon.lsp.compile.StepsMethod;
import dev.tenon.lsp.compile.Workspace;
import dev.tenon.lsp.source.Place;
import dev.tenon.lsp.source.SourceFile;
import dev.tenon.processor.analysis.Reference;
import dev.tenon.processor.analysis.Target;
import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Lexeme;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.jspecify.annotations.Nullable;

/** Gives each word of the steps its semantic token. */
public final class Highlighting {
  private static final List<String> TYPES =
      List.of(
          "keyword",
          "property",
          "function",
          "method",
          "parameter",
          "variable",
          "type",
          "number",
          "string",
          "operator",
          "comment");

  private Highlighting() {}

  private record Token(Place place, String type, boolean isDeclaration) {}

  public static SemanticTokensLegend legend() {
    return new SemanticTokensLegend(TYPES, List.of("declaration"));
  }

  public static SemanticTokens of(Workspace workspace, SourceFile file) {
    Map<Integer, Token> tokens = new TreeMap<>();
    for (StepsMethod method :
        file.usesTenon() ? workspace.methodsOf(file) : List.<StepsMethod>of()) {
      for (Lexeme lexeme : Lexeme.allIn(method.steps().text())) {
        Span span = lexeme.span();
        Reference reference = referenceTo(lexeme, method);
        String type = reference == null ? typeOf(lexeme, method) : typeOf(reference.target());
        boolean isDeclaration = reference != null && reference.kind() == Reference.Kind.DEFINITION;
        method.steps().runsOf(span.start(), span.end()).stream()
            .filter(run -> method.steps().offsetOf(file.path(), run.start()) >= 0)
            .filter(run -> run.path().equals(file.path()))
            .forEach(run -> tokens.putIfAbsent(run.start(), new Token(run, type, isDeclaration)));
      }
    }
    List<Integer> data = new ArrayList<>();
    Position last = new Position(0, 0);
    for (Token token : tokens.values()) {
      Position start = token.place.range().getStart();
      int lines = start.getLine() - last.getLine();
      data.addAll(
          List.of(
              lines,
              start.getCharacter() - (lines == 0 ? last.getCharacter() : 0),
              token.place.end() - token.place.start(),
              TYPES.indexOf(token.type),
              token.isDeclaration ? 1 : 0));
      last = start;
    }
    return new SemanticTokens(data);
  }

  private static @Nullable Reference referenceTo(Lexeme lexeme, StepsMethod method) {
    Span span = lexeme.span();
    return method.analysis().references().stream()
        .filter(each -> each.kind() != Reference.Kind.SELECTION)
        .filter(each -> each.span().start() == span.start() && each.span().end() == span.end())
        .findFirst()
        .orElse(null);
  }

  private static String typeOf(Target target) {
    if (target instanceof Target.Keyword) {
      return "keyword";
    } else if (target instanceof Target.BuiltIn) {
      return "function";
    } else if (target instanceof Target.JavaMethod) {
      return "method";
    } else if (target instanceof Target.Parameter) {
      return "parameter";
    }
    return target instanceof Target.Let ? "variable" : "property";
  }

  private static String typeOf(Lexeme lexeme, StepsMethod method) {
    return switch (lexeme.role()) {
      case KEYWORD -> "keyword";
      case NAME ->
          method.steps().text().startsWith("(", lexeme.span().end()) ? "function" : "property";
      case TYPE -> "type";
      case NUMBER -> "number";
      case TEXT -> "string";
      case SYMBOL -> lexeme.span().text().equals("$") ? "parameter" : "operator";
      case COMMENT -> "comment";
    };
  }
}
