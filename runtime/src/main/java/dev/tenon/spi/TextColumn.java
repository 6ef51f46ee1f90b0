package dev.tenon.spi;

/**
 * Where a field stands in a line of fixed-width text, as its {@code @Position} says.
 *
 * @param from its first character, counted from 1
 * @param to its last
 */
public record TextColumn(int from, int to, boolean alignsRight, char pad, int impliedDecimals) {}
