package dev.tenon.processor.analysis;

/** A field fills a component or a property, only because the two have one name. */
public record Binding(Target field, Target.Component filled) {}
