package dev.tenon.processor.typed;

import dev.tenon.processor.model.Component;
import java.util.List;

/**
 * A line format, checked.
 *
 * @param regex in RE2's syntax, with the group {@code h0} for the first hole, and so on
 * @param values a variable for each hole's value, as Java holds it
 * @param record the record that they make
 */
public record TypedLineFormat(
    String id, String regex, List<Component> holes, List<Var> values, Expr record) {}
