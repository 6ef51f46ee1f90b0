/**
 * The connector kit: what a source or a sink for another format or store is built on. Start at
 * {@link dev.tenon.io.connector.Connectors} for a store, and at {@link
 * dev.tenon.io.connector.FileConnector} for a kind of file.
 */
@NullMarked
package dev.tenon.io.connector;

import org.jspecify.annotations.NullMarked;
