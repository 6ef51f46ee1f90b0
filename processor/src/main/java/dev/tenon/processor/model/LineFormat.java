package dev.tenon.processor.model;

import java.util.List;

/**
 * A {@code @LineFormat}, as it was declared.
 *
 * @param factories the record's static methods that have the name in {@code via}
 */
public record LineFormat(
    String id, String pattern, String example, String via, List<Method> factories) {}
