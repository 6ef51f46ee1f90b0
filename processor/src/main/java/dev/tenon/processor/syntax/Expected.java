package dev.tenon.processor.syntax;

import dev.tenon.processor.diagnostic.Span;
import dev.tenon.processor.syntax.Token.Kind;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * What the grammar takes after some text. It is whatever the parser looks for there, so the two
 * cannot differ.
 *
 * @param words keywords and symbols
 */
public record Expected(Set<String> words, Set<Slot> slots) {

  public static Expected after(String text) {
    List<Token> tokens = new ArrayList<>(new Lexer(text).tokens());
    Span last = tokens.remove(tokens.size() - 1).span();
    Token before = tokens.isEmpty() ? null : tokens.get(tokens.size() - 1);
    boolean startsLine = before == null || text.indexOf('\n', last.end()) >= 0;
    // No rule takes it, so the parser tries every one that could go on.
    Token gap = new Token(Kind.INVALID, "", last, startsLine, false);
    tokens.addAll(List.of(gap, Token.endAfter(last)));

    Set<String> words = new LinkedHashSet<>();
    Set<Slot> slots = EnumSet.noneOf(Slot.class);
    Cursor.Listener listener =
        new Cursor.Listener() {
          @Override
          public void tried(Token next, String word) {
            if (next.equals(gap)) {
              words.add(word);
            }
          }

          @Override
          public void wanted(Token next, Slot slot) {
            if (next.equals(gap)) {
              slots.add(slot);
            }
          }
        };
    Script unused = new BlockParser(new Cursor(tokens, listener), 0).script(List.of());
    // A broken step before it has swallowed it.
    if (slots.isEmpty() && words.isEmpty() && (startsLine || (before != null && before.is(";")))) {
      slots.add(Slot.STEP);
    }
    return new Expected(words, slots);
  }
}
