package dev.tenon.processor.model;

import java.util.List;

/**
 * A record component, or a method of the record whose result has constraints.
 *
 * @param boxed whether it is required, yet Java holds it in a box
 */
public record Component(
    Field field, boolean boxed, List<String> aliases, String format, Constraints constraints) {}
