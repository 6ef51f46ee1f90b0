package dev.tenon.io.connector;

/**
 * Where a source or a sink has its data, for lineage.
 *
 * @param system the server, such as {@code mongodb://db.example.com:27017}
 * @param name the data within that, such as {@code shop.orders}
 */
public record Address(String system, String name) {}
