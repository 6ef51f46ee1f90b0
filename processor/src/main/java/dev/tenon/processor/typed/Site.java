package dev.tenon.processor.typed;

/** The step and the field that a problem names, should an operation fail. */
public record Site(String step, String field) {}
