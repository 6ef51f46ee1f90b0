package dev.tenon.jdbc.internal.dialect;

import dev.tenon.FieldType;

/**
 * A column that is to be made. Its size and scale are 0 unless a constraint gives them.
 *
 * @param isKey whether it is in a primary or a foreign key
 * @param isShortText whether it holds text of a few characters, such as an enum's name
 */
public record NewColumn(
    FieldType.Scalar type,
    int size,
    int scale,
    boolean optional,
    boolean isKey,
    boolean isShortText) {}
