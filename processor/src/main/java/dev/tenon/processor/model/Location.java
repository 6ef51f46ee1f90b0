package dev.tenon.processor.model;

/**
 * Where in the user's source a message belongs. It names elements, as they do not outlive a round.
 *
 * @param member the index among the type's enclosed elements, or -1 for the type itself
 */
public record Location(String typeName, int member) {}
