package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.model.StepKind;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A token or a comment, with what the grammar alone can tell of it. */
public record Lexeme(Span span, Role role) {

  /** What it is in its place. */
  public enum Role {
    KEYWORD,
    NAME,
    TYPE,
    NUMBER,
    /** Text in quotes, which may lack the closing one. */
    TEXT,
    SYMBOL,
    COMMENT
  }

  /** All those of a text, in order. */
  public static List<Lexeme> allIn(String text) {
    Lexer lexer = new Lexer(text);
    Map<Token, Role> roles = new HashMap<>();
    Cursor.Listener listener =
        new Cursor.Listener() {
          @Override
          public void tried(Token next, String word) {
            if (next.kind() == Token.Kind.WORD && next.is(word)) {
              roles.put(next, Role.KEYWORD);
            }
          }

          @Override
          public void wanted(Token next, Slot slot) {
            if (next.isName()) {
              boolean isKeyword =
                  slot == Slot.UNIT || (slot == Slot.STEP && StepKind.of(next.text()) != null);
              roles.put(next, isKeyword ? Role.KEYWORD : slot == Slot.TYPE ? Role.TYPE : Role.NAME);
            }
          }
        };
    Script unused = new BlockParser(new Cursor(lexer.tokens(), listener), 0).script(List.of());

    List<Lexeme> all = new ArrayList<>();
    for (Token token : lexer.tokens().subList(0, lexer.tokens().size() - 1)) {
      all.add(new Lexeme(token.span(), roles.getOrDefault(token, roleOf(token))));
    }
    lexer.comments().forEach(comment -> all.add(new Lexeme(comment, Role.COMMENT)));
    all.sort(Comparator.comparingInt(each -> each.span.start()));
    return all;
  }

  private static Role roleOf(Token token) {
    return switch (token.kind()) {
      case WORD, QUOTED_NAME -> Role.NAME;
      case NUMBER -> Role.NUMBER;
      case TEXT -> Role.TEXT;
      case SYMBOL, END -> Role.SYMBOL;
      case INVALID ->
          switch (token.span().text().charAt(0)) {
            case '"', '\'' -> Role.TEXT;
            case '`' -> Role.NAME;
            default -> Role.SYMBOL;
          };
    };
  }
}
