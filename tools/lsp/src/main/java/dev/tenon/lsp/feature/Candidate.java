package dev.tenon.lsp.feature;

import dev.tenon.processor.diagnostic.Mend;
import dev.tenon.processor.model.Field;
import org.eclipse.lsp4j.CompletionItemKind;

/**
 * Something that could be written in one place of the steps.
 *
 * @param text as the steps spell it
 * @param detail a type, a signature or a form
 */
public record Candidate(
    String label, String text, CompletionItemKind kind, String detail, String help) {

  static Candidate of(String text, CompletionItemKind kind, String detail) {
    return new Candidate(text, text, kind, detail, "");
  }

  static Candidate named(String name, CompletionItemKind kind, String detail) {
    return new Candidate(name, Mend.spelt(name), kind, detail, "");
  }

  static Candidate field(Field field) {
    return named(field.name(), CompletionItemKind.Field, field.type().toString());
  }

  Candidate helping(String sentence) {
    return new Candidate(label, text, kind, detail, sentence);
  }
}
